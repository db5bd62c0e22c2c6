# PyInstaller's recipe for all three systems. package.py runs it on the installed wheel.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.append(SPECPATH)

import pruning

import qt_solitaire
from qt_solitaire.assets import asset

NAME, ICONS = os.environ["BUNDLE_NAME"], Path(os.environ["BUNDLE_ICONS"])
LINUX = sys.platform == "linux"

found = Analysis(
    ["launcher.py"],
    # Commands, dialogs and the kernel are imported by name or on first use.
    hiddenimports=[*collect_submodules("qt_solitaire"), "qt_solitaire.solver._kernel"],
    datas=collect_data_files("qt_solitaire", includes=["resources/**"]),
    excludes=[*pruning.UNUSED_MODULES, *(["PySide6.QtMultimedia", "PySide6.QtNetwork"] if LINUX else [])],
)
languages = [path.stem for path in asset("translations").glob("*.qm")]
files = [
    (destination, source, kind)
    for destination, source, kind in found.binaries + found.datas
    if pruning.keeps(destination, kind, sys.platform, languages)
]
# On Linux PySide6 finds its plugins unaided, and the start-up hooks would load Qt for every command.
scripts = [entry for entry in found.scripts if not (LINUX and entry[0].startswith("pyi_rth_"))]
modules = PYZ(found.pure)


def program(name, console):
    icon = str(ICONS / "app.ico") if sys.platform == "win32" else None
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("qt-solitaire", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either has a console or cannot print.
    programs.append(program(NAME, console=False))
folder = COLLECT(*programs, files, name="qt-solitaire", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICONS / "app.icns"),
        # Apple allows no underscore here.
        bundle_identifier=os.environ["BUNDLE_ID"].replace("_", "-"),
        version=qt_solitaire.__version__,
        info_plist={
            "CFBundleLocalizations": ["en", *(code.replace("_", "-") for code in languages)],
            "LSApplicationCategoryType": "public.app-category.card-games",
            # What Qt's libraries are built for. The wheels' names can only give the major version.
            "LSMinimumSystemVersion": "14.4",
        },
    )
