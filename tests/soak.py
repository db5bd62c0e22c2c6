"""`make soak` sets SOAK=1 and runs the long version of each test that has one."""

import os

SOAKING = os.environ.get("SOAK") == "1"


def scaled(quick, long):
    """`long` under `make soak`, otherwise `quick`."""
    return long if SOAKING else quick
