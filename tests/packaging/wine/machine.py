"""A Windows made of Wine, with conda-forge's Python and the tools that packaging/package.py needs."""

import os
import shutil
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path

from tests.desktop import QUIET, desktop
from tests.packaging.installed import ROOT, copy_work_tree, run

HERE = Path(__file__).parent
USER = "Zoë Ünal"
"""So that the program and its data both lie in a folder with a space and letters outside ASCII."""
PYTHON = "3.11"
"""On 3.12, pytest and PyInstaller call functions that Wine 8 lacks."""
MINGW = "x86_64-w64-mingw32"
# There is no 32-bit Wine to run the kind of installer that NSIS makes by default.
UNIX_TOOLS = {"g++": [f"{MINGW}-g++-posix"], "makensis": ["makensis", "-XTarget amd64-unicode"]}
STAND_INS = {
    "icuuc": """UCNV_FROM_U_CALLBACK_SUBSTITUTE UCNV_TO_U_CALLBACK_SUBSTITUTE ucnv_cbFromUWriteUChars
        ucnv_cbToUWriteUChars ucnv_close ucnv_countAvailable ucnv_fromUCountPending ucnv_fromUnicode
        ucnv_getAvailableName ucnv_getFromUCallBack ucnv_getMaxCharSize ucnv_getName ucnv_getStandardName
        ucnv_getToUCallBack ucnv_open ucnv_reset ucnv_setFromUCallBack ucnv_setToUCallBack
        ucnv_toUCountPending ucnv_toUnicode""",
    "mscms": "CloseColorProfile GetColorProfileFromHandle OpenColorProfileW WcsCreateIccProfile",
}


def windows_path(path):
    _, in_wine, inside = str(path).partition("/wine/drive_c")
    return (f"C:{inside}" if in_wine else f"Z:{path}").replace("/", "\\")


