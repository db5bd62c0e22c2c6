from itertools import combinations

from PySide6.QtGui import QColor

from qt_solitaire.store.results.achievements import ACHIEVEMENTS
from qt_solitaire.table.art.medals import in_one_ink, medal

SIDE = 48


def test_each_achievement_has_a_picture_that_differs_from_the_others_even_in_one_ink(qapp):
    def middle(achievement):
        image = in_one_ink(medal(achievement.key, SIDE), QColor("black"), QColor("white"))
        assert image.pixelColor(0, 0).alpha() == 0
        colours = [image.pixelColor(x, y) for x in range(12, 36) for y in range(12, 36)]
        assert all(colour.alpha() == 255 and not colour.saturation() for colour in colours)
        return [colour.value() for colour in colours]

    for one, other in combinations(map(middle, ACHIEVEMENTS), 2):
        assert sum(abs(a - b) > 30 for a, b in zip(one, other, strict=True)) > len(one) / 4
