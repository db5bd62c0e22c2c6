"""What a goal counts, and how that is said."""

from enum import StrEnum

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import ACE, KING, RANK
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.position import Position


class Measure(StrEnum):
    """The values are those of the shipped list, so neither they nor what they count may change."""

    WIN = "win"
    CARDS_UP = "cards-up"
    ACES = "aces"
    KINGS = "kings"
    SUITS = "suits"
    TURNED_UP = "turned-up"
    EMPTY_COLUMNS = "empty-columns"
    CLEARED = "cleared"
    PEAKS = "peaks"
    ROWS = "rows"
    STREAK = "streak"
    SCORE = "score"

    def of(self, position: Position) -> int:
        rules = position.rules
        match self:
            case Measure.WIN:
                return Measure.CLEARED.of(position) if _clears(rules) else position.cards_home
            case Measure.CARDS_UP:
                return position.cards_home
            case Measure.ACES | Measure.KINGS:
                rank = ACE if self is Measure.ACES else KING
                return sum(RANK[card] == rank for cards in position.foundations for card in cards)
            case Measure.SUITS:
                return sum(len(cards) == KING for cards in position.foundations)
            case Measure.TURNED_UP:
                return sum(rules.columns.face_down) - sum(position.hidden)
            case Measure.EMPTY_COLUMNS:
                return position.columns.count(())
            case Measure.CLEARED:
                return sum(rules.columns.dealt) - sum(map(len, position.columns))
            case Measure.PEAKS | Measure.ROWS:
                columns = position.columns
                return sum(not any(columns[slot] for slot in area) for area in rules.points.areas)
            case Measure.STREAK:
                return position.streak
            case Measure.SCORE:
                return position.score

    def sentence(self, rules: Rules, n: int) -> str:
        match self:
            case Measure.WIN:
                return tr("Win the game.")
            case Measure.CARDS_UP:
                return tr_n("Put {n} card on the foundations.", "Put {n} cards on the foundations.", n)
            case Measure.ACES | Measure.KINGS if _clears(rules):
                if self is Measure.ACES:
                    return tr_n("Remove {n} ace.", "Remove {n} aces.", n)
                return tr_n("Remove {n} king.", "Remove {n} kings.", n)
            case Measure.ACES:
                return tr_n("Put {n} ace on the foundations.", "Put {n} aces on the foundations.", n)
            case Measure.KINGS:
                return tr_n("Put {n} king on the foundations.", "Put {n} kings on the foundations.", n)
            case Measure.SUITS:
                return tr_n("Complete {n} run from king to ace.", "Complete {n} runs from king to ace.", n)
            case Measure.TURNED_UP if n == sum(rules.columns.face_down):
                return tr("Turn up all the face-down cards in the columns.")
            case Measure.TURNED_UP:
                return tr_n(
                    "Turn up {n} face-down card in the columns.",
                    "Turn up {n} face-down cards in the columns.",
                    n,
                )
            case Measure.EMPTY_COLUMNS:
                return tr_n("Have {n} column empty.", "Have {n} columns empty at once.", n)
            case Measure.CLEARED:
                return tr_n(
                    "Clear {n} card, not counting those from the stock.",
                    "Clear {n} cards, not counting those from the stock.",
                    n,
                )
            case Measure.PEAKS:
                return tr_n("Clear {n} peak.", "Clear {n} peaks.", n)
            case Measure.ROWS:
                return tr_n("Clear {n} row of the pyramid.", "Clear {n} rows of the pyramid.", n)
            case Measure.STREAK:
                return tr_n(
                    "Play {n} card in a row without drawing.", "Play {n} cards in a row without drawing.", n
                )
            case Measure.SCORE:
                return tr_n("Score {n} point.", "Score {n} points.", n)

    def caption(self, value: int, target: int) -> str:
        match self:
            case Measure.WIN | Measure.CARDS_UP | Measure.CLEARED:
                return tr("Cards: {value} of {target}", value=value, target=target)
            case Measure.ACES:
                return tr("Aces: {value} of {target}", value=value, target=target)
            case Measure.KINGS:
                return tr("Kings: {value} of {target}", value=value, target=target)
            case Measure.SUITS:
                return tr("Runs: {value} of {target}", value=value, target=target)
            case Measure.TURNED_UP:
                return tr("Turned up: {value} of {target}", value=value, target=target)
            case Measure.EMPTY_COLUMNS:
                return tr("Empty columns: {value} of {target}", value=value, target=target)
            case Measure.PEAKS:
                return tr("Peaks: {value} of {target}", value=value, target=target)
            case Measure.ROWS:
                return tr("Rows: {value} of {target}", value=value, target=target)
            case Measure.STREAK:
                return tr("In a row: {value} of {target}", value=value, target=target)
            case Measure.SCORE:
                return tr("Score: {value} of {target}", value=value, target=target)


def cards_to_win(rules: Rules) -> int:
    """The value of `Measure.WIN` in a won game."""
    return rules.cards_to_win or sum(rules.columns.dealt)


def _clears(rules: Rules) -> bool:
    return rules.cards_to_win is None
