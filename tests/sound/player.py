"""Plays sounds as standard input orders, taking itself for the platform that its argument names."""

import faulthandler
import random
import sys
import threading
from pathlib import Path
from unittest.mock import patch

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from qt_solitaire.window.sound import Effect, Sound


def busy(sound):
    effects = getattr(sound._output, "_effects", {}).values()
    waiting = any(effect.isPlaying() or effect.status() == effect.Status.Loading for effect in effects)
    return waiting or threading.active_count() > 1


def main():
    sound = Sound(QGuiApplication([]))
    for line in sys.stdin:
        faulthandler.dump_traceback_later(20, exit=True)
        answer = "done"
        QTest.qWait(50)
        match line.split():
            case ["load"]:
                with patch("sys.platform", sys.argv[1]):
                    sound.load()
            case ["volume", volume, *muted]:
                sound.set_volume(int(volume), bool(muted))
            case ["play", effect]:
                random.seed(1)
                sound.play(Effect(effect))
            case ["wait"]:
                while busy(sound):
                    QTest.qWait(10)
            case ["threads"]:
                answer = threading.active_count()
            case ["mapped", library]:
                answer = library in Path("/proc/self/maps").read_text()
        print(answer, flush=True)


if __name__ == "__main__":
    main()
