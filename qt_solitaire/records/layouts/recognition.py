"""Finds the game that a posting is of."""

import math
import re

from qt_solitaire.i18n import tr
from qt_solitaire.records.layouts.arrangements import Fit
from qt_solitaire.records.layouts.notation import has_notation
from qt_solitaire.records.layouts.posting import Form, Posting
from qt_solitaire.records.layouts.readings import Reading, readings
from qt_solitaire.records.layouts.resemblance import unlikeness
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.cards import Card, Cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.position import opening

_OFTEN_POSTED = 30
"""So many games lead the catalogue. One of them opens without a question if only rare games fit as well."""
_RARE_FROM = 36


def readings_in(rules: Rules, posting: Posting) -> list[Reading]:
    """In a game that the user has chosen. Raises RecordError."""
    named = _named_games(posting)
    if not posting.lines and posting.deal_number and named and rules.game not in named:
        raise RecordError(tr("this is the number of a deal of {game}", game=posting.games[named[0]].title))
    return readings(rules, posting)


def readings_in_any_game(posting: Posting, in_play: Rules | None) -> list[Reading]:
    """All that the player has to choose from, the likeliest first.

    Raises RecordError with what is wrong in the game that the text most resembles.
    """
    named = _named_games(posting)
    meant = {*named, in_play and in_play.game}
    ids = list(posting.games)
    likely = {*ids[:_RARE_FROM], *meant}
    faces = posting.faces()
    games = _candidates(posting, named, in_play)
    games = [rules for rules in games if rules.game in likely or _could_be(rules, posting, faces)]
    found: list[Reading] = []
    faults: dict[Rules, RecordError] = {}
    for rules in games:
        try:
            found += readings(rules, posting)
        except RecordError as fault:
            faults[rules] = fault
    found = [_favoured(one, found) if one.record.rules.game in meant else one for one in found]
    least = min(((not one.won, one.fit) for one in found), default=None)
    if least and least[1] <= Fit.LIKELY:
        found = [one for one in found if (not one.won, one.fit) == least]
    else:
        # A typing error in the most similar game is likelier than an odd position of another game.
        unlike = {
            rules: unlikeness(rules, posting) - 2 * ((rules.game in named) + (rules.game in likely))
            for rules in games
        }
        nearest = min(games, key=unlike.__getitem__)
        found = [one for one in found if unlike[one.record.rules] <= unlike[nearest] + _margin(one, in_play)]
        if not found:
            raise RecordError(tr("As {game}: {cause}", game=nearest.title, cause=faults[nearest]))
    found = [one for one in found if _has_every_pile(one.record.rules, posting)] or found
    found = [one for one in found if one.record.rules.game in named] or found
    first = _ranked([one for one in found if one.record.rules.game in likely], posting, in_play)
    is_plain = len(first) == 1 and first[0].record.rules.game in (*ids[:_OFTEN_POSTED], *meant)
    return first if is_plain else _ranked(found, posting, in_play)


def _ranked(found: list[Reading], posting: Posting, in_play: Rules | None) -> list[Reading]:
    own = [one for one in found if one.record.rules is in_play]
    if own and {_columns(one) for one in found} == {_columns(one) for one in own}:
        return own
    found = [one for one in found if one in own or not one.assumes] or found
    return sorted(found, key=lambda one: not (posting.lines and one in own))


def _favoured(reading: Reading, others: list[Reading]) -> Reading:
    """A reading in the game in play or in one that is named, which is likelier than the cards suggest."""
    if reading.record.deal.midgame and reading.form is Form.COLUMNS and not reading.assumes:
        alike = (one for one in others if one.record.deal.midgame and _columns(one) == _columns(reading))
        return reading._replace(fit=min(one.fit for one in alike))
    if reading.record.deal.midgame:
        return reading
    # Eight Off's rows, with its cells beneath them, have the shape of FreeCell's rows.
    return (
        reading._replace(fit=Fit.DEAL) if (reading.form, reading.fit) == (Form.ROWS, Fit.LIKELY) else reading
    )


def _margin(reading: Reading, in_play: Rules | None) -> float:
    """A text with one line for each column of the game in play is always taken as its position."""
    return (
        math.inf
        if reading.record.rules is in_play and reading.form is Form.COLUMNS and not reading.assumes
        else 0
    )


def _could_be(rules: Rules, posting: Posting, faces: list[Card]) -> bool:
    """A quick look at the piles and the decks, which spares reading the text as most games."""
    filled = {kind for kind, line in posting.headed.items() if line.cards} - {Kind.FOUNDATION}
    lacks_a_pile = any(not rules.piles_of[kind] for kind in filled)
    lacks_a_deck = rules.decks > 1 and len(set(faces)) == len(faces)
    return not (lacks_a_pile or lacks_a_deck)


def _has_every_pile(rules: Rules, posting: Posting) -> bool:
    return all(rules.piles_of[kind] or kind is Kind.FOUNDATION for kind in posting.headed)


def _candidates(posting: Posting, named: list[str], in_play: Rules | None) -> list[Rules]:
    """The games to try. The game in play replaces its catalogue entry, to keep its scoring."""
    games = [in_play if in_play and in_play.game == game else rules for game, rules in posting.games.items()]
    if in_play and in_play.own_keys:
        games.append(in_play)
    if named and not posting.lines:
        return [rules for rules in games if rules.game in named]
    if posting.steps:
        games = list(filter(has_notation, games))
    if posting.lines:
        return sorted(games, key=lambda rules: rules is not in_play)
    # A bare number is most often Microsoft's.
    usual = [rules for rules in games if rules.has_microsoft_deals]
    return usual + [rules for rules in games if rules is in_play and rules not in usual]


def _named_games(posting: Posting) -> list[str]:
    prose = _spaced(posting.prose)
    if not prose:
        return []

    def is_named(name: str, needs_capitals: bool = False) -> bool:
        words = _spaced(name).replace(" ", " ?")
        if needs_capitals:  # "What a cruel game" names none. A bare title does, in any case.
            return bool(re.search(rf"\b{words}\b|(?i:^{words}( (game|deal|solitaire|\d+))*$)", prose))
        return bool(re.search(rf"\b{words}\b", prose, re.IGNORECASE))

    games = enumerate(posting.games.values())
    named = [
        rules for place, rules in games if is_named(rules.name, place >= _RARE_FROM and not rules.variant)
    ]
    # "Double Klondike" does not name Klondike, nor "Klondike, draw 3" its other variant.
    named = [one for one in named if not any(one.name in other.name != one.name for other in named)]
    variants = [rules for rules in named if rules.variant and is_named(rules.variant.title)]
    return [rules.game for rules in variants or named]


def _spaced(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text)))


def _columns(reading: Reading) -> tuple[Cards, ...]:
    rules, deal, _ = reading.record
    return tuple(filter(None, opening(rules, deal).columns))
