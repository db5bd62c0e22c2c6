import json

from PySide6.QtWidgets import QApplication

from qt_solitaire import __version__
from qt_solitaire.app.crash_log import CrashLog
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW


def test_the_report_holds_the_version_the_record_and_the_logs_path_and_says_so(start):
    player = start("klondike-3", 7)
    player.session.play(DRAW)
    (action,) = [
        a for a in player.window.wiring.commands.menus[-1].actions() if a.text() == "Report a problem"
    ]
    action.trigger()
    lines = QApplication.clipboard().text().splitlines()
    assert lines[0].startswith(f"Qt Solitaire {__version__}")
    assert f"Log: {CrashLog(player.store.folders.log, print).path}" in lines
    assert parse_record(json.loads(lines[-1]), GAMES).final_position() == player.game.position
    assert "are copied" in player.notices() and "Nothing was sent" in player.notices()
