"""Derives the light and dark palettes of menus and dialogs from the table's colours."""

from PySide6.QtGui import QColor, QPalette

from qt_solitaire.table.art.contrast import luminance, mix, readable
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.art.paper import PAPER
from qt_solitaire.window.widgets.style import palette_colours

_Role = QPalette.ColorRole
_GOLD, _PARCHMENT, _INK_BLUE = "#f2c75c", "#f3eee1", "#0033a0"
_NIGHT_RATIO = 14.5
"""The least contrast ratio of white against a dark window, whatever its hue."""
_ACCENT_RATIO = 6.0


def dialog_palette(table: TablePalette, dark: bool) -> QPalette:
    window, text, base, highlight = _night(table) if dark else _day(table)
    palette = QPalette(window)
    roles = {_Role.Window: window, _Role.WindowText: text, _Role.Base: base, _Role.Highlight: highlight}
    for role, colour in roles.items():
        palette.setColor(role, colour)
    _complete(palette)
    return palette


def _shade(colour: QColor, saturation: float, lightness: float) -> QColor:
    """The colour's hue at this lightness, with at most this saturation."""
    return QColor.fromHslF(colour.hslHueF(), min(colour.hslSaturationF(), saturation), lightness).toRgb()


def _night(table: TablePalette) -> tuple[QColor, QColor, QColor, QColor]:
    black, white = QColor("black"), QColor("white")
    if table.high_contrast:
        return black, white, black, table.accent
    window = readable(_shade(table.base, 0.42, 0.125), black, white, _NIGHT_RATIO)
    return window, mix(window, QColor(PAPER), 0.95), mix(window, black, 0.25), QColor(_GOLD)


def _day(table: TablePalette) -> tuple[QColor, QColor, QColor, QColor]:
    black, white, paper = QColor("black"), QColor("white"), QColor(PAPER)
    if table.high_contrast:
        return white, black, white, QColor(_INK_BLUE)
    # Use the darker of the felt and its accent, since a pale felt would not show on a light window.
    cloth = min(table.base, table.accent, key=luminance)
    return QColor(_PARCHMENT), _shade(cloth, 0.3, 0.11), paper, readable(cloth, black, paper, _ACCENT_RATIO)


def _complete(palette: QPalette) -> None:
    """Fills in the roles that only Qt's own widgets use, such as its file and colour dialogs."""
    scheme = palette_colours(palette)
    for role, colour in {
        _Role.Text: scheme.text,
        _Role.ButtonText: scheme.text,
        _Role.Button: scheme.control,
        _Role.AlternateBase: mix(palette.base().color(), scheme.text, 0.04),
        _Role.PlaceholderText: scheme.muted,
        _Role.HighlightedText: scheme.accent_text,
        _Role.Accent: scheme.accent,
        _Role.Link: scheme.accent,
        _Role.LinkVisited: scheme.accent,
        _Role.ToolTipBase: scheme.panel,
        _Role.ToolTipText: scheme.text,
    }.items():
        palette.setColor(role, colour)
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, mix(scheme.panel, scheme.text, 0.45))