class Machine:
    def __init__(self, folder, screen):
        self.folder, self.screen = folder, screen
        self.clone, self.python = folder / "clone", folder / "python/python.exe"
        self.drive = folder / "wine/drive_c"
        self.temp = folder / "temp"
        self.home = self.drive / "users" / USER
        ours = ("QT_", "PYTEST_", "PYTHON", "VIRTUAL_ENV", "MAKE", "LANG")
        self.env = {name: value for name, value in screen.env.items() if not name.startswith(ours)} | {
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # No offer to download Mono or Gecko, and nothing in the Linux desktop's menus.
            # No debugger either: it would keep a crashed program waiting behind its dialog.
            "WINEDLLOVERRIDES": "mscms=n;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }
        programs = ("tools", "python", "python/Scripts", "python/Library/bin")
        self.developer = self.env | {
            "WINEPATH": ";".join(windows_path(folder / name) for name in programs),
            "CMAKE_GENERATOR": "Ninja",
            "WINEQT_QPA_FONTDIR": windows_path("/usr/share/fonts/truetype/dejavu"),
            "CXX": "g++",
        }

    def run(self, *command, **options):
        """As the player, who has no Python."""
        return run("wine", *command, env=self.env, **{"input": ""} | options)

    def run_python(self, *arguments):
        """As a developer in the clone. Python needs pipes for its streams, so its output is passed on."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = ["wine", self.python, *arguments]
        with subprocess.Popen(command, env=self.developer, cwd=self.clone, **pipes) as process:
            process.stdin.close()
            while printed := process.stdout.read1():
                print(printed.decode("cp1252", "replace"), end="", flush=True)
        assert process.returncode == 0, f"python {' '.join(arguments)} failed"

    def registry(self, key):
        return self.run("reg", "query", key, "/s", errors="replace")

    def set_scale(self, scale):
        value = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", round(96 * scale))
        self.run("reg", "add", r"HKCU\Control Panel\Desktop", *value, "/f")

    def set_up(self):
        self.run("winecfg", "-v", "win10")
        self._compile_helpers()
        for name in ("TEMP", "TMP"):  # The Linux tools see only drive Z.
            self.run("reg", "add", r"HKCU\Environment", "/v", name, "/d", windows_path(self.temp), "/f")
        # This takes minutes, so it is kept until a pinned version changes.
        versions, installed = PYTHON + (ROOT / "requirements-dev.txt").read_text(), self.folder / "versions"
        if not installed.exists() or installed.read_text() != versions:
            self._install_python()
            installed.write_text(versions)

    def take_work_tree(self):
        for path in self.clone.glob("[!.]*"):
            if path.name not in ("build", "dist"):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        copy_work_tree(self.clone)

    def build(self):
        self.run_python("packaging/package.py")

    def build_installer(self, version):
        """Round the same bundle, under another version."""
        script = (
            "import pathlib, sys; sys.path.append('packaging'); import package;"
            f"package.__version__, package.DIST = '{version}', pathlib.Path(sys.argv[1]);"
            "package.package_windows(package.BUILD / 'bundle' / package.COMMAND)"
        )
        self.run_python("-c", script, windows_path(self.temp))
        return self.temp / self.built("*-setup.exe").name

    def take_kernel(self):
        """From the wheel that was built, which saves compiling it again for the tests."""
        with zipfile.ZipFile(self.built("*.whl")) as wheel:
            wheel.extract("qt_solitaire/solver/_kernel.pyd", self.clone)

    def built(self, pattern):
        (path,) = (self.clone / "dist").glob(pattern)
        return path

    def _compile_helpers(self):
        tools, temp, compiler = self.folder / "tools", self.temp, f"{MINGW}-gcc-posix"
        for folder in (tools, temp):
            folder.mkdir(exist_ok=True)
        for name, tool in UNIX_TOOLS.items():
            values = ("-DTOOL=" + ",".join(f'"{word}"' for word in tool), f'-DLOGS="{temp}"')
            run(compiler, "-municode", *values, HERE / "unix_tool.c", "-o", tools / f"{name}.exe")
        for name, functions in STAND_INS.items():
            exports = temp / f"{name}.def"
            exports.write_text("EXPORTS\n" + "".join(f"{word}=nothing\n" for word in functions.split()))
            library = self.drive / f"windows/system32/{name}.dll"
            library.unlink(missing_ok=True)
            run(compiler, "-shared", HERE / "stand_in.c", exports, "-o", library)

    def _install_python(self):
        source = ("--platform=win-64", "--override-channels", "--channel=conda-forge")
        home = self.python.parent
        shutil.rmtree(home, ignore_errors=True)
        run("micromamba", "create", "--yes", "--always-copy", *source, "--prefix", home, f"python={PYTHON}")
        # micromamba lays pip out as for Linux, and Windows takes lib and Lib for one folder.
        shutil.rmtree(home / "lib")
        (home / "Include").symlink_to("include")  # As CMake spells it to the compiler.
        self.run_python("-m", "ensurepip")
        self.run_python("-m", "pip", "install", "--quiet", "--no-compile", "-r", "requirements-dev.txt")
        (home / "Lib/site-packages/clone.pth").write_text(windows_path(self.clone))


@contextmanager
def machine(folder):
    assert shutil.which("micromamba"), "micromamba must be on the PATH, to fetch Python for Windows"
    folder.joinpath("wine").mkdir(parents=True, exist_ok=True)
    with desktop(2100, 1400) as screen:
        windows = Machine(folder, screen)
        # Wine's own processes would otherwise hold the pipes of the first program that needs them.
        # Or root's Wine would write to a read-only file.
        bound = () if os.geteuid() else ("setpriv", "--bounding-set=-dac_override")
        subprocess.run([*bound, "wineserver", "--persistent"], env=windows.env, check=True, **QUIET)
        try:
            subprocess.run(["wine", "wineboot"], env=windows.env, check=True, **QUIET)
            windows.take_work_tree()
            windows.set_up()
            yield windows
        finally:
            subprocess.run(["wineserver", "--kill"], env=windows.env, check=True)
