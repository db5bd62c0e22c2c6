"""Builds the Windows installer under Wine, and uses it. The later tests take what an earlier one built."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from qt_solitaire import __version__
from tests.desktop import QUIET, current, wait_for
from tests.packaging.installed import FIRST_DEAL, check_commands, run
from tests.packaging.wine.machine import HERE, MINGW, STAND_INS, machine, windows_path
from tests.packaging.wine.program import CLASSES, Program, Table
from tests.real_mouse import play_by_mouse
from tests.samples import winning_record

FOLDER = Path(os.environ.get("TRIAL_FOLDER") or Path(tempfile.gettempdir(), "qt-solitaire-windows"))
UNINSTALL = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall"
RECORD = '{"game": "freecell", "deal": 617, "moves": ["t1>c1"]}'


@pytest.fixture(scope="module")
def windows():
    with machine(FOLDER.absolute()) as windows:
        yield windows


@pytest.fixture
def program(windows):
    """Installed, and never yet played."""
    program = Program(windows)
    assert program.install(windows.built("*-setup.exe")) == 0
    shutil.rmtree(program.data, ignore_errors=True)
    windows.set_scale(1)
    return program


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_crash_ends_a_program_at_once(windows):
    crashing = windows.temp / "crash.exe"
    run(f"{MINGW}-gcc-posix", HERE / "crash.c", "-o", crashing)
    assert subprocess.run(["wine", crashing], env=windows.env, timeout=60, **QUIET).returncode != 0


def test_the_recipe_builds_what_passes_the_smoke_test(windows):
    windows.build()
    windows.run_python("-m", "pytest", "tests/packaging/smoke.py")


def test_no_stand_in_and_no_openssl_is_installed(program):
    names = {path.stem.lower() for path in program.folder.rglob("*.dll")}
    assert "qt6core" in names and not names & set(STAND_INS)
    assert not [name for name in names if name.startswith(("libssl", "libcrypto"))]


@pytest.mark.parametrize("scale", [1, 1.5])
def test_a_game_is_won_by_mouse_across_a_kill(qapp, windows, program, scale):
    record, name = winning_record("klondike-3"), f"{scale:.0%}".rstrip("%")
    half, deal = record._replace(moves=record.moves[:30]), windows.home / "deal.json"
    deal.write_text(json.dumps(record._replace(moves=()).to_json()))
    windows.set_scale(scale)
    with program.start("play", windows_path(deal)) as table:
        assert windows.screen.size_of(table.id) == (1280 * scale, 800 * scale)
        table.photograph(f"{name}-first-start")
        table.key("m")
        wait_for(lambda: program.setting("muted"), "the setting")
        for what, keys in {"library": "ctrl+g", "settings": "ctrl+comma", "help": "F1"}.items():
            table.key(keys)
            table.still(table.dialog())
            table.photograph(f"{name}-{what}")
            table.close_dialog()
        play_by_mouse(windows.screen, table.id, half, program.data, scale=scale)
        table.kill()
    with program.start() as table:
        table.photograph(f"{name}-resumed")
        play_by_mouse(windows.screen, table.id, record, program.data, len(half.moves), scale)
        table.key("space")
        table.still()
        table.photograph(f"{name}-won")
    figures = [json.loads(line) for line in program.says("stats", "--json").splitlines()]
    assert [(line["game"], line["played"], line["won"]) for line in figures if line["played"]] == [
        ("klondike-3", 1, 1)
    ]
    assert program.setting("muted") is True


def test_a_second_launch_hands_over(program):
    with program.start(*FIRST_DEAL) as table:
        program.says("play", "--game", "quizzie", "--deal", 12)
        wait_for(lambda: "Quizzie · Deal 12" in table.title(), "the hand-over")


def test_a_double_click_opens_a_record_or_says_why_not(windows, program):
    good, bad = windows.home / "пасьянс 617.solitaire", windows.home / "bad.solitaire"
    good.write_text(RECORD)
    bad.write_text("{")
    program.double_click(good)
    with Table(program) as table:
        wait_for(lambda: "FreeCell · Deal 617" in table.title(), "the record")
        program.double_click(bad)
        table.still(table.dialog())
        table.photograph("bad-record")
        table.close_dialog()
    assert program.moves() == ["t1>c1"]


def test_the_commands_with_redirected_output_in_a_folder_outside_the_code_page(windows, program):
    check_commands(program)
    folder = windows.home / "纸牌 пасьянс"
    shutil.rmtree(folder, ignore_errors=True)
    with program.start(*FIRST_DEAL, "--data-dir", windows_path(folder)) as table:
        table.key("d")
        wait_for(lambda: (current(folder) or {}).get("moves") == ["d"], "the draw")
    script = [
        "qt-solitaire current --data-dir . > current.json",
        "qt-solitaire replay - < current.json > position.json",
        "qt-solitaire stats --csv --data-dir . > results.csv",
        "qt-solitaire replay нет.json > nothing.json 2> complaint.txt",
    ]
    path = {"WINEPATH": windows_path(program.folder)}
    for line in script:
        subprocess.run(
            ["wine", "cmd", "/c", line], env=windows.env | path, cwd=folder, input=b"", capture_output=True
        )
    assert len(json.loads((folder / "position.json").read_bytes())["waste"]) == 1
    assert (folder / "results.csv").read_bytes().endswith(b"\r\n")
    assert "нет.json: No such file" in (folder / "complaint.txt").read_text(encoding="utf-8")
    assert not program.data.exists()


def test_a_game_and_a_setting_outlive_an_upgrade_and_removal(windows, program):
    upgrade = windows.build_installer(f"{__version__}.1")
    (outdated := program.folder / "_internal/outdated.dll").touch()
    with program.start(*FIRST_DEAL) as table:
        table.key("d", "m")
        wait_for(lambda: program.moves() == ["d"] and program.setting("muted"), "the draw and the setting")
        before = files_in(program.folder)
        assert program.install(upgrade) != 0
        assert files_in(program.folder) == before

    assert program.install(upgrade) == 0
    assert f"{__version__}.1" in windows.registry(UNINSTALL) and not outdated.exists()
    with program.start() as table:
        table.key("d")
        wait_for(lambda: program.moves() == ["d", "d"], "a draw in the resumed game")
    assert program.setting("muted") is True

    kept = files_in(program.data)
    assert "QtSolitaire" in windows.registry(CLASSES)
    program.install(program.folder / "Uninstall.exe")
    # It goes on in a copy of itself.
    wait_for(lambda: "solitaire" not in windows.registry(CLASSES).lower(), "the removal", 120, pause=1)
    assert "solitaire" not in windows.registry(UNINSTALL).lower()
    assert not program.folder.exists() and not program.menu_entry.exists()
    assert files_in(program.data) == kept


def test_the_suite(windows):
    windows.take_kernel()
    windows.run_python("-m", "pytest", "-rfEs", *shlex.split(os.environ.get("WINDOWS_TESTS", "")))
