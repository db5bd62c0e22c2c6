import json
import random
from dataclasses import asdict, field, make_dataclass, replace

import pytest

from qt_solitaire.store.folders import folders
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.settings import Settings, settings_file, settings_text
from qt_solitaire.store.settings.settings_file import SettingsFile, stored_language
from tests.store.bad_disks import full, read_only, unreadable, without_rights
from tests.store.mutations import CASES, mutated
from tests.systems import posix

CHOSEN = Settings(
    deck="/home/zoë/\udcff.svg", table="#123abc", volume=15, muted=True, draw_mode=3, scoring="vegas",
    grades={"quizzie": "hard"}, window=(-20, 10, 900, 700),
)  # fmt: skip


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def opened(path, notices):
    """Once it has made its copy."""
    file = SettingsFile(folders(path.parent), notices)
    file.wait()
    return file


def test_settings_last_in_a_readable_file(launch, path):
    launch().save_settings(CHOSEN)
    store = launch()
    assert (store.settings, store.take_notices()) == (CHOSEN, [])
    assert '{\n  "version": 1,\n  "deck": "/home/zoë/' in path.read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_as_people_edit_it(launch, path, encoding):
    path.write_text(
        '{"Volume": "15",\r\n "muted": "TRUE", "scoring": " Vegas ", "draw_mode": 3.0, "back": "Royal"}',
        encoding,
    )
    store = launch()
    assert store.settings == Settings(volume=15, muted=True, scoring="vegas", draw_mode=3)
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("written", "table"),
    [
        (" Teal", "teal"),
        ("#12AB3C", "#12ab3c"),
        (" /Fotos/Sø.JPG ", "/Fotos/Sø.JPG"),
        (r"C:\A b.png", r"C:\A b.png"),
    ],
)
def test_the_table_is_a_name_a_colour_or_a_path_that_keeps_its_case(launch, path, written, table):
    path.write_text(json.dumps({"table": written}))
    store = launch()
    assert (store.settings.table, store.take_notices()) == (table, [])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("volume", 101), ("volume", True), ("volume", None), ("muted", 0), ("draw_mode", 2), ("deck", "")),
        *(("animation", ["fast"]), ("table", "#12"), ("language", "../de"), ("window", [0, 0, -5, 5])),
        *(("window", [2**40, 0, 5, 5]), ("grades", {"quizzie": "brutal"}), ("grades", [])),
        *(("table", "beach.jpg"), ("table", "~/beach.jpg"), ("table", "/a\0b"), ("theme", "night")),
    ],
)
def test_a_bad_value_keeps_its_last_good_one_and_is_told_once(launch, path, name, value):
    launch().save_settings(CHOSEN)
    text = json.dumps(asdict(CHOSEN) | {"left_handed": True, name: value}, indent=1)
    path.write_text(text)
    store = launch()
    assert store.settings == replace(CHOSEN, left_handed=True)
    line = text[: text.index(f'"{name}"')].count("\n") + 1
    assert f"line {line}: {name}: " in store.take_notices()[0]
    assert [kept.read_text() for kept in path.parent.glob("settings-damaged-*")] == [text]
    store = launch()
    assert (store.settings, store.take_notices()) == (replace(CHOSEN, left_handed=True), [])


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b'{\n  // "volume": 100,\n  "volume": 20\n}', "line 2, column 3: Expecting property name"),
        (
            b'{"Volume": 20,\n "Table": "Teal",\n}',
            "not valid JSON at line",
        ),
        ('{"volume": 20,\n"back": "/home/zoë/a.png"}'.encode("cp1252"), "line 2: not text in UTF-8"),
        (rb'{"back": "C:\Users\a.png"}', "line 1, column 13: Invalid \\escape"),
        (b'{"muted": false, "volume": 1', "line 1, column 29: the file is cut off"),
        (b"", "the file is cut off"),
        (b"[1, 2]", "must be one JSON object"),
        pytest.param(b"[" * 500_000, "nested too deeply", id="deep"),
        pytest.param(b'{"mine": ' + b"[" * 300 + b"]" * 300 + b"}", "nested too deeply", id="deep key"),
        pytest.param(b" " * 2_000_000, "limit of 1 MB", id="large"),
    ],
)
def test_a_broken_file_is_named_and_set_aside_and_the_last_good_one_holds(launch, path, content, fault):
    chosen = replace(CHOSEN, language="de")
    path.write_text(json.dumps(asdict(chosen) | {"myKey": 1}))
    launch().close()
    for _ in range(2):
        path.write_bytes(content)
        assert stored_language(path) == "de"
        store = launch()
        (notice,) = store.take_notices()
        assert (store.settings, json.loads(path.read_text())["myKey"]) == (chosen, 1)
        assert fault in notice
    assert [kept.read_bytes() for kept in path.parent.glob("settings-damaged-*")] == [content, content]


