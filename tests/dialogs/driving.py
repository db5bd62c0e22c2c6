"""Works a dialog as a player would: by what its controls are called."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QListWidget


def visible(dialog, kind):
    return [widget for widget in dialog.findChildren(kind) if widget.isVisible()]


def control(dialog, name):
    (found,) = [b for b in visible(dialog, QAbstractButton) if name in (b.text(), b.accessibleName())]
    return found


def click(dialog, name):
    QTest.mouseClick(control(dialog, name), Qt.MouseButton.LeftButton)
    QApplication.processEvents()


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)


def turn_to(dialog, title):
    pages = dialog.findChild(QListWidget)
    pages.setCurrentItem(*pages.findItems(title, Qt.MatchFlag.MatchExactly))
    QApplication.processEvents()


def each_page(dialog):
    pages = dialog.findChild(QListWidget)
    for row in range(pages.count() if pages else 1):
        if pages:
            pages.setCurrentRow(row)
        for _ in range(3):  # Each round of layout can ask for another.
            QApplication.processEvents()
        yield row


def words(dialog):
    return "\n".join(label.text() for label in visible(dialog, QLabel))


def record(signal):
    calls = []
    signal.connect(lambda *arguments: calls.append(arguments[0] if len(arguments) == 1 else arguments))
    return calls
