import os

from tests.systems import WINDOWS

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if WINDOWS:  # There that platform does not ask the system for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
