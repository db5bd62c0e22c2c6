"""The desktop entry, the AppStream text and the man page keep up with the games."""

import configparser
import gzip
import shlex
from xml.etree import ElementTree

import pytest

import linux_desktop
from qt_solitaire.cli.parser import build_parser
from qt_solitaire.rules.games import GAMES


@pytest.fixture(scope="module")
def read(qapp, tmp_path_factory):
    share = tmp_path_factory.mktemp("share")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FORCE_COLOR", "1")  # From Python 3.14, argparse then writes as to a terminal.
        linux_desktop.install(share)

    def read(pattern):
        (path,) = share.rglob(pattern)
        return (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode()

    return read


def test_the_actions_start_each_daily_game_and_the_library(read):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string(read("*.desktop"))
    actions = [entry[f"Desktop Action {name}"] for name in entry["Desktop Entry"]["Actions"].split(";")[:-1]]
    *starts, library = (build_parser().parse_args(shlex.split(action["Exec"])[1:]) for action in actions)
    games = [start.game for start in starts]
    assert [action["Name"] for action in actions[:-1]] == [rules.title for rules in games]
    assert set(GAMES.daily()) <= set(games) and library.library


def test_the_appstream_text_names_every_game(read):
    description = "".join(ElementTree.fromstring(read("*.metainfo.xml")).find("description").itertext())
    assert [rules.name for rules in GAMES.values() if rules.name not in description] == []
    assert f"{len(GAMES)} solitaire games" in description


def test_the_man_page_has_every_game_and_no_colours(read):
    page = read("*.6.gz").replace("\\-", "-")
    assert [game for game, rules in GAMES.items() if f".B {game}\n{rules.title}. " not in page] == []
    assert "\nqt-solitaire solve [-h]" in page and "\x1b" not in page
    assert f"- {len(GAMES)} solitaire" in page and "Also called Demon." in page
