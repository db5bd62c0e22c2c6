"""The line icons, on a grid of 24, and the application's icon."""

from qt_solitaire.table.art.inks import BLACK, RED
from qt_solitaire.table.art.paper import PAPER
from resources.generators.art.geometry import (
    around,
    box,
    circle,
    place,
    polar,
    polyline,
    star,
    symmetric,
    warp,
)
from resources.generators.art.suits import HEARTS, SPADES, sign
from resources.generators.art.svg import document, fill, glow, group, line

_MIDDLE = 12 + 12j
_RING = circle(_MIDDLE, 9)
_UNDO = "M8.5 4.5L4 9L8.5 13.5M4 9H14.5C17.5 9 20 11.5 20 14.5C20 17.5 17.5 20 14.5 20H10"
_STEP = "M9 5.5L15.5 12L9 18.5"
_TO_POINT = "M3.5 12H14M10 7.5L14.5 12L10 16.5" + circle(19.5 + 12j, 1.3)
_LAST = "M6.5 5.5L13 12L6.5 18.5M18 5.5V18.5"
_SPEAKER = "M3 9.5H6.5L11.5 5V19L6.5 14.5H3Z"
_TURN = "M4 12C4 16.4 7.6 20 12 20C16.4 20 20 16.4 20 12C20 7.6 16.4 4 12 4C9 4 6.5 5.5 4.5 8.5M4 4V9H9"
_QUESTION = "M9.3 9.6C9.3 6.2 14.7 6.2 14.7 9.6C14.7 11.6 12 11.5 12 13.5" + "M12 16.6V16.8"
_STAR = star(12 + 12.8j, 9.6, 4.7, 5)
_COG = ((6.9, -17), (9.4, -10), (9.4, 10), (6.9, 17))


def _mirrored(path: str) -> str:
    return warp(path, lambda point: 24 - point.conjugate())


