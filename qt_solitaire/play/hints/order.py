"""The order in which the foundations need their cards."""

from qt_solitaire.play.hints.faces import FACES
from qt_solitaire.rules.cards import KING, RANK, SUIT
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.safety import height_of


def places_in_turn(rules: Rules, base: int) -> list[int]:
    """For each face, the lowest place that it can have in a foundation, from 1."""
    if not rules.foundations.is_set:
        return [height_of(face, base) for face in FACES]
    places = [KING for _ in FACES]
    for group in (group for group in rules.pile_groups if group.is_set):
        for first in group.starts_with or FACES[group.starts_at - 1 :: KING]:
            for place, rank in enumerate(group.ranks_from(RANK[first]), 1):
                for face in FACES[rank - 1 :: KING]:
                    is_dealt = place == 1 and group.starts_with
                    if not is_dealt and (SUIT[face] == SUIT[first] or not group.builds_in_suit):
                        places[face] = min(places[face], place)
    return places
