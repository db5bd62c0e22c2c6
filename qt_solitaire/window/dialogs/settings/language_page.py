"""The choice of language, and the restart that puts it into effect."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import CONTEXT, mark, tr
from qt_solitaire.store.settings import Settings
from qt_solitaire.window import languages
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.widgets.buttons import Button
from qt_solitaire.window.widgets.layouts import Scroller, column, section
from qt_solitaire.window.widgets.text import Note, Text

_BUTTON = mark("Switch language now")
_PROMISE = mark("The window closes and opens again. Your game stays as it is.")


def language_page(form: Form, reopen: Callable[[], object]) -> QWidget:
    # Each language goes by its own name, so that a player can find it from any other.
    # The settings hold codes in lower case.
    names = [(code.lower(), languages.own_name(code)) for code in (languages.SOURCE, *languages.translated())]
    choices = form.choices("language", tr("Menus, help and cards"), [("", tr("Same as the system")), *names])
    button, promise, offer = Button("", primary=True), Text(), QWidget()
    offer.setLayout(column(button, promise, gap=4))
    button.clicked.connect(reopen)
    credit = Note(tr("Every language but English was translated by a language model."))
    page = Scroller(column(section(tr("Language"), choices, offer, credit), None))

    def follow(settings: Settings) -> None:
        """Speaks the chosen language, since the player may not read the present one."""
        code = languages.spoken(settings.language)
        chosen = languages.catalogue(code)
        button.setText(chosen.translate(CONTEXT, _BUTTON) or _BUTTON)
        promise.setText(chosen.translate(CONTEXT, _PROMISE) or _PROMISE)
        offer.setVisible(code != languages.in_use)

    form.follow(follow)
    return page
