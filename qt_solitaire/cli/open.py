"""The `open` command, run by a double click. Nobody sees stderr then, so the window reads the file."""

import os
from argparse import Namespace

from qt_solitaire.app.request import Request
from qt_solitaire.cli.table import open_table


def run(args: Namespace) -> int:
    # The path is made absolute because a running window has another working folder.
    return open_table(Request(file=args.file and os.path.abspath(args.file)), args.data_dir)
