"""The settings and their defaults. A field's type also says how it is read and checked."""

from dataclasses import dataclass, field
from typing import Annotated

from qt_solitaire.rules.description import STANDARD, VEGAS
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.settings.values import (
    between,
    keyword,
    language_code,
    name_colour_or_path,
    name_or_path,
    one_of,
)

GameId = Annotated[str, keyword]
_Coordinate = Annotated[int, between(-(2**20), 2**20)]
_Length = Annotated[int, between(1, 2**20)]


@dataclass(frozen=True)
class Settings:
    """What the player has chosen. Without a docstring, `dataclass` would make one at every start."""

    deck: Annotated[str, name_or_path] = "classic"
    """The name of a built-in deck, or the path of an SVG deck."""
    four_colour: bool = False
    back: Annotated[str, name_or_path] = "royal"
    """The name of a built-in back, "deck" for the deck's own, or the path of a picture."""
    table: Annotated[str, name_colour_or_path] = "green"
    """A felt, #rrggbb, or the path of a picture."""
    theme: Annotated[str, one_of("system", "light", "dark")] = "system"
    """The colour scheme of menus and dialogs."""
    card_size: Annotated[str, one_of("smaller", "normal", "larger")] = "normal"
    left_handed: bool = False
    animation: Annotated[str, one_of("off", "slow", "normal", "fast")] = "normal"
    show_score: bool = True
    show_clock: bool = True
    dimming: dict[GameId, bool] = field(default_factory=dict)
    """Whether a game dims the cards that cannot be lifted yet. A game not listed uses its default."""
    language: Annotated[str, language_code] = ""
    """A code such as "de" or "pt_br"; empty follows the system."""
    keys: dict[Annotated[str, keyword], str] = field(default_factory=dict)
    """The commands whose keys the player has changed: "undo" to "U, Ctrl+Z", or to "" for none."""

    volume: Annotated[int, between(0, 100)] = 70
    muted: bool = False

    draw_mode: Annotated[int, one_of(1, 3)] = 1
    spider_suits: Annotated[int, one_of(1, 2, 3, 4)] = 1
    scoring: Annotated[str, one_of(STANDARD, VEGAS)] = STANDARD
    vegas_balance: bool = False
    winnable_only: bool = True
    auto_play: dict[GameId, bool] = field(default_factory=dict)
    """Whether a game sends safe cards up by itself, by the same name as in `dimming`."""
    send_safe_cards: bool | None = None
    """Auto-play in the games that `auto_play` does not list. None leaves it to each game's rules."""
    auto_finish: bool = True
    allow_undo: bool = True
    board_runs: bool = False
    pick_then_place: bool = False
    mark_related_cards: bool = False
    favourites: tuple[GameId, ...] = ("klondike", "inquisitor")
    """The games listed first in the library. Variants share one name, as in `dimming`."""
    house_rules: dict[GameId, tuple[Annotated[str, keyword], ...]] = field(default_factory=dict)
    """For each game, by the same name, the changes that its panel in the library shows: "passes=3"."""

    live_verdict: bool = False
    grades: dict[GameId, Annotated[str, one_of(*GRADES)]] = field(default_factory=dict)
    """The grade of winnable deal chosen for each game. A game not listed follows `winnable_only`."""

    geometry: str = ""
    """Qt's `saveGeometry` for the window when neither maximised nor full screen, in Base64."""
    window: tuple[_Coordinate, _Coordinate, _Length, _Length] | None = None
    """x, y, width and height as release 1.0 stored them. `geometry` takes over from it."""
    maximised: bool = False
    fullscreen: bool = False
    introduced: tuple[GameId, ...] = ()
    """The games that have been opened, so that the guided deal is offered once for each."""


OF_THIS_SCREEN = ("geometry", "window", "maximised", "fullscreen")
"""The settings that depend on this computer's screen, and are not exported."""
