import csv
import io
import itertools
import json
import random
import time
from dataclasses import replace
from functools import partial

import pytest

from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW, REDEAL, parse_move
from qt_solitaire.store.database import connections
from qt_solitaire.store.database.backups import read_whole
from qt_solitaire.store.exchange import export, importing
from qt_solitaire.store.exchange import export_reader as reading
from qt_solitaire.store.exchange.export import BadExportError
from qt_solitaire.store.folders import folders
from qt_solitaire.store.results import attempts
from qt_solitaire.store.results.findings import Findings
from qt_solitaire.store.results.history import history
from qt_solitaire.store.settings import Settings
from tests.samples import DATA, winning_record
from tests.store.bad_disks import locked
from tests.store.crowd import fill
from tests.store.mutations import CASES, mutated
from tests.store.playing import (
    counts,
    deal,
    export_csv,
    export_json,
    nearly_win,
    play,
    state,
    stored_attempts,
    tamper,
    win,
)


def quietly(done, total):
    assert 0 <= done <= total


def everything(folder):
    return connections.read(GAMES, folder / "games.sqlite", lambda db: list(attempts.with_records(db)))


def exported(folder):
    export.export_json(
        folders(folder), partial(read_whole, GAMES, folders(folder)), folder / "out.json", quietly, Settings()
    )
    return (folder / "out.json").read_text()


def imported(folder, data):
    folder.mkdir(exist_ok=True)
    (folder / "in.json").write_bytes(data.encode() if isinstance(data, str) else data)
    return counts(importing.import_json(GAMES, folders(folder), folder / "in.json", quietly))


@pytest.fixture
def text(store, tmp_path):
    """The export of a given-up Vegas game and a win."""
    deal(store, scoring="vegas", number=2**63 - 1, draws=2, grade="easy")
    deal(store)
    win(store, daily="2026-03-04")
    return exported(tmp_path)


def test_an_export_moves_everything_and_merges_without_duplicates(tmp_path, text):
    other = tmp_path / "other"
    fill(other, 40)
    own = everything(other)
    assert imported(other, text) == (2, 0, [])
    assert imported(other, text) == (0, 2, [])
    assert everything(other) == sorted(own + everything(tmp_path))
    assert imported(tmp_path, exported(other)) == (40, 2, [])
    assert everything(tmp_path) == everything(other)


def test_an_attempt_given_up_here_and_won_there_is_one_win(store, tmp_path, text):
    game, last = nearly_win(store, "inquisitor")
    deal(store, "inquisitor")
    given_up = exported(tmp_path)
    store.save(game)
    play(store, game, [last])
    for order in ((given_up, exported(tmp_path)), (exported(tmp_path), given_up)):
        other = tmp_path / str(len(order[0]))
        for data in order:
            imported(other, data)
        assert everything(other) == everything(tmp_path)


def test_verdicts_and_results_without_records_travel_too(store, tmp_path, text):
    other = tmp_path / "other"
    imported(other, text)
    store.set_winnable(stored_attempts(tmp_path)[0].uid, False)
    tamper(tmp_path / "games.sqlite", "DELETE FROM records")
    for folder in (other, tmp_path / "third"):
        imported(folder, exported(tmp_path))
        assert stored_attempts(folder) == stored_attempts(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_reformatted_export(tmp_path, encoding):
    fill(tmp_path, 30)
    text = json.dumps(json.loads(exported(tmp_path)), indent=2, sort_keys=True).replace("\n", "\r\n")
    imported(tmp_path / "other", text.encode(encoding))
    assert everything(tmp_path / "other") == everything(tmp_path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": 9999}, "attempt 2: score: does not agree"),
        ({"result": "given up"}, "attempt 2: result: does not agree"),
        ({"time_ms": -1}, "attempt 2: time_ms: -1 is not valid"),
        ({"id": "=cmd()"}, "attempt 2: id:"),
        ({"ended": "2026-01-01T10:00:00"}, "attempt 2: ended:"),
        ({"day": "2026-02-30"}, "attempt 2: day:"),
        ({"scoring": "golden"}, "attempt 2: scoring:"),
        ({"grade": "x" * 5_000_000}, "attempt 2: larger than the limit of 4 MB"),
        ({"game": "no-such-game"}, "attempt 2: game:"),
        ({"record": {"game": "klondike-1", "deal": 1, "moves": ["r"]}}, "attempt 2: move 1"),
    ],
)
def test_one_bad_attempt_is_named_and_the_sound_one_imported(tmp_path, text, change, cause):
    document = json.loads(text)
    document["attempts"][1] |= change
    _, _, (refusal,) = imported(tmp_path / "other", json.dumps(document))
    assert refusal.startswith(cause)
    assert everything(tmp_path / "other") == everything(tmp_path)[:1]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not a JSON export"),
        (lambda text: "id,ended\n1,2\n", "not a JSON export"),
        (lambda text: '{"game": "quizzie", "deal": 1}', "not a JSON export"),
        (lambda text: text[: text.index("\n]") - 30], "line 3: the file is cut off"),
        (lambda text: f"[{text}]", "not a JSON export"),
        (lambda text: f"// mine\n{text}", "line 1: invalid character"),
        (lambda text: text[:-4], "cut off"),
        (lambda text: text + text, "line 7: trailing characters"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "newer"),
        (lambda text: '{"attempts": [' + "[" * 1_000_000, "nested too deeply"),
        (lambda text: text.replace(",\n", "\n", 1), "line 3: expected ','"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, spoil, cause):
    with pytest.raises(BadExportError, match=cause):
        imported(tmp_path / "other", spoil(text))
    assert everything(tmp_path / "other") == []


