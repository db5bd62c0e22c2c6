"""`games`, `rules`, `survey`, and a game file wherever a game is named."""

import json
import tomllib

import pytest

from qt_solitaire.cli.main import main
from qt_solitaire.odds import winnable
from qt_solitaire.odds.survey import Odds, Survey, interval
from qt_solitaire.rules.games import GAMES
from tests.desktop import command, printed

FILE = 'name = "Short Golf"\nbased_on = "golf"\n\n[columns]\ncards = [4, 4, 4, 4, 4, 4]\n'


@pytest.fixture
def file(tmp_path):
    (tmp_path / "Short.TOML").write_text(FILE)
    return tmp_path / "Short.TOML"


def answers(*arguments):
    return [json.loads(line) for line in printed(*arguments).splitlines()]


def through(name, records, folder):
    (folder / "records").write_text("\n".join(map(json.dumps, records)))
    return answers(name, folder / "records")


def test_games_lists_every_id():
    listed = answers("games", "--json")
    assert [(line["id"], line["name"], line["family"]) for line in listed] == [
        (game, rules.name, rules.family) for game, rules in GAMES.items()
    ]
    assert set(GAMES) <= set(printed("games").split())


def test_rules_prints_what_a_file_inherits(file):
    whole = tomllib.loads(printed("rules", file))
    assert (whole["name"], whole["columns"]["cards"], whole["waste"]["build"]) == (
        "Short Golf",
        [4] * 6,
        "either",
    )


def test_a_record_carries_its_rules_and_needs_no_file(file, tmp_path):
    (record,) = answers("deal", file, 3)
    file.unlink()
    assert (record["game"], record["rules"]) == ("custom", tomllib.loads(FILE))
    (solved,) = through("solve", [record], tmp_path)
    assert through("replay", [record | {"moves": solved["solution"]}], tmp_path)[0]["won"]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [(None, "rules: must be"), ("a.toml", "rules: must be"), ({"decks": 9}, "rules: decks:")],
)
def test_a_record_with_bad_rules_says_so(rules, cause, tmp_path, capsys):
    (tmp_path / "record").write_text(json.dumps({"game": "custom", "rules": rules, "deal": 1}))
    assert main(["replay", str(tmp_path / "record")]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("name", ["deal", "rules", "survey", "play"])
def test_a_bad_file_gets_one_line(name, file, capsys):
    file.write_text(FILE + 'gap = "kings"')
    assert main([name, str(file)]) == 1
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert "Short.TOML: columns.gap:" in output.err and 'did you mean "king"?' in output.err


def test_null_among_the_rules_is_a_key_left_out():
    assert GAMES.read({"based_on": "golf", "summary": None, "stock": {"passes": None}}).plays_as(
        GAMES["golf"]
    )


def test_survey_counts_what_solve_and_autoplay_find(file, tmp_path):
    records = [answers("deal", file, number)[0] for number in range(1, 13)]
    verdicts = [answer["verdict"] for answer in through("solve", records, tmp_path)]
    wins = sum(end["won"] for end in through("replay", through("autoplay", records, tmp_path), tmp_path))
    arguments = ("survey", file, "--deals", 12, "--time-limit", 60)
    (line,) = answers(*arguments)
    assert 0 < wins < line["winnable"] == verdicts.count("winnable") == 12 - line["unwinnable"] < 12
    assert line["fair_wins"] == round(wins / 12, 4) and line["low"] < line["winnable"] / 12 < line["high"]
    assert json.loads(command(*arguments, "--jobs", 2).stdout) == line
    # The editor's way starts with too little time, and comes back to what it left undecided.
    survey = Survey(GAMES.read(FILE.encode()), 12, 1e-7, 60)
    while survey.solve_next() | survey.play_next():
        pass
    assert survey.odds == Odds(12, line["winnable"], line["unwinnable"], 12, wins)


def test_the_interval_is_wilsons_and_leaves_room_for_undecided_deals():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Odds(10, 4, 0).winnable_range == (interval(4, 10)[0], 1)


def test_winnable_deals_are_found_for_a_game_with_no_bank(file, tmp_path):
    records = answers("deal", file, "--winnable", "hard", "--count", 3)
    assert [answer["verdict"] for answer in through("solve", records, tmp_path)] == ["winnable"] * 3


def test_a_game_with_no_winnable_deals_says_so(file, monkeypatch, capsys):
    file.write_text('based_on = "golf"\ndecks = 2\ncolumns.cards = [51, 51]')
    monkeypatch.setattr(winnable, "PATIENCE", 0.05)
    assert main(["deal", str(file), "--winnable", "easy"]) == 1
    assert "almost none" in capsys.readouterr().err
