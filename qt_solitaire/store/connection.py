"""The type of every connection that the store opens."""

import sqlite3

from qt_solitaire.rules.catalogue import Catalogue


class Connection(sqlite3.Connection):
    catalogue: Catalogue
    """The games that this release knows. Rows of other games are kept but not interpreted."""
