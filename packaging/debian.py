"""Builds the .deb around the bundle."""

import hashlib
import shutil
from email.utils import format_datetime
from pathlib import Path

import linux_desktop
from notices import binaries_in
from product import AUTHORS, BUILD, COMMAND, DIST, filled, output, run, write
from qt_solitaire import __version__

# The format insists on an address, and the project has none.
MAINTAINER = f"{AUTHORS} <qt-solitaire@example.org>"


def build(bundle: Path, compression: int) -> Path:
    work = BUILD / "deb"
    tree = work / "debian" / COMMAND
    _lay_out(bundle, tree / "usr")
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n" for path in files)
    write(tree / "DEBIAN/md5sums", "".join(sums))
    architecture = output("dpkg", "--print-architecture")
    control = filled(
        "linux/control.in",
        architecture=architecture,
        maintainer=MAINTAINER,
        kilobytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        libraries=_linked_packages(work, tree),
    )
    write(tree / "DEBIAN/control", control)
    deb = DIST / f"{COMMAND}_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{compression}", "--build", tree, deb)
    return deb


def _lay_out(bundle: Path, usr: Path) -> None:
    program, share = usr / "lib" / COMMAND, usr / "share"
    shutil.copytree(bundle, program, symlinks=True)
    for path in (program / "_internal").rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    (usr / "bin").mkdir()
    (usr / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    linux_desktop.install(share)

    documents = share / "doc" / COMMAND
    shutil.move(program / "licences", documents / "licences")
    texts = [(documents / "licences" / name).read_text() for name in ("README.txt", "Qt-Solitaire.txt")]
    write(documents / "copyright", filled("linux/copyright.in", parts=texts[0], mit=texts[1]))
    date = format_datetime(linux_desktop.release_time())
    changelog = filled("linux/changelog.in", maintainer=MAINTAINER, date=date)
    write(documents / "changelog.gz", linux_desktop.gzipped(changelog))
    write(share / "lintian/overrides" / COMMAND, filled("linux/lintian-overrides"))


def _linked_packages(work: Path, tree: Path) -> str:
    """The .deb's library dependencies. Fails if a library is neither bundled nor installed."""
    write(work / "debian/control", f"Source: {COMMAND}\n\nPackage: {COMMAND}\nArchitecture: any\n")
    binaries = binaries_in(tree)
    folders = sorted({f"-l{path.parent}" for path in binaries})
    answer = output("dpkg-shlibdeps", "-O", "--warnings=0", *folders, *binaries, cwd=work)
    return answer.removeprefix("shlibs:Depends=")
