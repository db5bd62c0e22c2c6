"""The achievements' medals: a picture on enamel, in a gold frame whose shape tells its group."""

from qt_solitaire.store.results.achievements import ACHIEVEMENTS
from resources.generators.art.medals import days, games, learning, skill, winning
from resources.generators.art.medals.frames import medal

_PICTURES = winning.PICTURES | skill.PICTURES | games.PICTURES | days.PICTURES | learning.PICTURES


def medals() -> dict[str, str]:
    return {each.key: medal(each.group, *_PICTURES[each.key]) for each in ACHIEVEMENTS}
