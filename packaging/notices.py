"""Puts the licence texts into a bundle. Fails if the bundle holds a binary that is not in PARTS."""

import re
import shutil
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from product import RECIPES, ROOT, filled, output, write


class Part(NamedTuple):
    name: str
    licence: str
    texts: tuple[str, ...]
    binaries: str = ""
    """A pattern for its binaries' paths, matched from any folder. Empty if it has no binary of its own."""


# Only modules that Qt offers under the LGPL. Charts, Graphs, Virtual Keyboard and others are GPL-only.
_QT = r"(lib)?Qt6?(Core|Gui|Widgets|Svg|DBus|XcbQpa|WaylandClient|Network|Multimedia|Concurrent)(\.[^/]+)?$"
_QT_PLUGINS = (
    r"plugins/(platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)|imageformats/(lib)?q(svg|gif|jpeg)"
    r"|iconengines/(lib)?qsvgicon"
    r"|wayland-(shell-integration|decoration-client)/[\w-]+|platformthemes/libqxdgdesktopportal"
    r"|platforminputcontexts/lib(compose|ibus)\w+)\.\w+$"
)
# readline and the dbm modules link GPL libraries.
# Python does not list xxsubtype, which Shiboken imports.
_EXTENSIONS = "|".join(sorted({*sys.stdlib_module_names, "xxsubtype"} - {"readline", "_gdbm", "_dbm"}))
_PYTHON = rf"(lib)?python3[\d.]*\.(so|dll|dylib)|Python$|({_EXTENSIONS})(\.cpython-[\w-]+\.so|\.pyd)$"
_LGPL = ("LGPL-3.0", "GPL-3.0")
PARTS = (
    Part("Qt Solitaire", "MIT", ("Qt-Solitaire",), r"solver/_kernel\."),
    Part("Qt", "LGPL-3.0-only", (*_LGPL, "Qt-third-party"), f"{_QT}|{_QT_PLUGINS}"),
    Part("PySide6, Shiboken", "LGPL-3.0-only", _LGPL, r"(lib)?(pyside6|shiboken6)\.abi3|Shiboken\."),
    Part("Python", "PSF-2.0", ("Python",), _PYTHON),
    Part("PyInstaller's loader", "GPL-2.0-or-later with its exception", ("PyInstaller",), r"(qt-|Qt )[sS]ol"),
    Part("msgspec", "BSD-3-Clause", ("msgspec",), r"msgspec/_core\."),
    Part("platformdirs", "MIT", ("platformdirs",)),
    Part("ICU", "Unicode-DFS-2016", ("ICU",), r"libicu(data|i18n|uc)\.so"),
    Part("Wayland protocols", "MIT", ("Wayland-protocols",), r"libQt6WaylandClient\."),
    Part("libjpeg-turbo", "IJG and BSD-3-Clause", ("libjpeg-turbo",), r"(lib)?qjpeg\."),
    Part("libtiff", "libtiff", ("libtiff",), r"(lib)?qtiff\."),
    Part("libwebp", "BSD-3-Clause", ("libwebp",), r"(lib)?qwebp\."),
    Part("libffi", "MIT", ("libffi",), r"(lib)?ffi[-.]"),
    Part("zlib", "Zlib", ("zlib",), r"zlib1?\.dll$"),
    Part("Expat", "MIT", ("Expat",), r"libexpat\.dll$"),
    Part("SQLite", "public domain", (), r"(lib)?sqlite3[.\d]*\.(dll|dylib)$"),
    Part(
        "Microsoft's C and C++ runtime",
        "Microsoft's terms for distributable code",
        ("Python",),
        r"(?i:vcruntime140|msvcp140|concrt140|ucrtbase|api-ms-win-)",
    ),
)
# ELF, Windows, 64-bit Mach-O and universal Mach-O.
_MAGIC = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def binaries_in(folder: Path) -> list[Path]:
    def is_binary(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4).startswith(_MAGIC)

    return sorted(path for path in folder.rglob("*") if path.is_file() and is_binary(path))


def parts_of(binaries: Iterable[PurePosixPath]) -> list[Part]:
    present = {part for part in PARTS if not part.binaries}
    unknown = []
    for path in map(str, binaries):
        owners = {p for p in PARTS if p.binaries and re.search(f"(^|/)({p.binaries})", path)}
        present |= owners
        if not owners:
            unknown.append(path)
    if unknown:
        raise SystemExit(
            "No licence is known for these bundled files. Prune them, or add them to PARTS in notices.py:\n"
            + "\n".join(unknown)
        )
    return [part for part in PARTS if part in present]


def add(bundle: Path, python: Path) -> None:
    parts = parts_of(PurePosixPath(path.relative_to(bundle).as_posix()) for path in binaries_in(bundle))
    folder = bundle / ("Contents/Resources/licences" if sys.platform == "darwin" else "licences")
    lines = (
        f"{part.name}: {part.licence}" + "".join(f"\n    {text}.txt" for text in part.texts) for part in parts
    )
    notice = filled("licences/README.txt", parts="\n".join(lines), qt=metadata.version("PySide6_Essentials"))
    write(folder / "README.txt", notice)
    installed = {
        "Qt-Solitaire": ROOT / "LICENSE",
        "Python": _python_licence(python),
        "PyInstaller": _wheel_licence("pyinstaller"),
        "msgspec": _wheel_licence("msgspec"),
        "platformdirs": _wheel_licence("platformdirs"),
    }
    for text in {text for part in parts for text in part.texts}:
        shutil.copyfile(installed.get(text, RECIPES / "licences" / f"{text}.txt"), folder / f"{text}.txt")


def _wheel_licence(name: str) -> Path:
    return next(Path(file.locate()) for file in metadata.files(name) or () if "licenses" in file.parts)


def _python_licence(python: Path) -> Path:
    library = Path(output(python, "-c", "import sysconfig; print(sysconfig.get_path('stdlib'))"))
    # Debian's copyright file comes first, as it also covers the third-party code in Python. On Windows the
    # licence is one folder up, and conda-forge names it differently.
    debians = library.parent.parent / "share" / "doc" / library.name / "copyright"
    others = (library / "LICENSE.txt", library.parent / "LICENSE.txt", library.parent / "LICENSE_PYTHON.txt")
    return next(path for path in (debians, *others) if path.exists())
