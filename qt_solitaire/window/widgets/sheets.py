"""The style sheets of Qt's own controls in dialogs."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QWidget

from qt_solitaire.assets import asset
from qt_solitaire.table.art.contrast import contrast, mix
from qt_solitaire.window.widgets.style import (
    RADIUS,
    RING,
    Colours,
    colours_from,
    em,
    palette_colours,
    palette_key,
)

_CORNER = 6
_PADDING = 5
_DISABLED_OPACITY = 0.45


def control_height(widget: QWidget) -> int:
    return em(widget, 1) + 2 * (_PADDING + 1 + RING)


def push_button(widget: QWidget, primary: bool) -> str:
    # The width comes from the button's size hint, so that a narrow one has room for its arrow.
    box = _box(widget, "QPushButton", _CORNER, 0, 0)
    return box + _fill(widget, "QPushButton", primary) + _ring(widget, "QPushButton", _CORNER)


def radio_button(widget: QWidget) -> str:
    radius, side = control_height(widget) // 2 - RING, em(widget, 0.75)
    return (
        _box(widget, "QRadioButton", radius, side, side)
        + "QRadioButton { spacing: 0; } QRadioButton::indicator { width: 0; height: 0; image: none; }"
        + _fill(widget, "QRadioButton:!checked", False)
        + _fill(widget, "QRadioButton:checked", True)
        + _ring(widget, "QRadioButton:checked", radius)
    )


def combo_box(widget: QWidget) -> str:
    scheme = _scheme(widget)
    return (
        _box(widget, "QComboBox", _CORNER, em(widget, 0.6), 0)
        + _fill(widget, "QComboBox", False)
        + _ring(widget, "QComboBox", _CORNER)
        + f"""
        QComboBox {{ combobox-popup: 0; max-height: {em(widget, 1)}px; }}
        QComboBox::drop-down {{ border: none; width: {em(widget, 1.8)}px; }}
        QComboBox::down-arrow {{
            image: {_sign("chevron", scheme.control)}; width: {em(widget, 1)}px; height: {em(widget, 1)}px;
        }}
        QAbstractItemView {{
            background: {scheme.panel.name()}; color: {scheme.text.name()};
            border: 1px solid {scheme.muted.name()}; padding: 2px; outline: none;
        }}
        QScrollBar {{ width: 10px; background: {scheme.panel.name()}; }}
        QScrollBar::handle {{ margin: 2px; border-radius: 3px; background: {scheme.muted.name()}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QAbstractItemView::item {{ padding: 4px {em(widget, 0.4)}px; border-radius: 4px; }}
        QAbstractItemView::item:selected {{
            background: {scheme.accent.name()}; color: {scheme.accent_text.name()};
        }}
        """
    )


def slider(widget: QWidget) -> str:
    scheme = _scheme(widget)
    accent = scheme.accent.name()
    ring = scheme.text.name() if _shows_focus(widget) else "transparent"
    return f"""
        QSlider {{ border: 2px solid transparent; border-radius: {_CORNER + RING}px; padding: 0 2px; }}
        QSlider:focus {{ border-color: {ring}; }}
        QSlider::groove {{ height: 4px; border-radius: 2px; background: {scheme.line.name()}; }}
        QSlider::sub-page {{ border-radius: 2px; background: {accent}; }}
        QSlider::handle {{ width: 16px; margin: -6px 0; border-radius: 8px; background: {accent}; }}
        QSlider::handle:hover {{ background: {mix(scheme.accent, scheme.text, 0.18).name()}; }}
        QSlider::handle:disabled, QSlider::sub-page:disabled {{ background: {scheme.muted.name()}; }}
    """


def popup_menu(widget: QWidget) -> str:
    scheme, side = palette_colours(QApplication.palette()), em(widget, 1)
    return f"""
        QMenu {{
            background: {scheme.panel.name()}; color: {scheme.text.name()};
            border: 1px solid {scheme.edge.name()}; padding: 5px; menu-scrollable: 1;
        }}
        QMenu::item {{ padding: 5px {2 * side}px 5px {side // 2}px; border-radius: {_CORNER}px; }}
        QMenu::item:selected {{ background: {scheme.accent.name()}; color: {scheme.accent_text.name()}; }}
        QMenu::item:disabled {{
            background: transparent; color: {mix(scheme.panel, scheme.text, _DISABLED_OPACITY).name()};
        }}
        QMenu::separator {{ height: 1px; margin: 4px 8px; background: {scheme.line.name()}; }}
        QMenu::indicator {{ width: {side}px; height: {side}px; left: 6px; }}
        QMenu::indicator:unchecked {{ image: {_sign("unticked", scheme.panel)}; }}
        QMenu::indicator:unchecked:selected {{ image: {_sign("unticked", scheme.accent)}; }}
        QMenu::indicator:exclusive:unchecked, QMenu::indicator:exclusive:unchecked:selected {{ image: none; }}
        QMenu::indicator:checked {{ image: {_sign("ticked", scheme.panel)}; }}
        QMenu::indicator:checked:selected {{ image: {_sign("ticked", scheme.accent)}; }}
    """


def line_edit(widget: QWidget) -> str:
    """Includes the menu's style, because the field's context menu inherits this sheet."""
    scheme = _scheme(widget)
    return f"""
        QLineEdit {{
            background: {scheme.panel.name()}; color: {scheme.text.name()};
            placeholder-text-color: {scheme.muted.name()};
            selection-background-color: {scheme.accent.name()}; selection-color: {scheme.accent_text.name()};
            border: 1px solid {scheme.edge.name()}; border-radius: {RADIUS}px; padding: 7px 5px;
        }}
        QLineEdit:focus {{ border: 2px solid {scheme.accent.name()}; padding: 6px 4px; }}
    """ + popup_menu(widget)


def spin_box(widget: QWidget) -> str:
    scheme, arrow = _scheme(widget), em(widget, 0.9)
    return f"""
        QSpinBox {{
            background: {scheme.panel.name()}; color: {scheme.text.name()};
            selection-background-color: {scheme.accent.name()}; selection-color: {scheme.accent_text.name()};
            border: 1px solid {scheme.edge.name()}; border-radius: {_CORNER}px; padding: 1px 1px 1px 4px;
        }}
        QSpinBox:focus {{ border: 2px solid {scheme.accent.name()}; padding: 0 0 0 3px; }}
        QSpinBox::up-button, QSpinBox::down-button {{
            subcontrol-origin: content; width: {em(widget, 1.4)}px; border: none; border-radius: 4px;
        }}
        QSpinBox::up-button:hover, QSpinBox::down-button:hover {{ background: {scheme.line.name()}; }}
        QSpinBox::up-arrow, QSpinBox::down-arrow {{ width: {arrow}px; height: {arrow}px; }}
        QSpinBox::up-arrow {{ image: {_sign("chevron-up", scheme.panel)}; }}
        QSpinBox::down-arrow {{ image: {_sign("chevron", scheme.panel)}; }}
        QSpinBox::up-arrow:off, QSpinBox::down-arrow:off {{ image: none; }}
    """ + popup_menu(widget)


def progress_bar(widget: QWidget) -> str:
    scheme = _scheme(widget)
    return f"""
        QProgressBar {{ background: {scheme.line.name()}; border-radius: 3px; max-height: 6px; }}
        QProgressBar::chunk {{ background: {scheme.accent.name()}; border-radius: 3px; }}
    """


def _sign(name: str, ground: QColor) -> str:
    """The URL of a control's icon, in black or white, whichever contrasts more with `ground`."""
    ink = max("black", "white", key=lambda ink: contrast(QColor(ink), ground))
    path = asset(f"controls/{name}-{ink}.svg").as_posix().replace("\\", "\\\\").replace('"', '\\"')
    return f'url("{path}")'


def _scheme(widget: QWidget) -> Colours:
    return colours_from(_scheme_key(widget))


def _scheme_key(widget: QWidget) -> tuple[int, ...]:
    """Of the window's colours. A widget's own palette is overwritten by its style sheet."""
    return palette_key(QApplication.palette() if widget.isWindow() else widget.window().palette())


def _shows_focus(widget: QWidget) -> bool:
    return widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


def _box(widget: QWidget, selector: str, radius: int, left: int, right: int) -> str:
    return f"""{selector} {{
        margin: {RING}px; border: 1px solid; border-radius: {radius}px; outline: none;
        padding: {_PADDING}px {right}px {_PADDING}px {left}px; min-height: {em(widget, 1)}px;
    }}"""


def _fill(widget: QWidget, selector: str, accented: bool) -> str:
    return _fill_in(_scheme_key(widget), selector, accented)


@lru_cache(maxsize=64)
def _fill_in(scheme_key: tuple[int, ...], selector: str, accented: bool) -> str:
    """Cached, because a dialog asks for the same few a hundred times as it opens."""
    scheme = colours_from(scheme_key)
    fill, ink = (scheme.accent, scheme.accent_text) if accented else (scheme.control, scheme.text)

    def rule(state: str, fill: QColor, ink: QColor) -> str:
        edge = mix(fill, scheme.text, 0.16) if accented or state == ":disabled" else scheme.edge
        inks = f"background: {fill.name()}; color: {ink.name()}; border-color: {edge.name()};"
        return f"{selector}{state} {{ {inks} }}"

    faded_fill, faded_ink = (mix(scheme.panel, colour, _DISABLED_OPACITY) for colour in (fill, ink))
    return (
        rule("", fill, ink)
        + rule(":hover", mix(fill, scheme.text, 0.08), ink)
        + rule(":pressed", mix(fill, scheme.text, 0.18), ink)
        + rule(":disabled", faded_fill, faded_ink)
    )


def _ring(widget: QWidget, selector: str, radius: int) -> str:
    """The focus ring, shown once the keyboard is used. It grows into the margin, so that nothing moves."""
    if not _shows_focus(widget):
        return ""
    return f"""{selector}:focus {{
        margin: {RING - 2}px; border: 3px solid {_scheme(widget).text.name()}; border-radius: {radius + 2}px;
    }}"""
