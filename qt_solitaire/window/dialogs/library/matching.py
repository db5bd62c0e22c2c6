"""Finds games by what is typed. English texts match in every language."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from qt_solitaire.deals.measures import Measures
from qt_solitaire.i18n import tr
from qt_solitaire.rules.outlines import Outline
from qt_solitaire.window.dialogs.library.folding import folded
from qt_solitaire.window.dialogs.library.plain_words import OF_ANY_GAME, PLAIN_WORDS, Test

# Ranks, the closest first. The first four are for the whole query, and the rest for one of its terms.
_IS_NAME, _IS_OTHER_NAME, _STARTS_NAME, _STARTS_OTHER_NAME, _NAME, _OTHER, _PLAIN, _FAMILY, _TEXT, _ANY = (
    range(10)
)
_LONGEST_PHRASE, _MOST_WORDS = 4, 12
_NEAR, _SHORTEST_SLIP = 0.74, 4
_NUMBERS = {"1": "one", "2": "two", "3": "three", "4": "four", "8": "eight", "10": "ten", "40": "forty"}
_OTHER_WAY = _NUMBERS | {word: digits for digits, word in _NUMBERS.items()}


class Match(NamedTuple):
    rank: tuple[int, ...]
    """Lower is closer."""
    other_name: str = ""
    """The one by which it was found, if it was not by its own name."""


class _Texts(NamedTuple):
    """Folded, and each word with a space before it."""

    names: list[str]
    other_names: dict[str, str]
    """With each as it is shown."""
    family: str
    summary: str


def _in_both(wording: str) -> list[str]:
    return list(dict.fromkeys((tr(wording), wording)))


def _spaced(texts: Iterable[str]) -> list[str]:
    return [f" {folded(text)}" for text in texts]


def _phrases(listed: str) -> list[str]:
    return [folded(phrase) for text in _in_both(listed) for phrase in text.split(",")]


def _spellings(name: str) -> list[str]:
    """Also with its numbers written the other way: "40 thieves", "spider two suits"."""
    words = folded(name).split()
    return _spaced(dict.fromkeys(" ".join(each) for each in (words, map(_OTHER_WAY.get, words, words))))


def _texts(game: Outline) -> _Texts:
    names = [*_in_both(game.name), *(_in_both(game.variant_title) if game.variant_title else ())]
    others = [name for each in game.other_names for name in _in_both(each)]
    return _Texts(
        [spelling for name in names for spelling in _spellings(name)],
        {spelling: name for name in others for spelling in _spellings(name)},
        "".join(_spaced(_in_both(game.family))),
        "".join(_spaced(_in_both(game.summary))),
    )


class Finder:
    def __init__(self, games: Iterable[Outline]) -> None:
        self._texts = {game.game: _texts(game) for game in games}
        self._plain: dict[str, Test] = {
            phrase: test for listed, test in PLAIN_WORDS.items() for phrase in _phrases(listed)
        }
        self._of_any_game = set(_phrases(OF_ANY_GAME))
        names = [name for texts in self._texts.values() for name in (*texts.names, *texts.other_names)]
        self._joined_names = {name.replace(" ", "") for name in names}
        self._key_words = " ".join((*names, *self._plain, *self._of_any_game))
        self._every_word = self._key_words + "".join(
            each.family + each.summary for each in self._texts.values()
        )

    def terms(self, query: str) -> list[str]:
        """Its words with their slips mended, and each plain phrase as one term."""
        words = folded(query).split()[:_MOST_WORDS]
        if not any(name.startswith("".join(words)) for name in self._joined_names):
            words = list(map(self._mended, words))
        terms = []
        while words:
            sizes = range(min(_LONGEST_PHRASE, len(words)), 1, -1)
            size = next((size for size in sizes if " ".join(words[:size]) in self._plain), 1)
            terms.append(" ".join(words[:size]))
            del words[:size]
        return terms

    def _mended(self, word: str) -> str:
        if len(word) < _SHORTEST_SLIP or f" {word}" in self._every_word:
            return word
        # A name that is still being typed is compared as far as it goes.
        whole = set(self._key_words.split())
        for known in (whole, {each[: len(word)] for each in whole if len(word) > _SHORTEST_SLIP}):
            if nearest := get_close_matches(word, known, n=1, cutoff=_NEAR):
                return nearest[0]
        return word

    def match(self, terms: list[str], game: Outline, measures: Measures) -> Match | None:
        if not terms:
            return Match(())
        texts, whole = self._texts[game.game], "".join(terms).replace(" ", "")
        if named := list(self._by_whole_name(whole, texts)):
            return min(named)
        ranks: list[int] = []
        for term in terms:
            rank = next(self._ranks(term, texts, game, measures), None)
            # "spider soli" is on its way to "spider solitaire".
            if rank is None and not (ranks and any(word.startswith(term) for word in self._of_any_game)):
                return None
            ranks.append(rank or _ANY)
        by_other = [f" {term}" for term, rank in zip(terms, ranks, strict=True) if rank == _OTHER]
        names = (shown for name, shown in texts.other_names.items() if by_other and by_other[0] in name)
        return Match((_NAME, sum(ranks)), next(names, ""))

    def _by_whole_name(self, whole: str, texts: _Texts) -> Iterator[Match]:
        """Spaces do not count: "free cell" is FreeCell."""
        for name, shown in (*((name, "") for name in texts.names), *texts.other_names.items()):
            joined = name.replace(" ", "")
            if joined == whole:
                yield Match((_IS_OTHER_NAME if shown else _IS_NAME,), shown)
            elif joined.startswith(whole):
                yield Match((_STARTS_OTHER_NAME if shown else _STARTS_NAME,), shown)

    def _ranks(self, term: str, texts: _Texts, game: Outline, measures: Measures) -> Iterator[int]:
        start, is_plain = f" {term}", term in self._plain
        if any(start in name for name in texts.names):
            yield _NAME
        if any(start in name for name in texts.other_names):
            yield _OTHER
        if is_plain:  # A summary that speaks of "a long stock" is not that of a long game.
            yield from [_PLAIN] if self._plain[term](game, measures) else []
            return
        if term in self._of_any_game:
            yield _ANY
        if start in texts.family:
            yield _FAMILY
        if len(term) > 2 and any(
            start in f" {said}" and test(game, measures) for said, test in self._plain.items()
        ):
            yield _TEXT
        if start in texts.summary:
            yield _TEXT
