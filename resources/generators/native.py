"""Builds a generator's C++ file, with the kernel's general search, as a library. Needs g++."""

import ctypes
import subprocess
import sysconfig
import tempfile
from pathlib import Path

_NATIVE = Path(__file__).resolve().parents[2] / "qt_solitaire" / "solver" / "native"


def library_of(source: Path) -> ctypes.PyDLL:
    parts = ("fair_planner", "clearing", "general", "grids")
    sources = [_NATIVE / "budget.cpp", *(path for part in parts for path in (_NATIVE / part).glob("*.cpp"))]
    flags = ("-std=c++20", "-O3", "-ffp-contract=off", "-shared", "-fPIC", "-fno-semantic-interposition")
    headers = (f"-I{_NATIVE}", f"-I{sysconfig.get_path('include')}")
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "generator.so"
        subprocess.run(["g++", *flags, *headers, source, *sources, "-o", built], check=True)
        return ctypes.PyDLL(str(built))
