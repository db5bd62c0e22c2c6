"""Every command with its keys, which a click lets the player change."""

from functools import partial

from PySide6.QtCore import QEvent, QKeyCombination, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.input.keys import latin_key
from qt_solitaire.window.actions import COMMANDS, MENUS, Keys, key_names, usual_keys
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.own_keys import NOT_KEYS, bindings, clash, fixed_use, with_keys
from qt_solitaire.window.widgets.buttons import Button
from qt_solitaire.window.widgets.layouts import Flow, Scroller, column, row, section
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.text import Note, Problem, Text

_Modifier = Qt.KeyboardModifier
_MODIFIERS = (
    _Modifier.ShiftModifier | _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
)


def _pressed(event: QKeyEvent) -> QKeySequence:
    key, modifiers = latin_key(event), event.modifiers() & _MODIFIERS
    if Qt.Key.Key_Space < key < Qt.Key.Key_Escape and not chr(key).isalnum():
        modifiers &= ~_Modifier.ShiftModifier  # It only served to type a sign such as "?".
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(key)))


class _KeyButton(Button):
    """Shows a command's keys. Once clicked it takes the next key, but Tab and Esc work as ever."""

    heard = Signal(QKeySequence)
    cancelled = Signal()

    def __init__(self, command: str) -> None:
        super().__init__("")
        self._names, self._listening = "", False
        self.setAccessibleName(command)
        self.setAutoDefault(False)
        self.setMinimumWidth(em(self, 7))

    def show_keys(self, keys: Keys) -> None:
        self._names = key_names(keys) or tr("No key")
        self.listen(False)

    def listen(self, on: bool) -> None:
        self._listening = on
        # Other keys would not fit beside the command in a small window.
        first, *others = self._names.split(", ")
        self.setText(
            tr("Press a key…") if on else self._names if len(others) < 2 else f"{first}, {others[0]}, …"
        )
        self.setToolTip(self._names)
        self.setAccessibleDescription(self.text() if on else self._names)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._listening:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._listening:
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.click()
            else:
                super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        elif event.key() and event.key() not in NOT_KEYS and not event.isAutoRepeat():
            self.heard.emit(_pressed(event))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.listen(False)
        super().focusOutEvent(event)


class KeysPage(Scroller):
    def __init__(self, form: Form) -> None:
        self._form = form
        self._edited = ""
        self._wanted: Keys = []
        self._buttons = {name: _KeyButton(command.label) for name, command in COMMANDS.items()}
        self._lines: dict[str, QBoxLayout] = {}
        self._problem = Problem()
        self._take, self._clear = Button(tr("Use it here instead")), Button(tr("Remove key"))
        self._reset, self._cancel = Button(tr("Reset")), Button(tr("Cancel"))
        self._offers, self._editor = Flow(gap=4), QWidget()
        for button in (self._take, self._clear, self._reset, self._cancel):
            self._offers.add(button)
        self._editor.setLayout(column(self._problem, self._offers, gap=4))
        menus = (
            section(tr(title).replace("&", ""), *(self._line(each.name) for each in commands if each), gap=2)
            for title, commands in MENUS.items()
        )
        how = Note(tr("Click the key beside a command, then press the one that you want."))
        super().__init__(column(how, *menus, self._editor, None, gap=14))
        self._take.clicked.connect(lambda: self._give(self._wanted))
        self._clear.clicked.connect(lambda: self._give([]))
        self._reset.clicked.connect(lambda: self._ask_for(usual_keys(self._edited)))
        self._cancel.clicked.connect(self._stop_editing)
        self._shown: object = None
        form.follow(self._follow)

    def _line(self, name: str) -> QBoxLayout:
        label, button = Text(COMMANDS[name].label), self._buttons[name]
        button.clicked.connect(partial(self._edit, name))
        button.heard.connect(lambda key: self._ask_for([key]))
        button.cancelled.connect(self._stop_editing)
        self._lines[name] = column(row(label, button, grow=label), gap=2)
        return self._lines[name]

    def _follow(self, settings: Settings) -> None:
        if settings.keys != self._shown:
            self._shown, self._keys = settings.keys, bindings(settings.keys).keys
            for name, button in self._buttons.items():
                button.show_keys(self._keys[name])
            self._stop_editing()

    def _edit(self, name: str) -> None:
        self._edited, button = name, self._buttons[name]
        button.setFocus()
        button.listen(True)
        self._lines[name].addWidget(self._editor)
        self._clear.setVisible(bool(self._keys[name]))
        self._reset.setVisible(self._keys[name] != usual_keys(name))
        previous: QWidget = button
        for offer in (self._take, self._clear, self._reset, self._cancel):
            QWidget.setTabOrder(previous, offer)
            previous = offer
        self._editor.show()
        self._say("")

    def _say(self, problem: str, may_take: bool = False) -> None:
        self._problem.say(problem)
        self._take.setVisible(may_take)
        self._offers.reflow()
        self.reveal(self._editor)

    def _ask_for(self, keys: Keys) -> None:
        self._wanted = keys
        others = {name: held for name, held in self._keys.items() if name != self._edited}
        if uses := " ".join(filter(None, map(fixed_use, keys))):
            self._say(uses)
        elif clashes := [clash(key, name) for key in keys for name, held in others.items() if key in held]:
            self._say(" ".join(clashes), may_take=True)
        else:
            self._give(keys)

    def _give(self, keys: Keys) -> None:
        self._form.change(keys=with_keys(self._form.settings.keys, self._edited, keys))
        self._stop_editing()

    def _stop_editing(self) -> None:
        if button := self._buttons.get(self._edited):
            button.listen(False)
            if self._editor.isAncestorOf(self.focusWidget() or button):
                button.setFocus()
        self._editor.hide()
