"""The line icons, on a grid of 24, and the application's icon."""

from qt_solitaire.table.art.inks import BLACK, RED
from qt_solitaire.table.art.paper import PAPER
from resources.generators.art.geometry import around, box, circle, place, polar, polyline, symmetric, warp
from resources.generators.art.suits import HEARTS, SPADES, sign
from resources.generators.art.svg import document, fill, glow, group, line

_MIDDLE = 12 + 12j
_RING = circle(_MIDDLE, 9)
_UNDO = (
    "M8.500 4.500L4 9L8.500 13.500M4 9H14.500C17.500 9 20 11.500 20 14.500C20 17.500 17.500 20 14.500 20H10"
)
_STEP = "M9 5.500L15.500 12L9 18.500"
_LAST = "M6.500 5.500L13 12L6.500 18.500M18 5.500V18.500"
_SPEAKER = "M3 9.500H6.500L11.500 5V19L6.500 14.500H3Z"
_TURN = "M4 12C4 16.400 7.600 20 12 20C16.400 20 20 16.400 20 12C20 7.600 16.400 4 12 4C9 4 6.500 5.500 4.500 8.500M4 4V9H9"
_QUESTION = "M9.300 9.600C9.300 6.200 14.700 6.200 14.700 9.600C14.700 11.600 12 11.500 12 13.500" + circle(
    12 + 16.7j, 0.2
)
_COG = ((6.9, -17), (9.4, -10), (9.4, 10), (6.9, 17))


def _mirrored(path: str) -> str:
    return warp(path, lambda point: 24 - point.conjugate())


_LINES = {
    "new": box(5, 3, 19, 21, 2.5) + "M12 8.500V15.500M8.500 12H15.500",
    "games": around(box(2, 2, 8, 8, 1.5), 4, _MIDDLE),
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "hint": place(symmetric("M0 3C7 3 8.500 10.500 4.500 14C3.500 15 3 15.800 3 17L0 17"), 12) + "M10 21H14",
    "pause": box(6, 5, 10, 19, 1) + box(14, 5, 18, 19, 1),
    "play": "M7 4.500L19.500 12L7 19.500Z",
    "step-forward": _STEP,
    "step-back": _mirrored(_STEP),
    "first": _mirrored(_LAST),
    "last": _LAST,
    "finish": "M5 4H19M6.500 14L12 8.500L17.500 14M6.500 20L12 14.500L17.500 20",
    "fullscreen": around("M3 8H6.500Q8 8 8 6.500V3", 4, _MIDDLE),
    "leave-fullscreen": around("M3 8V4.500Q3 3 4.500 3H8", 4, _MIDDLE),
    "sound": _SPEAKER + "M15.200 9Q17.500 12 15.200 15M18.300 6Q23.300 12 18.300 18",
    "mute": _SPEAKER + "M16 9.500L21 14.500M21 9.500L16 14.500",
    "settings": circle(_MIDDLE, 2.8)
    + polyline((_MIDDLE + polar(r, tooth * 60 + 30 + a) for tooth in range(6) for r, a in _COG), closed=True),
    "statistics": "M4 20H20M7 16V11M12 16V4M17 16V8",
    "help": _RING + _QUESTION,
    "menu": "M4 6H20M4 12H20M4 18H20",
    "restart": _TURN,
    "redeal": around("M-7.800 -1.500C-6.500 -9 4 -11 7.500 -3.500M8 -8V-3H3", 2, _MIDDLE),
    "spent": _RING + "M5.700 5.700L18.300 18.300",
    "calendar": box(4, 5, 20, 21, 2.5) + "M4 10H20M8 3V6.500M16 3V6.500" + box(8, 14, 10, 16),
    "rewind": "M11 6.500V17.500L3 12ZM21 6.500V17.500L13 12Z",
    "winnable": _RING + "M8 12.300L11 15.200L16.200 9.200",
    "lost": _RING + "M9 9L15 15M15 9L9 15",
    "unsure": around("M-2.300 -8.700Q0 -9.300 2.300 -8.700", 8, _MIDDLE) + _QUESTION,
    "trophy": "M7 4H17V10C17 16.500 7 16.500 7 10ZM12 15V20M8 20H16"
    "M7 6H3.500C3.500 10 4.500 11.500 7.200 12M17 6H20.500C20.500 10 19.500 11.500 16.800 12",
    "close": "M6 6L18 18M18 6L6 18",
}


def _app_card(suit: int, ink: str, at: complex, turn: float, sign_at: complex, sign_height: float) -> str:
    shadows = (fill(box(-54 - s, -73 - s, 54 + s, 79 + s, 12 + s), "#03200f", 0.1) for s in (1, 3, 5))
    card = fill(box(-54, -76, 54, 76, 12), PAPER)
    return group(*shadows, card, fill(sign(suit, sign_at, sign_height), ink), at=at, turn=turn)


def _app() -> str:
    return document(
        glow("felt", 128 + 70j, 210, "#2a9c60", "#0d4d2d"),
        fill(box(8, 8, 248, 248, 52), "url(#felt)"),
        line(box(17, 17, 239, 239, 43), "#f2c75c", 2.5, 0.75),
        _app_card(HEARTS, RED, 100 + 126j, -14, -22 - 40j, 44),
        _app_card(SPADES, BLACK, 153 + 132j, 10, 0, 88),
        width=256,
        height=256,
    )


def icons() -> dict[str, str]:
    drawn = {name: document(line(path, "#000", 1.9), width=24, height=24) for name, path in _LINES.items()}
    return {**drawn, "app": _app()}