@pytest.mark.parametrize("again", ["volume", "Volume"])
def test_a_setting_given_twice_is_not_guessed(launch, path, again):
    path.write_text(f'{{"volume": 20, "muted": true, "muted": "true",\n"{again}": 30}}')
    store = launch()
    assert store.settings == Settings(muted=True)
    assert "line 2: volume: given twice" in store.take_notices()[0]


def test_deleting_the_file_brings_back_the_defaults(launch, path):
    launch().save_settings(CHOSEN)
    path.unlink()
    assert launch().settings == Settings()


def test_an_edit_made_during_play_is_not_overwritten(launch, path):
    store = launch()
    store.save_settings(CHOSEN)
    path.write_text(path.read_text().replace('"volume": 15', '"volume": 40'))
    store.save_settings(replace(CHOSEN, left_handed=True))
    assert launch().settings == store.settings == replace(CHOSEN, left_handed=True, volume=40)


@posix("symbolic links")
def test_a_linked_file_stays_linked_when_it_is_set_aside(launch, path, tmp_path):
    target = tmp_path / "dotfiles.json"
    target.write_text("{,}")
    path.symlink_to(target)
    launch().save_settings(CHOSEN)
    assert (path.is_symlink(), json.loads(target.read_text())["volume"]) == (True, 15)


@pytest.mark.parametrize(
    ("kind", "default", "chosen", "bad"),
    [
        (bool, False, True, 2),
        (int, 0, -4, "four"),
        (str, "", " Mixed Case ", 4),
        (dict[str, str], {}, {"Key": "Value"}, {"Key": 4}),
        (dict[str, bool], {}, {"Key": True}, [True]),
        (tuple[str, ...], (), ("One", "two"), "One"),
    ],
)
def test_a_field_is_all_that_a_new_setting_needs(path, monkeypatch, kind, default, chosen, bad):
    added = ("added", kind, field(default_factory=lambda: default))
    extended = make_dataclass("Extended", [added], bases=(Settings,), frozen=True)
    for module in (settings_file, settings_text):
        monkeypatch.setattr(module, "Settings", extended)
    notices = StorageNotices()
    file = opened(path, notices)
    file.save(extended(added=chosen))
    file.wait()
    assert (opened(path, notices).settings.added, notices.take()) == (chosen, [])
    path.write_text(json.dumps({"added": bad}))
    assert opened(path, notices).settings.added == chosen
    assert "line 1: added: " in notices.take()[0]


def test_a_newer_file_is_used_and_never_overwritten(launch, path):
    text = '{"version": 2, "volume": 15, "muted": {"cards": true}}'
    path.write_text(text)
    store = launch()
    assert store.settings == Settings(volume=15)
    store.save_settings(CHOSEN)
    store.close()
    assert (store.settings, path.read_text()) == (CHOSEN, text)
    assert ["newer" in notice for notice in store.take_notices()] == [True]


def test_keys_that_are_not_ours_are_kept_as_written(launch, path):
    foreign = {"myKey": {"Inner": [1]}, "MYKEY": " Text "}
    path.write_text(json.dumps(foreign))
    launch().save_settings(CHOSEN)
    assert json.loads(path.read_text()).items() >= foreign.items()


@pytest.mark.parametrize("trouble", [full, read_only])
def test_a_refused_save_leaves_the_old_file_and_is_made_later(launch, path, trouble):
    store = launch()
    store.save_settings(CHOSEN)
    before = path.read_bytes()
    with trouble(path.parent):
        for volume in (1, 2):
            store.save_settings(replace(CHOSEN, volume=volume))
    assert (path.read_bytes(), len(store.take_notices())) == (before, 1)
    store.close()
    assert launch().settings == replace(CHOSEN, volume=2)


def test_a_file_that_could_not_be_read_is_not_replaced_by_defaults(launch, path):
    launch().save_settings(CHOSEN)
    with unreadable(path), without_rights():
        file = opened(path, StorageNotices())
        file.save(replace(file.settings, left_handed=True))
    file.flush(insist=True)
    assert launch().settings == replace(CHOSEN, left_handed=True)


def test_any_damage_gives_valid_settings_that_are_quiet_the_next_time(path):
    chance, text = random.Random(5), json.dumps({"version": 1, **asdict(CHOSEN)})
    for _ in range(CASES):
        path.write_bytes(mutated(text, chance))
        first = opened(path, StorageNotices()).settings
        assert 0 <= first.volume <= 100 and first.draw_mode in (1, 3) and type(first.muted) is bool
        notices = StorageNotices()
        assert opened(path, notices).settings == first
        assert all("newer" in notice for notice in notices.take())
        for file in path.parent.iterdir():
            file.unlink()
