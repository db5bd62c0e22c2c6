"""Chooses the game whose results are shown."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.games import GAMES
from qt_solitaire.window.widgets.buttons import Menu


class GameMenu(Menu):
    def __init__(self, game_id: str, *first: tuple[str, str]) -> None:
        games = [*first, *((key, rules.title) for key, rules in GAMES.items())]
        super().__init__(tr("Game"), games)
        self.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(self.sizeHint().width())
        self.setCurrentIndex(self.findData(game_id))