def test_the_number_of_attempts_is_bounded(tmp_path, text, monkeypatch):
    monkeypatch.setattr(reading, "MAX_ATTEMPTS", 1)
    with pytest.raises(BadExportError, match="more than 1 attempts"):
        imported(tmp_path / "other", text)


def test_any_damage_is_refused_or_gives_results_that_export_again(tmp_path, text):
    chance, other, refused = random.Random(7), tmp_path / "other", 0
    for _ in range(CASES):
        try:
            added, _, left_out = imported(other, mutated(text, chance))
        except BadExportError as error:
            refused += 1
            assert "\n" not in str(error) and everything(other) == []
        else:
            refused += bool(left_out)
            assert len(everything(other)) == added
            assert imported(other, exported(other)) == (0, added, [])
            (other / "games.sqlite").unlink()
    assert CASES / 2 < refused < CASES


def test_csv_has_a_row_for_each_attempt_and_no_formula(tmp_path, text):
    lost, won = stored_attempts(tmp_path)
    stream = io.StringIO()
    export.write_csv(stream, [lost._replace(uid="=1+1", grade="@x"), won], GAMES)
    first, second = csv.DictReader(io.StringIO(stream.getvalue()))
    assert [first[key] for key in ("id", "grade", "score", "result")] == ["'=1+1", "'@x", "-52", "given up"]
    assert [second[key] for key in ("id", "assisted", "time_ms")] == [won.uid, "false", "100000"]


