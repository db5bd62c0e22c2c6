"""A new Debian root, made by debootstrap from the mirror that this machine's apt uses. Needs root."""

import os
import re
import shutil
from contextlib import contextmanager

from tests.packaging.installed import run

ENV = {"PATH": "/usr/sbin:/usr/bin", "DEBIAN_FRONTEND": "noninteractive"}
# The mounts are in a namespace that ends with the command.
_MOUNT_AND_ENTER = """
mount --bind "$0" "$0" && mount -t proc proc "$0/proc" && mount -t tmpfs shm "$0/dev/shm" &&
mount -t devpts -o newinstance,ptmxmode=666 devpts "$0/dev/pts" && exec unshare --root="$0" "$@"
"""


class Root:
    def __init__(self, path):
        self.path = path

    def entering(self, *options):
        """What goes before a command that is to run inside. The options are unshare's."""
        return ["unshare", "--mount", "sh", "-c", _MOUNT_AND_ENTER, str(self.path), *options]

    def run(self, *command):
        return run(*self.entering(), *command, env=ENV)

    def install(self, *packages):
        self.run("apt-get", "install", "--yes", "--no-install-recommends", *packages)

    def packages(self):
        return set(self.run("dpkg-query", "--show", "--showformat=${Package} ").split())


@contextmanager
def new_root(path):
    assert os.geteuid() == 0, "debootstrap needs root"
    path.chmod(0o755)
    try:
        run(
            "/usr/sbin/debootstrap",
            "--variant=minbase",
            os.environ.get("SUITE", "bookworm"),
            path,
            *_mirror(),
        )
        ways_out = re.findall(r"(?im)^Acquire::(?:\S*Proxy|Check-)\S* .*\n", run("apt-config", "dump"))
        (path / "etc/apt/apt.conf.d/90-from-outside").write_text("".join(ways_out))
        root = Root(path)
        root.run("apt-get", "update")
        yield root
    finally:
        shutil.rmtree(path)


def _mirror():
    """Empty, which leaves it to debootstrap, on a machine that has no Debian source."""
    if "MIRROR" in os.environ:
        return [os.environ["MIRROR"]]
    return run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[:1]
