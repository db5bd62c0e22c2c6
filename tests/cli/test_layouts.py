import json

import pytest

from qt_solitaire.cli import play
from qt_solitaire.cli.main import main
from tests.desktop import command
from tests.samples import DATA

LAYOUTS = DATA / "layouts"
ENDING = "Foundations: H-K C-K D-J S-J\nKS QD\nKD QS\n"


def test_an_ambiguity_names_both_readings_and_the_flag_settles_it():
    done = command("layout", "freecell", "-", stdin=ENDING)
    assert done.returncode == 1
    assert "--lines columns" in done.stderr and "--lines rows" in done.stderr
    done = command("layout", "freecell", "-", "--lines", "rows", stdin=ENDING)
    assert json.loads(done.stdout)["position"]["tableau"][:2] == [["KS", "KD"], ["QD", "QS"]]


@pytest.fixture
def requests(monkeypatch):
    made = []
    monkeypatch.setattr(play, "open_table", lambda request, folder: made.append(request) or 0)
    return made


@pytest.mark.parametrize(
    ("name", "flags", "game"),
    [("pyramid-no-headings", [], "pyramid"), ("freecell-rows", ["--game", "bakers-game"], "bakers-game")],
)
def test_play_opens_a_layout(requests, name, flags, game):
    assert main(["play", str(LAYOUTS / f"{name}.txt"), *flags]) == 0
    assert (requests[0].record.rules.game, requests[0].file) == (game, None)


def test_play_leaves_a_choice_to_the_window(requests):
    assert main(["play", str(LAYOUTS / "freecell-rows.txt")]) == 0
    assert (requests[0].record, requests[0].file) == (None, str(LAYOUTS / "freecell-rows.txt"))


def test_play_names_the_games_where_the_window_cannot_read_the_text_again():
    done = command("play", "-", stdin=(LAYOUTS / "freecell-rows.txt").read_text())
    assert done.returncode == 1
    assert "fits freecell, bakers-game, " in done.stderr and " more; say which with --game" in done.stderr
