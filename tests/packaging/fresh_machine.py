"""The README's two commands, in a new Debian root that holds only Python and make. Needs root."""

import ast
import json
import os
import shutil
import ssl
import subprocess
import sys

import pytest

from tests.desktop import desktop, wait_for
from tests.packaging.debian_root import ENV, new_root
from tests.packaging.installed import copy_work_tree, run

_INSTALLING = 1800
"""Seconds."""
_WAYS_TO_THE_INDEX = ("index-url", "extra-index-url", "trusted-host", "proxy", "timeout", "default-timeout")


class Clone:
    """The work tree's files, without anything that git ignores."""

    def __init__(self, root):
        self._enter = root.entering("--wd=/clone")
        self.env = ENV | {"HOME": "/root", "LC_ALL": "C.UTF-8"} | network_settings(root)
        copy_work_tree(root.path / "clone")

    def command(self, *words):
        return [*self._enter, *words]

    def saved_moves(self):
        current = self.command(".venv/bin/qt-solitaire", "current")
        return json.loads(subprocess.run(current, env=self.env, capture_output=True).stdout).get("moves")


def network_settings(root):
    """How this machine reaches its package index. Its local wheels stay out, as they could hide a need."""
    settings = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
    listed = (line.partition("=") for line in run(sys.executable, "-m", "pip", "config", "list").splitlines())
    pip = {key.rpartition(".")[2]: ast.literal_eval(value) for key, _, value in sorted(listed, reverse=True)}
    for key in _WAYS_TO_THE_INDEX:
        if remote := [word for word in pip.get(key, "").split() if not word.startswith(("file:", "/"))]:
            settings[f"PIP_{key.upper().replace('-', '_')}"] = " ".join(remote)
    if certificates := pip.get("cert") or ssl.get_default_verify_paths().cafile:
        settings["PIP_CERT"] = "/etc/certificates-from-outside.pem"
        shutil.copy(certificates, root.path / "etc/certificates-from-outside.pem")
    return settings


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    with new_root(tmp_path_factory.mktemp("root")) as root:
        root.install("python3", "make")
        assert not root.packages() & {"g++", "git", "python3-pip", "python3-venv", "libgl1", "xvfb"}
        yield Clone(root)


def test_make_run_opens_a_table_that_plays(clone):
    with desktop() as screen:
        env = clone.env | {"DISPLAY": screen.env["DISPLAY"]}
        make = subprocess.Popen(clone.command("make", "run"), env=env, stdin=subprocess.DEVNULL)
        screen.processes.append(make)

        def table_is_up():
            assert make.poll() is None, "make ended"
            return "Qt Solitaire" in screen.xdotool("getactivewindow", "getwindowname")

        wait_for(table_is_up, "the window", _INSTALLING, pause=1)
        # The deal is saved once it has been painted.
        wait_for(lambda: clone.saved_moves() == [], "the deal")
        screen.xdotool("key", "d")
        wait_for(lambda: clone.saved_moves() == ["d"], "a draw")
        screen.xdotool("key", "ctrl+q")
        assert make.wait(60) == 0


def test_make_test_passes(clone):
    assert (
        subprocess.run(clone.command("make", "test"), env=clone.env, stdin=subprocess.DEVNULL).returncode == 0
    )
