"""A game's scoring in words. Every figure comes from its rules."""

from PySide6.QtCore import QLocale

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.rulebook import pair_scores_as_a_king, scoring_card
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.help.layout_words import listed


def signed(points: int) -> str:
    return (QLocale().positiveSign() if points > 0 else "") + formatting.number(points)


def score_table(rules: Rules) -> list[tuple[int, str]]:
    """Each thing that can happen in this game and changes the score."""
    points, foundations = rules.points, rules.foundations
    whole_runs = foundations.takes_runs
    redeal = tr("Each redeal")
    if points.free_redeals:
        redeal = tr_n(
            "Each redeal after {n} free one", "Each redeal after {n} free ones", points.free_redeals
        )
    entries = (
        (True, points.start, tr("The price of a deal") if points.start < 0 else tr("At the start")),
        (True, points.move, tr("Each move, or click on the stock") if rules.stock else tr("Each move")),
        (not whole_runs, points.to_foundation, scoring_card(rules)),
        (not pair_scores_as_a_king(rules), points.pair, tr("A pair is removed")),
        (whole_runs, points.whole_run, tr("A finished run")),
        (rules.waste.builds, points.to_waste, tr("A card is played onto the waste")),
        (
            rules.waste.builds,
            points.streak,
            tr("Extra for each card that you have played since the last draw"),
        ),
        (
            rules.waste.gives and (rules.columns.builds or not rules.columns.stays_empty),
            points.waste_to_column,
            tr("A card goes from the waste to a column"),
        ),
        (any(rules.columns.face_down), points.turn_up, tr("A face-down card in a column turns up")),
        (rules.foundations.gives_back, points.from_foundation, tr("A card comes back from a foundation")),
        (rules.passes != 1, points.redeal, redeal),
        (points.timed, -2, tr("Every 10 seconds")),
    )
    return [(amount, cause) for happens, amount, cause in entries if happens and amount and cause] + _bonuses(
        rules
    )


def _bonuses(rules: Rules) -> list[tuple[int, str]]:
    """Areas of one card each are peaks, and larger ones are rows."""
    points = rules.points
    peaks = all(len(area) == 1 for area in points.areas)
    return [
        (bonus, tr("Peak {n} is cleared", n=n) if peaks else tr("Row {n} from the bottom is cleared", n=n))
        for n, bonus in enumerate(points.area_bonuses, 1)
    ]


def score_notes(rules: Rules) -> list[str]:
    points, notes = rules.points, []
    if points.start < 0 < points.to_foundation:
        cards = -points.start // points.to_foundation + 1
        notes.append(
            tr_n(
                "You are in profit with {n} card on the foundations.",
                "You are in profit with {n} cards on the foundations.",
                cards,
            )
        )
    if rules.sorts_through_gaps:
        notes.append(
            tr("A card is in its place if its row runs up to it in suit, from a two at the left end.")
        )
    if rules.builds_by_threes:
        notes.append(tr("A card is in its place if its pile starts with the rank of its row."))
    if points.streak:
        first = listed(tuple(map(points.for_streak, range(3))))
        notes.append(tr("The first cards of a streak score {points}. A draw ends the streak.", points=first))
    if points.areas and all(len(area) == 1 for area in points.areas):
        notes.append(tr("Peaks count in the order in which you clear them."))
    if not points.redeal and rules.passes != 1:
        notes.append(tr("Redeals are free."))
    if points.floor is not None and losses(rules):
        notes.append(tr("The score never falls below {floor}.", floor=formatting.number(points.floor)))
    if points.timed:
        notes.append(
            tr("A win earns a bonus: 700,000 divided by the seconds that it took, if those are 30 or more.")
        )
    else:
        notes.append(tr("Take your time: the clock does not change your score."))
    if len(rules.scorings) > 1:
        notes.append(tr("Choose between standard and Vegas scoring in Settings."))
    return notes


def losses(rules: Rules) -> list[str]:
    """Each way in which the score can go down."""
    points, causes = rules.points, []
    if rules.sorts_grid and points.to_foundation > 0:
        causes.append(tr("A card scores only while it stays in its place."))
    if points.move < 0:
        causes.append(tr("Each move costs {cost}.", cost=formatting.number(-points.move)))
    if points.from_foundation < 0 and rules.foundations.gives_back:
        cost = formatting.number(-points.from_foundation)
        causes.append(tr("Taking a card back from a foundation costs {cost}.", cost=cost))
    if points.redeal < 0 and rules.passes != 1:
        cost = formatting.number(-points.redeal)
        if points.free_redeals:
            causes.append(tr("Once the free redeals are used, each one costs {cost}.", cost=cost))
        else:
            causes.append(tr("Each redeal costs {cost}.", cost=cost))
    if points.timed:
        causes.append(tr("Every 10 seconds cost 2."))
    if points.start < 0:
        causes.append(tr("Each new deal costs a stake of {cost}.", cost=formatting.number(-points.start)))
    return causes
