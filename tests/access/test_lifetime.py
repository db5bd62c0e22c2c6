"""Accessible objects are made only on demand, do not pile up, and go with their view."""

import gc
import random
import weakref

import pytest
from PySide6.QtGui import QAccessible
from shiboken6 import delete, isValid

from qt_solitaire.rules.cards import card_name
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.view import TableView
from qt_solitaire.window.appearance import Appearance
from tests.lines import dealt, wander
from tests.variety import varied


@pytest.fixture
def view(qapp):
    view = TableView(dealt(GAMES["klondike-3"], 1), Appearance().of(Settings()))
    view.resize(800, 500)
    view.show()
    yield view
    if isValid(view):
        delete(view)


def read(node):
    yield node
    for index in range(node.childCount()):
        yield from read(node.child(index))


def test_play_without_a_reader_makes_no_objects(view):
    view.table.move_to(wander(view.table.position, 20, random.Random(1)))
    view.keyboard.focus_on(view.table.position.piles[-1])
    assert QAccessible.queryAccessibleInterface(view).parts == {}


def test_no_face_down_card_is_ever_named(view):
    table, chance = QAccessible.queryAccessibleInterface(view), random.Random(2)
    for number in range(1, 30):
        position = wander(dealt(GAMES["klondike-3"], number), 40, chance)
        view.table.put(position)
        names = [node.text(QAccessible.Text.Name) for node in [*read(table), *table.parts.values()]]
        for pile in position.piles:
            for card in position.cards(pile)[: position.face_down(pile)]:
                assert card_name(card) not in " ".join(names)
        for column in filter(None, position.columns):
            assert card_name(column[-1]) in " ".join(names)


def test_objects_are_used_again_and_go_with_the_view(view):
    table = QAccessible.queryAccessibleInterface(view)

    def play_each_game(number):
        for rules in map(GAMES.get, varied()[::2]):
            view.table.put(dealt(rules, number))
            yield from map(QAccessible.uniqueId, read(table))

    identities = set(play_each_game(1))
    assert set(play_each_game(2)) == identities
    objects = [weakref.ref(node) for node in (table, *table.parts.values())]
    table = None
    delete(view)
    gc.collect()
    assert not any(map(QAccessible.accessibleInterface, identities))
    assert not any(reference() for reference in objects)
