"""The audio back ends."""

import ctypes
import os
import sys
import threading
import wave
from array import array
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QUrl

from qt_solitaire.table.art.files import quiet_qt


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", ctypes.c_int), ("rate", ctypes.c_uint32), ("channels", ctypes.c_uint8))


class PulseOutput:
    """PulseAudio or PipeWire, with a thread and a connection for each sound.

    Qt Multimedia connects only once, and aborts the process when it is used after the server has died.
    """

    _LIBRARY = "libpulse-simple.so.0"
    _PLAYBACK = 1
    _NATIVE_16_BIT = 3 if sys.byteorder == "little" else 4
    _VOICES = 8

    def __init__(self) -> None:
        os.environ.setdefault("PULSE_LOG_SYSLOG", "1")  # Keeps libpulse's complaints off standard error.
        self._pulse = ctypes.CDLL(self._LIBRARY)
        self._pulse.pa_simple_new.restype = ctypes.c_void_p
        self._voices = threading.Semaphore(self._VOICES)
        self._gain = 0.0

    def set_gain(self, gain: float) -> None:
        self._gain = gain

    def play(self, path: Path) -> None:
        if self._voices.acquire(blocking=False):
            threading.Thread(target=self._voice, args=(path,), name="sound", daemon=True).start()

    def _voice(self, path: Path) -> None:
        try:
            with wave.open(str(path)) as file:
                self._stream(file)
        except (OSError, EOFError, wave.Error):
            pass
        finally:
            self._voices.release()

    def _stream(self, file: wave.Wave_read) -> None:
        rate, default = file.getframerate(), 2**32 - 1
        spec = _SampleSpec(self._NATIVE_16_BIT, rate, 1)
        ten_ms = rate // 100 * 2
        # Starts on the first 10 ms, and keeps 200 ms ahead so that a busy window causes no gap.
        buffering = (ctypes.c_uint32 * 5)(default, 20 * ten_ms, ten_ms, ten_ms, default)
        opened = self._pulse.pa_simple_new(
            None, b"Qt Solitaire", self._PLAYBACK, None, b"Cards", ctypes.byref(spec), None, buffering, None
        )
        if not opened:
            return
        stream = ctypes.c_void_p(opened)
        try:
            while (gain := self._gain) and (frames := file.readframes(rate // 10)):
                scaled = array("h", [int(sample * gain) for sample in array("h", frames)]).tobytes()
                if self._pulse.pa_simple_write(stream, scaled, ctypes.c_size_t(len(scaled)), None) < 0:
                    return
            if gain:
                self._pulse.pa_simple_drain(stream, None)
        finally:
            self._pulse.pa_simple_free(stream)


class QtOutput:
    """Qt Multimedia, for Windows and macOS."""

    def __init__(self, parent: QObject) -> None:
        # Set before the import, which already logs each audio system that it cannot find.
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        # Hide the plugin folders so that Qt does not load FFmpeg, which effects do not need.
        plugin_folders = QCoreApplication.libraryPaths()
        with quiet_qt():
            QCoreApplication.setLibraryPaths([])
            self._devices = QMediaDevices(parent)
            self._device = self._devices.defaultAudioOutput()
            QCoreApplication.setLibraryPaths(plugin_folders)
        self._new_effect = QSoundEffect
        self._effects: dict[Path, QSoundEffect] = {}
        self._gain = 0.0
        self._devices.audioOutputsChanged.connect(self._follow_device)

    def _follow_device(self) -> None:
        device = self._devices.defaultAudioOutput()
        if device != self._device:
            self._device = device
            for effect in self._effects.values():
                effect.stop()
            self._effects.clear()

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        for effect in self._effects.values():
            effect.setVolume(gain)

    def play(self, path: Path) -> None:
        if self._device.isNull():
            return
        if path not in self._effects:
            effect = self._effects[path] = self._new_effect(self._device)
            effect.setVolume(self._gain)
            effect.setSource(QUrl.fromLocalFile(path))
        self._effects[path].play()
