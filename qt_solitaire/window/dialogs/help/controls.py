"""What the mouse, a finger and the keys do."""

from PySide6.QtGui import QKeySequence

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules


def gestures() -> list[tuple[str, str]]:
    return [
        (tr("Drag"), tr("Moves a card, and the cards on it, to the pile where you let go.")),
        (tr("Click a card"), tr("Sends it to a foundation if it can go, and otherwise to the best column.")),
        (tr("Click the stock"), tr("Draws, or turns the waste over when the stock is empty.")),
        (tr("Right button or long press"), tr("Shows the whole of a covered face-up card.")),
        (
            tr("Pick, then place"),
            tr("Turn this on in Settings to move without dragging: click a card, then its new place."),
        ),
    ]


def _native(*keys: str) -> str:
    return ", ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


def keys(rules: Rules) -> list[tuple[str, str]]:
    return [
        ("←, ↑, ↓, →", tr("Go between piles and along a column")),
        (tr("Space"), tr("Pick up or put down")),
        (tr("Enter"), tr("Move the card as a click would")),
        (tr("Esc"), tr("Cancel")),
        ("1–9, 0" if rules.columns.count > 9 else f"1–{rules.columns.count}", tr("Go to a column")),
        ("W", tr("Go to the waste")),
        ("F", tr("Go to the foundations")),
        ("D", tr("Draw")),
        (_native("U", "Ctrl+Z"), tr("Undo")),
        (_native("R", "Ctrl+Y"), tr("Redo")),
        ("H", tr("Hint")),
        ("A", tr("Auto-complete")),
        ("S", tr("Send safe cards up")),
        ("P", tr("Pause")),
        ("M", tr("Mute")),
        ("T", tr("Read the table")),
        ("C", tr("Can I still win?")),
        ("B", tr("Rewind")),
        ("F11", tr("Full screen")),
        (_native("Ctrl+N"), tr("New deal")),
        ("F1", tr("How to play")),
    ]
