"""One style sheet, from the table's palette."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from qt_solitaire.table.art.contrast import mix, readable
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.art.icons import icon


def label(text: str = "", role: str = "", scale: float = 1.0, bold: bool = False) -> QLabel:
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setObjectName(role)
    if scale != 1 or bold:
        font = widget.font()
        font.setPointSizeF(font.pointSizeF() * scale if font.pointSizeF() > 0 else 10 * scale)
        font.setBold(bold)
        widget.setFont(font)
    return widget


def emblem(widget: QWidget, icon_name: str, palette: TablePalette, lines: float) -> QPixmap:
    side = round(widget.fontMetrics().height() * lines * widget.devicePixelRatioF())
    pixmap = icon(icon_name, palette.highlight).pixmap(QSize(side, side), 1.0)
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF())
    return pixmap


def tones(palette: TablePalette) -> dict[str, QColor]:
    """The colours for a win and a review's findings, each adjusted to be readable as text on the panel."""
    colours = ("#c8281e", "#b35a00", "#1560c0") if palette.is_pale else ("#ff7566", "#ffb05c", "#8fd4ff")
    wishes = dict(zip(("mistake", "inaccuracy", "luck"), map(QColor, colours), strict=True))
    wishes["winning"] = palette.highlight
    return {tone: readable(wish, palette.panel_text, palette.panel, 4.5) for tone, wish in wishes.items()}


def style_sheet(palette: TablePalette) -> str:
    def tint(share: float) -> str:
        return mix(palette.panel, palette.panel_text, share).name()

    panel, text, accent = palette.panel.name(), palette.panel_text.name(), palette.accent.name()
    alarm = tones(palette)["mistake"].name()
    edge = tint(0.2 if palette.line_weight == 1 else 0.9)
    filled_tags = " ".join(
        f'QLabel#tag[tone="{tone}"] {{ background: {fill.name()}; border: none; color: {panel}; }}'
        for tone, fill in tones(palette).items()
    )
    return f"""
        #strip, QMenuBar {{ background: {panel}; color: {text}; border: none; }}
        QMenuBar::item {{ background: transparent; padding: 3px 10px; border-radius: 4px; }}
        QMenuBar::item:selected {{ background: {tint(0.16)}; }}
        #card {{ background: {panel}; border: 1px solid {edge}; border-radius: 12px; }}
        #rise {{ background: {panel}; border: none; border-top: 1px solid {edge}; }}
        #ending {{ background: {panel}; border: none; border-top: 2px solid {palette.highlight.name()}; }}
        #notice {{ border: none; }}
        #notice[ruled="true"] {{ border-left: 3px solid {palette.highlight.name()}; }}
        QLabel#tag {{ border: 1px solid {tint(0.6)}; border-radius: 8px; padding: 2px 5px; }}
        {filled_tags}
        #tile {{ background: {tint(0.07)}; border: 2px solid transparent; border-radius: 10px; }}
        #tile:hover {{ background: {tint(0.14)}; }}
        #tile[chosen="true"] {{ background: {tint(0.14)}; border-color: {accent}; }}
        #tile:focus {{ border-color: {palette.focus.name()}; }}
        #notice QPushButton {{ padding: 3px 12px; }}
        #notice QToolButton {{ padding: 1px; }}
        QLabel {{ color: {text}; background: transparent; }}
        QToolTip {{ color: {text}; background: {panel}; border: 1px solid {tint(0.4)}; padding: 3px; }}
        QLabel#quiet {{ color: {tint(0.76)}; }}
        QLabel#accent {{ color: {palette.highlight.name()}; }}
        QToolButton, QPushButton {{
            color: {text}; background: transparent; border: 2px solid transparent; border-radius: 8px;
            padding: 4px; outline: none;
        }}
        QPushButton {{ background: {tint(0.13)}; padding: 5px 12px; }}
        QToolButton:hover, QPushButton:hover {{ background: {tint(0.2)}; }}
        QToolButton:pressed, QPushButton:pressed {{ background: {tint(0.28)}; }}
        QToolButton:disabled, QPushButton:disabled {{ color: {tint(0.42)}; }}
        QToolButton::menu-indicator {{ image: none; }}
        QPushButton#primary:enabled {{ background: {accent}; color: {palette.accent_text.name()}; }}
        QPushButton#primary:hover {{ background: {mix(palette.accent, QColor("white"), 0.2).name()}; }}
        QPushButton#flag {{ background: {alarm}; color: {panel}; padding: 2px 10px; }}
        QToolButton:focus, QPushButton:focus {{ border-color: {palette.focus.name()}; }}
        QProgressBar {{ background: {tint(0.2)}; border: none; border-radius: 3px; max-height: 6px; }}
        QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
        QSlider {{ min-height: 30px; }}
        QSlider::groove {{ height: 6px; background: {tint(0.28)}; border-radius: 3px; }}
        QSlider::sub-page {{ background: {accent}; border-radius: 3px; }}
        QSlider::handle {{ background: {text}; width: 16px; margin: -5px 0; border-radius: 8px; }}
        QSlider::handle:focus {{ background: {palette.focus.name()}; }}
    """