@pytest.mark.parametrize("write", [export.export_csv, partial(export.export_json, settings=Settings())])
def test_an_export_spares_the_old_file_when_stopped_and_our_own_files_always(tmp_path, text, write):
    def stop(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        write(folders(tmp_path), partial(read_whole, GAMES, folders(tmp_path)), tmp_path / "out.json", stop)
    assert (tmp_path / "out.json").read_text() == text
    with pytest.raises(OSError, match="own data"):
        write(
            folders(tmp_path),
            partial(read_whole, GAMES, folders(tmp_path)),
            tmp_path / "games.sqlite",
            quietly,
        )


def test_a_reset_leaves_a_backup_and_spares_what_was_played_meanwhile(store, tmp_path, text):
    before, game = everything(tmp_path), deal(store, "quizzie", draws=1)
    backup = export.reset(GAMES, store.folders, lambda done, total: done or win(store, "inquisitor"))
    store.results_rewritten()
    assert [attempt.game for attempt in stored_attempts(tmp_path)] == ["inquisitor"]
    assert (store.vegas_balance(None), store.resume("quizzie").uid) == (0, game.uid)
    imported(tmp_path, backup.read_text())
    assert everything(tmp_path)[:2] == before


def test_no_backup_means_no_reset(store, tmp_path, text):
    (tmp_path / "backups").write_text("in the way")
    with pytest.raises(OSError):
        export.reset(GAMES, store.folders, quietly)
    assert len(stored_attempts(tmp_path)) == 2


def test_values_as_people_type_them_read_the_same(tmp_path, text):
    document = json.loads(text)
    typed = {"result": " Won ", "assisted": "FALSE", "time_ms": "100000", "head_start": 0.0, "grade": ""}
    document["attempts"][1] = {key.title(): value for key, value in (document["attempts"][1] | typed).items()}
    assert imported(tmp_path / "other", json.dumps({key.upper(): document[key] for key in document})) == (
        2,
        0,
        [],
    )
    assert everything(tmp_path / "other") == everything(tmp_path)


def test_one_changed_score_costs_only_that_result_after_a_reset(tmp_path):
    fill(tmp_path, 20)
    before = everything(tmp_path)
    tamper(tmp_path / "games.sqlite", f"UPDATE attempts SET score = 9999 WHERE uid = '{before[6][0].uid}'")
    backup = export.reset(GAMES, folders(tmp_path), quietly)
    refusal = "attempt 7: score: does not agree with the record"
    assert imported(tmp_path, backup.read_text()) == (19, 0, [refusal])
    assert everything(tmp_path) == before[:6] + before[7:]


def test_results_that_wait_to_be_saved_are_exported(store, tmp_path, text):
    with locked(tmp_path):
        deal(store, draws=1)
        win(store)
        assert (
            export_json(store, tmp_path / "waiting.json") == export_csv(store, tmp_path / "waiting.csv") == 4
        )
    store.flush()
    export_csv(store, tmp_path / "saved.csv")
    assert (tmp_path / "waiting.csv").read_text() == (tmp_path / "saved.csv").read_text()
    assert (tmp_path / "waiting.json").read_text() == exported(tmp_path)


def test_a_given_up_copy_of_the_attempt_in_progress_counts_once(launch, tmp_path):
    store, elsewhere = launch(), launch(tmp_path / "elsewhere")
    game = deal(store, scoring="vegas", draws=1)
    elsewhere.save(launch().resume("klondike-1"))
    deal(elsewhere)
    assert imported(tmp_path, exported(tmp_path / "elsewhere")) == (0, 1, [])
    assert (store.vegas_balance(game), stored_attempts(tmp_path)) == (-52, [])
    # Release 1.0.0 stored such a copy.
    copy = "ATTACH '{}' AS other; INSERT INTO attempts SELECT * FROM other.attempts"
    tamper(tmp_path / "games.sqlite", copy.format(elsewhere.folders.database))
    play(store, game, [DRAW])
    assert store.vegas_balance(game) == -52
    deal(store)
    assert (store.vegas_balance(None), [each.moves for each in stored_attempts(tmp_path)]) == (-52, [2])


def test_findings_leave_with_a_reset_and_return_with_its_backup(store, tmp_path, text):
    uids, found = (stored_attempts(tmp_path)[0].uid, deal(store, draws=1).uid), Findings(2, 1, '["Müde"] ')
    for uid in uids:
        store.save_findings(uid, found)
    backup = export.reset(GAMES, store.folders, quietly)
    assert [store.findings(uid) for uid in uids] == [None, found]
    imported(tmp_path, backup.read_text())
    assert [store.findings(uid) for uid in uids] == [found, found]


def test_bad_findings_cost_only_themselves(tmp_path):
    added, _, (left_out,) = imported(tmp_path, (DATA / "export-bad-findings.json").read_bytes())
    assert (added, stored_attempts(tmp_path)[0].won) == (1, True)
    assert left_out.startswith("the review of attempt 1: findings:")


def bring(source, store):
    export_json(source, source.folders.data / "all.json")
    result = importing.import_json(GAMES, store.folders, source.folders.data / "all.json", quietly)
    store.results_rewritten()
    return result


def test_one_file_moves_results_games_in_progress_and_settings(launch, store, tmp_path, text, monkeypatch):
    # An import resumes the game played last, so no two moves may share a millisecond.
    monkeypatch.setattr(time, "time_ns", itertools.count(time.time_ns(), 1_000_000).__next__)
    store.save_settings(replace(store.settings, volume=5, table="blue", geometry="AAAA", fullscreen=True))
    restarted = deal(store, "quizzie", draws=3)
    restarted.jump_back(0)
    store.save(restarted)
    games = [restarted, deal(store, "quizzie", 2, draws=1), deal(store, draws=2, daily="2026-03-05")]
    games += [
        deal(store, "golf", daily="2026-03-05", assisted=True),
        deal(store, "klondike-3", draws=4, grade="hard"),
    ]
    store.save_findings(games[-1].uid, Findings(4, 1, "[]"))
    new = launch(tmp_path / "new")
    deal(new, "klondike-3", 99)
    result = bring(store, new)
    assert (result.added, result.unfinished, result.left_out) == (3, 3, [])
    assert state(new.unfinished(restarted.uid)) == state(restarted)
    assert [state(new.resume(game.rules.game, game.daily)) for game in games[1:]] == [*map(state, games[1:])]
    assert (new.current_place(), new.findings(games[-1].uid)) == (("klondike-3", None), (4, 1, "[]"))
    assert (everything(tmp_path / "new"), new.dealt(games[-1].rules)) == (everything(tmp_path), {1: 1})
    assert result.settings_over(Settings(volume=90)) == Settings(volume=90, table="blue")
    again = bring(store, new)
    assert (again.added, again.unfinished) == (0, 0)


def test_an_import_replaces_nothing_that_was_played(launch, store, tmp_path):
    there = launch(tmp_path / "there")
    shared = [deal(store, game_id, draws=1) for game_id in ("klondike-1", "golf", "quizzie")]
    bring(store, there)
    play(store, shared[0], [DRAW])
    play(there, there.resume("klondike-1"), [parse_move("t2>t3")])
    play(there, there.resume("golf"), [DRAW])
    play(store, shared[2], [DRAW])
    ours, theirs = deal(store, "inquisitor", draws=1), deal(there, "inquisitor", 2, draws=5)
    for _ in range(2):
        bring(there, store)
        waiting = [store.resume(game.rules.game).line for game in (*shared, ours)]
        assert waiting == ["d d", "d d", "d d", "d"]
        listed = {store.unfinished(row.uid).line for row in store.database.read(lambda db: history(db, None))}
        assert listed == {"d d", "d", "d t2>t3", theirs.line}
        assert (len(store.database.read(lambda db: history(db, None))), stored_attempts(tmp_path)) == (6, [])


def test_an_old_export_does_not_bring_a_finished_game_back(store, tmp_path):
    game = deal(store, draws=1)
    old = exported(tmp_path)
    play(store, game, [DRAW])
    deal(store, number=2)
    imported(tmp_path, old)
    assert (store.under_way(), [each.moves for each in stored_attempts(tmp_path)]) == (set(), [2])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda document: document["games"][0].update(moves=9), "unfinished game 1: moves: does not agree"),
        (lambda document: document["games"][0].pop("played"), "unfinished game 1: played: missing"),
        (lambda document: document["settings"].update(volume="loud"), "volume: this setting is not valid"),
        (lambda document: document.update(settings=7), "settings: this setting is not valid"),
        (lambda document: document.update(dealt={}), "dealt:"),
    ],
)
def test_a_bad_game_or_setting_is_named_and_the_results_imported(store, tmp_path, text, change, cause):
    deal(store, draws=2)
    document = json.loads(exported(tmp_path))
    change(document)
    added, _, (left_out,) = imported(tmp_path / "other", json.dumps(document))
    assert added == 2 and left_out.startswith(cause)


