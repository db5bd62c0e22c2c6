"""A KDE or GNOME deck, fitted to the table's needs."""

from pathlib import Path

from qt_solitaire.assets import asset
from qt_solitaire.table.art.corner_index import ranks_without_index, with_corner_index
from qt_solitaire.table.art.deck import Deck, face_file
from qt_solitaire.table.art.installed import DeckFile
from qt_solitaire.table.art.paper import Print


class InstalledDeck(Deck):
    # Most of them set the suit under the rank, in the corner.
    top_strip = 0.27
    left_strip = 0.24

    def __init__(self, path: Path) -> None:
        self._file = DeckFile(path)
        self.aspect = self._file.aspect
        self.own_back = self._file.back()
        self._ranks_without_index = ranks_without_index(self._file.face)

    def _artwork(self, face: int) -> Print:
        if face % 13 not in self._ranks_without_index:
            return self._file.face(face)
        return with_corner_index(self._file.face(face), asset(face_file("classic", face)).read_bytes())
