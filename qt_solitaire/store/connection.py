"""The type of every connection that the store opens."""

import sqlite3

from qt_solitaire.rules.catalogue import Catalogue


class Connection(sqlite3.Connection):
    catalogue: Catalogue
    """The games whose rows can be read. Those of a later release's games are only carried along."""
