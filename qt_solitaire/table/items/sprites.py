"""Card pixmaps of one size, drawn when first needed. Shadows are baked in: a live effect is far too slow."""

import math
from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from qt_solitaire.caches import read_cache, write_cache
from qt_solitaire.table.geometry.layout import Geometry
from qt_solitaire.table.skin import Skin

BACK = -1
_MOST_TOPS_KEPT = 160
_MOST_BYTES_CACHED = 16_000_000


def soft_shadow(size: QSize, spread: int, corner: float, darkness: int) -> QImage:
    """A blurred rounded rectangle, `spread` pixels larger on every side."""
    image = QImage(size + QSize(2 * spread, 2 * spread), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    layers = min(2 * spread, 12)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for layer in range(layers):
            share = (layer + 0.5) / layers
            inset = 2 * spread * share
            painter.setBrush(QColor(0, 0, 0, round(2 * darkness / layers * math.sin(math.pi * share) ** 2)))
            radius = corner + max(0.0, spread - inset / 2)
            painter.drawRoundedRect(
                QRectF(image.rect()).adjusted(inset, inset, -inset, -inset), radius, radius
            )
    return image


class Sprites:
    def __init__(self, skin: Skin, table: Geometry) -> None:
        self._deck, self._back = skin.deck, skin.back
        self._ratio = table.frame.pixel_ratio
        self._size = QSize(round(table.card_width * self._ratio), round(table.card_height * self._ratio))
        spread = max(2, round(self._size.width() * 0.035))
        drop = spread // 2
        self._corner = QPoint(spread, spread - drop)
        self._shadow = soft_shadow(self._size, spread, skin.deck.corner * self._size.width(), 130)
        self._cache = skin.card_cache
        self._pixmaps = self._read_cache()
        self._cached = set(self._pixmaps)
        self._tops: dict[tuple[int, int, bool], QPixmap] = {}
        self.width = table.card_width
        self.offset = -self._corner.toPointF() / self._ratio
        """From a card's corner to its pixmap's."""

    def suit(self, skin: Skin, table: Geometry) -> bool:
        wanted = (skin.deck, skin.back, table.card_width, table.frame.pixel_ratio)
        return wanted == (self._deck, self._back, self.width, self._ratio)

    def pixmap(self, face: int, dimmed: bool = False) -> QPixmap:
        if (face, dimmed) not in self._pixmaps:
            card = self._back.image(self._size) if face == BACK else self._deck.face(face, self._size)
            image = self._shadow.copy()
            with QPainter(image) as painter:
                painter.drawImage(self._corner, card)
            self._pixmaps[face, dimmed] = self._finished(image, dimmed)
        return self._pixmaps[face, dimmed]

    def catch_up_with(self, other: "Sprites") -> bool:
        """Draws one of the pixmaps that only the other has. Returns whether there was one."""
        missing = next((key for key in other._pixmaps if key not in self._pixmaps), None)
        if missing:
            self.pixmap(*missing)
        return missing is not None

    def short_top(self, face: int, share: float, dimmed: bool) -> QPixmap:
        """The top of a card, with an index that fits this share of its height."""
        strip = round(share * self._size.height())
        return self._kept_top(
            (face, strip, dimmed),
            lambda: self._finished(self._deck.short_top(face, self._size, strip), dimmed),
        )

    def top_of_back(self, share: float) -> QPixmap:
        """Enough of it for a card that shows this share of its height, and round the next card's corners."""
        rows = self._corner.y() + math.ceil(
            share * self._size.height() + self._deck.corner * self._size.width()
        )
        return self._kept_top(
            (BACK, rows, False), lambda: self.pixmap(BACK).copy(0, 0, self._shadow.width(), rows)
        )

    def write_cache(self, wanted: Iterable[tuple[int, bool]]) -> None:
        """Keeps these faces, each dimmed or not, so that the next launch need not draw them."""
        kept = sorted(set(wanted))[: _MOST_BYTES_CACHED // self._shadow.sizeInBytes()]
        if self._cache and not self._cached.issuperset(kept):
            images = {key: self.pixmap(*key).toImage().convertToFormat(self._shadow.format()) for key in kept}
            pixels = {key: bytes(image.constBits()) for key, image in images.items()}
            write_cache(self._cache.path, self._cache_key(self._cache.art), pixels)

    def _read_cache(self) -> dict[tuple[int, bool], QPixmap]:
        cached = read_cache(self._cache.path, self._cache_key(self._cache.art)) if self._cache else {}
        like = self._shadow
        return {
            key: self._finished(QImage(pixels, like.width(), like.height(), like.format()).copy(), False)
            for key, pixels in cached.items()
            if isinstance(pixels, bytes) and len(pixels) == like.sizeInBytes()
        }

    def _cache_key(self, art: str) -> bytes:
        return f"{art} {self._size.width()}x{self._size.height()}".encode()

    def _kept_top(self, key: tuple[int, int, bool], draw: Callable[[], QPixmap]) -> QPixmap:
        if key not in self._tops:
            if len(self._tops) >= _MOST_TOPS_KEPT:
                del self._tops[next(iter(self._tops))]
            self._tops[key] = draw()
        return self._tops[key]

    def _finished(self, image: QImage, dimmed: bool) -> QPixmap:
        if dimmed:
            with QPainter(image) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(image.rect(), self._deck.shade)
        image.setDevicePixelRatio(self._ratio)
        return QPixmap.fromImage(image)
