import json
import subprocess
import sys

import pytest

from qt_solitaire.assets import asset
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.games import GAMES
from resources.generators import index

FILES_READ = """
import json, sys
from qt_solitaire.cli.parser import build_parser
from qt_solitaire.rules.games import GAMES
build_parser().parse_args(sys.argv[1:])
print(json.dumps(list(GAMES._values)))
"""


def test_the_index_says_what_the_files_do():
    assert index.FILE.read_text(encoding="utf-8").splitlines() == index.text().splitlines(), "run make index"
    assert [game for game in GAMES if GAMES.outline(game) != GAMES.outline_from_file(game)] == []


def test_listing_games_and_knowing_a_copy_read_only_the_files_concerned():
    games = Catalogue(asset("games"))
    assert len(games.outlines()) == len(GAMES) and games.title("spider-3") == "Spider, 3 suits"
    assert games._values == {}
    assert games.known_as(GAMES.read(GAMES.whole_file(GAMES["golf"]))).game == "golf"
    assert games.known_as(GAMES.read({"based_on": "golf", "stock": {"passes": 7}})) is None
    assert list(games._values) == ["golf"]


def test_the_command_line_reads_only_the_game_that_it_names():
    command = [sys.executable, "-c", FILES_READ, "play", "--game", "golf"]
    assert json.loads(subprocess.check_output(command, timeout=120)) == ["golf"]


def test_a_game_that_the_index_lacks_is_read_from_its_file(tmp_path):
    (tmp_path / "golf.toml").write_bytes(asset("games/golf.toml").read_bytes())
    assert Catalogue(tmp_path).outlines() == [GAMES.outline("golf")]


def test_variants_stand_together_and_in_order():
    spiders = [f"spider-{suits}" for suits in (1, 2, 3, 4)]
    assert [rules.game for rules in GAMES.variants(GAMES["spider-4"])] == spiders
    assert " ".join(spiders) in " ".join(outline.game for outline in GAMES.outlines())


@pytest.mark.parametrize(
    ("game", "is_open"),
    [
        *((game, True) for game in ("freecell", "flower-garden", "cruel", "accordion", "giza")),
        *((game, False) for game in ("saratoga", "yukon", "la-belle-lucie", "montana", "clock")),
    ],
)
def test_an_open_game_hides_no_card_and_never_shuffles_again(game, is_open):
    assert ("open" in GAMES.outline(game).traits) is is_open


@pytest.mark.parametrize(
    ("word", "meant"), [("frecell", "freecell"), ("demon", "canfield"), ("spider", "spider-1"), ("qqq", None)]
)
def test_a_word_that_is_no_id_gets_the_nearest_and_a_pointer_to_the_list(word, meant):
    nearest = f'did you mean "{meant}"? ' if meant else ""
    assert GAMES.advice(word) == nearest + "`qt-solitaire games` lists the games"
