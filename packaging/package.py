"""Builds into dist/ the sdist, the wheel and this system's packages. See docs/contributing/releasing.md."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

import debian
import icons
import linux_desktop
import notices
import translated
from product import BUILD, COMMAND, DIST, NAME, RECIPES, ROOT, download_name, run, write
from qt_solitaire import __version__
from qt_solitaire.app.launch import DESKTOP_ID
from qt_solitaire.records.record import EXTENSION

MOST_BYTES = 40_000_000


def build_wheel() -> Path:
    """Builds the sdist and then the wheel from it, so that a file missing from the sdist is noticed."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", DIST, ROOT)
    return next(DIST.glob("*.whl"))


def install_wheel(wheel: Path, base_python: str) -> Path:
    """Returns the Python of a new environment that holds the wheel and PyInstaller."""
    environment = BUILD / "environment"
    run(base_python, "-m", "venv", "--without-pip", environment)
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    pip = (sys.executable, "-m", "pip", "--python", python, "--quiet", "--disable-pip-version-check")
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "requirements-dev.txt", wheel, "pyinstaller")
    return python


def build_bundle(python: Path) -> Path:
    icons.write_native(BUILD)
    folders = ("--distpath", BUILD / "bundle", "--workpath", BUILD / "pyinstaller")
    env = os.environ | {"BUNDLE_ID": DESKTOP_ID, "BUNDLE_NAME": NAME, "BUNDLE_ICONS": str(BUILD)}
    run(python, "-I", "-m", "PyInstaller", "--log-level=WARN", *folders, RECIPES / "bundle.spec", env=env)
    return BUILD / "bundle" / (f"{NAME}.app" if sys.platform == "darwin" else COMMAND)


def package_linux(bundle: Path, compression: int) -> None:
    deb = debian.build(bundle, compression)
    if deb.stat().st_size > MOST_BYTES:
        raise SystemExit(f"{deb.name} has {deb.stat().st_size:,} bytes, above the limit of {MOST_BYTES:,}")
    folder = bundle.rename(bundle.with_name(f"{COMMAND}-{__version__}"))
    linux_desktop.install(folder / "share")
    archive = DIST / f"{download_name('linux')}.tar.xz"
    options = (f"--use-compress-program=xz -T0 -{compression}", "--owner=0", "--group=0", "--sort=name")
    run("tar", "--create", *options, "--file", archive, "--directory", folder.parent, folder.name)


def package_windows(bundle: Path) -> None:
    # Without the byte order mark, makensis reads a file in the system's code page.
    write(BUILD / "languages.nsh", translated.installer_languages().encode("utf-8-sig"))
    values = {
        "NAME": NAME,
        "VERSION": __version__,
        "EXTENSION": EXTENSION,
        "BUNDLE": bundle,
        "ICON": BUILD / "app.ico",
        "LANGUAGES": BUILD / "languages.nsh",
        "OUTPUT": DIST / f"{download_name('windows')}-setup.exe",
    }
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", *definitions, RECIPES / "windows" / "installer.nsi")


def package_macos(app: Path) -> None:
    # Adding the licences invalidated the signature, and Apple silicon runs no unsigned code.
    run("codesign", "--force", "--deep", "--sign", "-", app)
    volume = BUILD / "volume"
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{download_name('macos')}.dmg"
    run("hdiutil", "create", "-volname", NAME, "-srcfolder", volume, "-format", "ULMO", image)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable, help="the interpreter to bundle")
    parser.add_argument("--quick", action="store_true", help="compress less, on Linux")
    args = parser.parse_args()

    os.umask(0o022)
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    python = install_wheel(build_wheel(), args.python)
    bundle = build_bundle(python)
    notices.add(bundle, python)
    if sys.platform == "win32":
        package_windows(bundle)
    elif sys.platform == "darwin":
        package_macos(bundle)
    else:
        package_linux(bundle, compression=1 if args.quick else 9)
    for path in sorted(DIST.iterdir()):
        print(f"{path.stat().st_size / 1e6:5.1f} MB  {path.relative_to(ROOT)}")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"packaging failed: {error}")