_LINES = {
    "new": box(5, 3, 19, 21, 2.5) + "M12 8.5V15.5M8.5 12H15.5",
    "games": around(box(2, 2, 8, 8, 1.5), 4, _MIDDLE),
    "cards": box(9, 4, 20.5, 20.5, 2) + "M5.8 6.2L4.2 6.7Q2.6 7.2 3.1 8.8L6 18.4"
    "M14.75 9L17 12.25L14.75 15.5L12.5 12.25Z",
    "table": "M2.5 8C2.5 2.7 21.5 2.7 21.5 8C21.5 13.3 2.5 13.3 2.5 8Z"
    "M6.5 11.5L5 19M17.5 11.5L19 19M12 12V21",
    "keyboard": box(2.5, 6, 21.5, 18, 2) + "M6.5 10H7M10.1 10H10.6M13.4 10H13.9M17 10H17.5M8 14.5H16",
    "themes": "M12 3C6.5 3 3 7 3 12C3 17 7 21 11.5 21"
    "C15 21 12.5 16 15.5 15.5H17.5Q21 15.5 21 11.5C21 6.5 17 3 12 3Z"
    + "".join(circle(at, 0.5) for at in (7.5 + 12.5j, 9 + 8j, 13.5 + 7j, 17 + 10.5j)),
    "language": _RING + "M3 12H21M12 3C6.7 8 6.7 16 12 21C17.3 16 17.3 8 12 3",
    "move": box(3, 4, 13, 20, 2) + "M9 12H21.5M17.5 8L21.5 12L17.5 16",
    "mouse": box(6, 3, 18, 21, 6) + "M12 7V10.5",
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "hint": place(symmetric("M0 3C7 3 8.5 10.5 4.5 14C3.5 15 3 15.8 3 17L0 17"), 12) + "M10 21H14",
    "pause": box(6, 5, 10, 19, 1) + box(14, 5, 18, 19, 1),
    "play": "M7 4.5L19.5 12L7 19.5Z",
    "step-forward": _STEP,
    "step-back": _mirrored(_STEP),
    "turn-forward": _TO_POINT,
    "turn-back": _mirrored(_TO_POINT),
    "first": _mirrored(_LAST),
    "last": _LAST,
    "finish": "M5 4H19M6.5 14L12 8.5L17.5 14M6.5 20L12 14.5L17.5 20",
    "fullscreen": around("M3 8H6.5Q8 8 8 6.5V3", 4, _MIDDLE),
    "leave-fullscreen": around("M3 8V4.5Q3 3 4.5 3H8", 4, _MIDDLE),
    "sound": _SPEAKER + "M15.2 9Q17.5 12 15.2 15M18.3 6Q23.3 12 18.3 18",
    "mute": _SPEAKER + "M16 9.5L21 14.5M21 9.5L16 14.5",
    "settings": circle(_MIDDLE, 2.8)
    + polyline((_MIDDLE + polar(r, tooth * 60 + 30 + a) for tooth in range(6) for r, a in _COG), closed=True),
    "statistics": "M4 20H20M7 16V11M12 16V4M17 16V8",
    "help": _RING + _QUESTION,
    "menu": "M4 6H20M4 12H20M4 18H20",
    "restart": _TURN,
    "redeal": around("M-7.8 -1.5C-6.5 -9 4 -11 7.5 -3.5M8 -8V-3H3", 2, _MIDDLE),
    "spent": _RING + "M5.7 5.7L18.3 18.3",
    "calendar": box(4, 5, 20, 21, 2.5) + "M4 10H20M8 3V6.5M16 3V6.5" + box(8, 14, 10, 16),
    "rewind": "M11 6.5V17.5L3 12ZM21 6.5V17.5L13 12Z",
    "winnable": _RING + "M8 12.3L11 15.2L16.2 9.2",
    "lost": _RING + "M9 9L15 15M15 9L9 15",
    "unsure": around("M-2.3 -8.7Q0 -9.3 2.3 -8.7", 8, _MIDDLE) + _QUESTION,
    "trophy": "M7 4H17V10C17 16.5 7 16.5 7 10ZM12 15V20M8 20H16"
    "M7 6H3.5C3.5 10 4.5 11.5 7.2 12M17 6H20.5C20.5 10 19.5 11.5 16.8 12",
    "search": circle(10.5 + 10.5j, 6.5) + "M15.3 15.3L20 20",
    "star": _STAR,
    "close": "M6 6L18 18M18 6L6 18",
    "coach": "M2.5 9.5L12 5L21.5 9.5L12 14ZM6.5 11.8V16C9 19 15 19 17.5 16V11.8M21.5 9.5V15",
    "medal": circle(12 + 15j, 5.8) + "M9 10L5.5 3H9.8L12 7.6L14.2 3H18.5L15 10" + circle(12 + 15j, 1.6),
    "flame": "M12.5 3C13 7.5 18.5 9.5 18.5 14.5C18.5 18.3 15.6 21 12 21C8.4 21 5.5 18.3 5.5 14.7"
    "C5.5 12.6 6.5 11 7.7 9.8C8.1 11.2 8.8 12 9.7 12.3C9 8.5 10 5.3 12.5 3Z",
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


def control_signs(ink: str) -> dict[str, str]:
    """For style sheets, which cannot tint a picture."""
    signs = {
        "chevron": line("M6 9.5L12 15.5L18 9.5", ink, 2.4),
        "chevron-up": line("M6 14.5L12 8.5L18 14.5", ink, 2.4),
        "ticked": line("M5 12.5L10 17.5L19 7", ink, 2.6),
        "unticked": line(box(5, 5, 19, 19, 3.5), ink, 1.6, 0.5),
    }
    return {name: document(drawing, width=24, height=24) for name, drawing in signs.items()}


def icons() -> dict[str, str]:
    drawn = {name: document(line(path, "#000", 1.9), width=24, height=24) for name, path in _LINES.items()}
    starred = document(line(_STAR, "#000", 1.9, inside="#000"), width=24, height=24)
    return {**drawn, "starred": starred, "app": _app()}
