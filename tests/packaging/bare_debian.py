"""Installs the .deb with apt in a new Debian root that has no Python, and plays it there. Needs root."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from qt_solitaire import __version__
from qt_solitaire.app.launch import DESKTOP_ID
from tests.desktop import desktop, wait_for
from tests.packaging import installed
from tests.packaging.debian_root import new_root
from tests.packaging.installed import FIRST_DEAL, Installed, Window, built, run
from tests.sound.server import Server

PLAYER = 1000


def install(root, deb):
    shutil.copy(deb, root.path / "tmp")
    root.install(f"/tmp/{deb.name}")


def player(root, name):
    command = [*root.entering(f"--setuid={PLAYER}", f"--setgid={PLAYER}"), "/usr/bin/qt-solitaire"]
    game = Installed(command, root.path / "home" / name, root.path)
    os.chown(game.home, PLAYER, PLAYER)
    return game


def socket_folder(root, name):
    folder = root.path / "run" / name
    folder.mkdir(mode=0o700)
    return folder


def hand_over(root, socket):
    """Lets the player use a server that runs outside. Returns the socket's path inside."""
    for path in (socket, socket.parent):
        os.chown(path, PLAYER, PLAYER)
    return Path("/") / socket.relative_to(root.path)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    with new_root(tmp_path_factory.mktemp("root")) as root:
        root.run("useradd", "--uid", PLAYER, "player")
        install(root, built("*.deb"))
        assert not [name for name in root.packages() if "python" in name]
        yield root


def test_the_commands(root):
    installed.check_commands(player(root, "commands"))


def test_a_missing_library_is_named(root):
    """As a player with the portable archive may find it."""
    library = next(root.path.glob("usr/lib/*/libxcb-cursor.so.0"))
    hidden = library.rename(library.with_name("hidden"))
    try:
        with desktop() as screen:
            _, complaint = (
                player(root, "unlucky").start(DISPLAY=screen.env["DISPLAY"]).communicate(timeout=60)
            )
    finally:
        hidden.rename(library)
    assert "apt install libxcb-cursor0" in complaint


def test_a_move_is_heard(root):
    folder = socket_folder(root, "pulse")
    server, game = Server(folder), player(root, "listener")
    try:
        server.start()
        server.plug()
        # The server's own tools insist on owning their folder.
        folder.chmod(0o711)
        (folder / "socket").chmod(0o666)
        sound = {"PULSE_SERVER": "unix:/run/pulse/socket"}
        with desktop() as screen, Window(game, screen, *FIRST_DEAL, **sound) as window:
            wait_for(lambda: not server.running_streams(), "the shuffle to end")
            with server.recording() as samples:
                window.mouse(installed.STOCK, "click")
                window.wait_for_moves(["d"])
                wait_for(lambda: not server.running_streams(), "the sound to end")
    finally:
        server.kill()
    assert max(samples) > 500


def test_wayland(root):
    folder, game = socket_folder(root, "weston"), player(root, "wayland")
    options = ["--backend=headless-backend.so", "--use-pixman", "--width=1400", "--height=900", "--no-config"]
    env = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(folder)}
    processes = [subprocess.Popen(["weston", *options, "--socket=socket"], env=env)]
    try:
        wait_for((folder / "socket").exists, "Weston")
        socket, log = hand_over(root, folder / "socket"), game.home / "protocol"
        session = {"XDG_RUNTIME_DIR": str(socket.parent), "WAYLAND_DISPLAY": socket.name}
        with log.open("w") as file:
            processes.append(game.start(*FIRST_DEAL, stderr=file, WAYLAND_DEBUG="client", **session))
        wait_for(lambda: log.read_text().count(".damage") > 3, "some frames", 60)
        assert processes[-1].poll() is None
    finally:
        for process in reversed(processes):
            process.terminate()
            process.wait()
    assert f'set_app_id("{DESKTOP_ID}")' in log.read_text()
    assert [line for line in log.read_text().splitlines() if not line.startswith("[")] == []


def test_a_game_and_a_setting_outlive_restart_upgrade_and_removal(root, tmp_path):
    game = player(root, "player")
    with desktop() as screen:
        installed.play_and_mute(game, screen)
        installed.check_resumed(game, screen)

        install(root, renumbered(built("*.deb"), f"{__version__}.1", tmp_path))
        assert root.run("dpkg-query", "--show", "qt-solitaire").split()[1] == f"{__version__}.1"
        installed.check_resumed(game, screen)

        kept = {path: path.read_bytes() for path in game.home.rglob("*") if path.is_file()}
        assert {path.stat().st_uid for path in kept} == {PLAYER}
        root.run("apt-get", "purge", "--yes", "qt-solitaire")
        assert not list((root.path / "usr").rglob("*qt?solitaire*"))
        assert kept == {path: path.read_bytes() for path in kept}

        install(root, built("*.deb"))
        installed.check_resumed(game, screen)


def renumbered(deb, version, folder):
    run("dpkg-deb", "--raw-extract", deb, folder / "tree")
    control = folder / "tree/DEBIAN/control"
    control.write_text(control.read_text().replace(f"Version: {__version__}", f"Version: {version}"))
    run("dpkg-deb", "-Znone", "--build", folder / "tree", folder / "next.deb")
    return folder / "next.deb"
