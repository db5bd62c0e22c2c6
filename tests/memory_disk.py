"""Prints a folder in memory for temporary files, if there is one. Syncs to a disk keep the cores idle."""

import os

FOLDER, ROOM = "/dev/shm", 2**31

if __name__ == "__main__" and os.access(FOLDER, os.W_OK):
    disk = os.statvfs(FOLDER)
    if disk.f_bavail * disk.f_frsize > ROOM and not disk.f_flag & os.ST_NOEXEC:
        print(FOLDER)
