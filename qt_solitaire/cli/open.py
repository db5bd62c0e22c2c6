"""What a double click runs. Nobody sees its standard error, so the window reads the file."""

import os
from argparse import Namespace

from qt_solitaire.app.request import Request
from qt_solitaire.cli.table import open_table


def run(args: Namespace) -> int:
    # A window that is open already has another working folder.
    return open_table(Request(file=args.file and os.path.abspath(args.file)), args.data_dir)
