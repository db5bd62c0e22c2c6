"""The parts of the table that answer the player. The first frame needs none of them."""

from qt_solitaire.table.accessibility.accessible import AccessibleTable
from qt_solitaire.table.accessibility.announcer import Announcer
from qt_solitaire.table.accessibility.parts import Reporter
from qt_solitaire.table.input.keyboard import Keyboard
from qt_solitaire.table.input.pointer import Pointer
from qt_solitaire.table.input.selection import Selection
from qt_solitaire.table.marks.hint_marks import HintMarks
from qt_solitaire.table.marks.related_marks import RelatedMarks


class Controls:
    def __init__(self, accessible: AccessibleTable) -> None:
        view, scene = accessible.view, accessible.scene
        self.selection = Selection(scene)
        self.pointer = Pointer(scene, self.selection)
        self.keyboard = Keyboard(scene, self.selection)
        self.hint = HintMarks(scene)
        self.related = RelatedMarks(view, scene, self.selection, self.keyboard)
        self.announcer = Announcer(view)
        Reporter(accessible, self.selection, self.keyboard)