def test_a_game_that_went_another_way_elsewhere_is_still_one_attempt(launch, store, tmp_path):
    there, record = launch(tmp_path / "there"), winning_record("klondike-1")
    game = Game(record.rules, record.deal)
    play(store, game, [DRAW] * 24 + [REDEAL])
    bring(store, there)
    theirs = there.resume("klondike-1")
    theirs.jump_back(0)
    play(there, theirs, record.moves[:30])
    bring(there, store)
    (branch,) = (row.uid for row in store.database.read(lambda db: history(db, None)) if row.uid != game.uid)
    store.save(continued := store.unfinished(branch))
    assert (store.take_displaced().moves, stored_attempts(tmp_path)) == (game.moves, [])
    for each, playing in ((store, continued), (there, theirs)):
        play(each, playing, record.moves[30:])
    bring(there, store)
    assert [(attempt.uid, attempt.won) for attempt in stored_attempts(tmp_path)] == [(game.uid, True)]


def test_a_days_deal_that_was_won_on_two_computers_counts_once(launch, store, tmp_path):
    there = launch(tmp_path / "there")
    for each in (store, there):
        win(each, daily="2026-03-04")
    assert (bring(there, store).known, len(stored_attempts(tmp_path))) == (1, 1)


def test_the_table_learns_that_its_game_has_been_won_elsewhere(launch, store, tmp_path):
    there = launch(tmp_path / "there")
    game, last = nearly_win(store)
    bring(store, there)
    play(there, there.resume("klondike-1"), [last])
    bring(there, store)
    store.save(game)
    assert (store.later_game(game) or game).settled
