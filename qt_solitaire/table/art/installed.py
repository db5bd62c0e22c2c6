"""Finds and reads the SVG decks of KDE and GNOME."""

import zlib
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QStandardPaths
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.files import MEGABYTE, quiet_qt, read_limited
from qt_solitaire.table.art.paper import Print, print_card

MAX_FILE_MB = 16
MAX_UNPACKED_MB = 32
_ASPECTS = (1.0, 2.0)
_COLUMNS, _ROWS, _CELL_OF_BACK = 13, 5, 54
"""A GNOME deck is a grid, with a row for each suit."""
_SUITS = ("club", "diamond", "heart", "spade")
_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
KDE_IDS = tuple(f"{rank}_{suit}" for suit in _SUITS for rank in _RANKS)
GNOME_IDS = tuple(f"{suit}_{rank}" for suit in _SUITS for rank in _RANKS)


def _title(name: str) -> str:
    return name.removeprefix("svg-").replace("-", " ").replace("_", " ").title()


def _drawings(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(path for path in folder.glob(pattern) if path.suffix in (".svg", ".svgz"))
    except OSError:
        return []


def installed_decks() -> list[tuple[str, str]]:
    """The path and label of each deck. The player's own copy hides the system's."""
    paths: dict[str, str] = {}
    for folder in map(
        Path, QStandardPaths.standardLocations(QStandardPaths.StandardLocation.GenericDataLocation)
    ):
        for path in _drawings(folder, "carddecks/*/*"):
            paths.setdefault(tr("{name} (KDE)", name=_title(path.parent.name)), str(path))
        for path in _drawings(folder, "aisleriot/cards/*"):
            paths.setdefault(tr("{name} (GNOME)", name=_title(path.stem)), str(path))
    return [(paths[label], label) for label in sorted(paths)]


def _unpacked(path: Path) -> bytes:
    data = read_limited(path, MAX_FILE_MB)
    # Qt would unpack a second layer itself, without a limit.
    for _ in range(2):
        if not data.startswith(b"\x1f\x8b"):
            return data
        unpacker = zlib.decompressobj(16 + zlib.MAX_WBITS)
        try:
            data = unpacker.decompress(data, MAX_UNPACKED_MB * MEGABYTE + 1)
        except zlib.error:
            break
        if len(data) > MAX_UNPACKED_MB * MEGABYTE:
            raise ArtError(
                tr(
                    "{file} is too large: it unpacks to more than {limit} MB.",
                    file=path,
                    limit=MAX_UNPACKED_MB,
                )
            )
        if not unpacker.eof:
            break
    raise ArtError(tr("{file} is damaged and cannot be unpacked.", file=path))


class DeckFile:
    """One drawing that holds all 52 faces as named elements."""

    def __init__(self, path: Path) -> None:
        source = _unpacked(path)
        if b"<symbol" in source or b"<clipPath" in source:
            # Few decks need the XML parser, so start-up does not pay for it.
            from qt_solitaire.table.art.plain_svg import for_qt

            source = for_qt(source)
        with quiet_qt():
            self._drawing = QSvgRenderer(source)
            if not self._drawing.isValid():
                raise ArtError(tr("{file} is not an SVG drawing that can be read.", file=path))
            self._ids = max(KDE_IDS, GNOME_IDS, key=lambda ids: sum(map(self._drawing.elementExists, ids)))
            missing = [name for name in self._ids if not self._drawing.elementExists(name)]
            if len(missing) == len(self._ids):
                raise ArtError(tr("{file} is not a KDE or GNOME deck: it holds no cards.", file=path))
            if missing:
                raise ArtError(tr("{file} is not a whole deck: it lacks {card}.", file=path, card=missing[0]))
            card = self._places(self._ids[1], 1)[1]
        self.aspect = card.height() / card.width() if card.width() > 0 else 0.0
        if not _ASPECTS[0] <= self.aspect <= _ASPECTS[1]:
            raise ArtError(tr("The cards in {file} do not have the shape of playing cards.", file=path))
        if any(self._is_blank(suit * 13 + 1) for suit in range(4)):
            raise ArtError(tr("The cards in {file} come out blank when drawn.", file=path))

    def _is_blank(self, face: int) -> bool:
        image = print_card(QSize(40, 56), 0, self.face(face))
        return len({image.pixel(x, y) for x in range(4, 36, 2) for y in range(4, 52, 2)}) == 1

    def face(self, face: int) -> Print:
        return self._element(self._ids[face], face)

    def back(self) -> Print | None:
        return self._element("back", _CELL_OF_BACK) if self._drawing.elementExists("back") else None

    def _element(self, name: str, cell: int) -> Print:
        def artwork(painter: QPainter, area: QRectF) -> None:
            with quiet_qt():
                bounds, card = self._places(name, cell)
                if not card.isEmpty():
                    fit = QTransform.fromScale(area.width() / card.width(), area.height() / card.height())
                    target = fit.mapRect(bounds.translated(-card.topLeft())).translated(area.topLeft())
                    self._drawing.render(painter, name, target)

        return artwork

    def _places(self, name: str, cell: int) -> tuple[QRectF, QRectF]:
        """The bounds of all that the element draws, and of the card among that.

        The former include parts that the deck clips, which may stick out of the card.
        """
        bounds = self._drawing.transformForElement(name).mapRect(self._drawing.boundsOnElement(name))
        sheet = self._drawing.viewBoxF()
        width, height = sheet.width() / _COLUMNS, sheet.height() / _ROWS
        row, column = divmod(cell, _COLUMNS)
        inside = bounds & QRectF(sheet.left() + column * width, sheet.top() + row * height, width, height)
        fills_cell = inside.width() > 0.9 * width and inside.height() > 0.9 * height
        return bounds, inside if self._ids is GNOME_IDS and fills_cell else bounds
