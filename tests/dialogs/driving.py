"""Works a dialog as a player would: by what its controls are called."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu

from qt_solitaire.window.widgets.dialog import PageList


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


def pick(*path):
    """Goes down the menu that is open."""
    menu = QApplication.activePopupWidget()
    while isinstance(menu.parent(), QMenu):
        menu = menu.parent()
    for text in path:
        menu.setActiveAction(action := next(each for each in menu.actions() if each.text().startswith(text)))
        QTest.keyClick(menu, Qt.Key.Key_Return)
        menu = action.menu()


def turn_to(dialog, title):
    pages = dialog.findChild(PageList)
    pages.setCurrentItem(*pages.findItems(title, Qt.MatchFlag.MatchExactly))
    QApplication.processEvents()


def each_page(dialog):
    pages = dialog.findChild(PageList)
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


def shelves(library):
    """The names under each heading."""
    gallery, found = library.gallery, {}
    for row in range(gallery.count()):
        if row in gallery.entries:
            found[next(reversed(found))].append(gallery.item(row).text())
        else:
            found[gallery.item(row).text()] = []
    return found


def tile_of(library, name):
    """Where the game's first tile is, once it has been scrolled into view."""
    item = library.gallery.findItems(name, Qt.MatchFlag.MatchExactly)[0]
    library.gallery.scrollToItem(item)
    return library.gallery.visualItemRect(item)


def click_game(library, name):
    point = tile_of(library, name).center()
    QTest.mouseClick(library.gallery.viewport(), Qt.MouseButton.LeftButton, pos=point)
    QApplication.processEvents()
