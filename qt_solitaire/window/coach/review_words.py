"""What a review says: of the whole game, of a turning point, and of any other position."""

from qt_solitaire.coach.chances import are_rough
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.mistake_reasons import reason_for
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.game import Game
from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.rules.moves import DRAW, REDEAL
from qt_solitaire.window.chrome.notices import Tag
from qt_solitaire.window.formatting import percent


def summary(game: Game, findings: Findings) -> str:
    if findings.is_outdated:
        return tr("This review is from an older version, which missed many mistakes.")
    sentences = [_play_and_luck(game, findings)]
    if unjudged := findings.unjudged:
        sentences.append(tr_n("{n} move was not judged.", "{n} moves were not judged.", unjudged))
    elif not findings.lost_by_play and any(findings.chances):
        sentences.append(tr("No mistakes were found."))
    return " ".join(filter(None, sentences))


def _play_and_luck(game: Game, findings: Findings) -> str:
    known, play = [chance for chance in findings.chances if chance is not None], findings.lost_by_play
    if not hides_cards(game.positions[0]):
        return tr("The game could be won, and your moves lost it. Luck played no part.") if play else ""
    if not known:
        return ""
    luck = known[-1] - known[0] + play
    if are_rough(game.positions[0]) or max(play, abs(luck)) > 1:
        if not play:
            return ""
        return (
            tr("The cards cost more than your moves.")
            if -luck > play
            else tr("Your moves cost more than the cards.")
        )
    ends = {"start": percent(known[0]), "end": percent(known[-1])}
    if not play:
        return tr("The cards took your chance of winning from {start} to {end}.", **ends)
    parts = ends | {"play": percent(play), "luck": percent(abs(luck))}
    if luck > 0:
        return tr(
            "Your chance went from {start} to {end}: your moves cost {play}, and the cards gave {luck}.",
            **parts,
        )
    return tr(
        "Your chance went from {start} to {end}: your moves cost {play}, and the cards cost {luck}.",
        **parts,
    )


def of_position(game: Game, findings: Findings) -> tuple[Tag | None, str]:
    chance, position = findings.chances[game.cursor], game.position
    if findings.is_outdated:
        return None, tr("Review the game again to see your chance of winning.")
    if chance is None:
        return Tag(tr("Not judged")), tr("It is not known whether the game could be won from here.")
    if position.won:
        return Tag(tr("Won"), "winning"), tr("No card is hidden, so this is certain.")
    if not hides_cards(position):
        return Tag(tr("Winnable") if chance else tr("Not winnable")), tr(
            "No card is hidden, so this is certain."
        )
    if are_rough(position):
        return None, tr(
            "The graph follows your chance of winning. Under these rules it is only a rough guide."
        )
    return Tag(tr("{chance} to win", chance=percent(chance))), tr(
        "Your chance from here, with good play and no peeking."
    )


def of_point(game: Game, findings: Findings, point: TurningPoint) -> tuple[Tag, str]:
    position = game.positions[point.at]
    has_figures = hides_cards(position) and not are_rough(position) and not findings.is_outdated
    played = describe(position, game.moves[point.at])
    if not point.is_fault:
        luck = tr("Just unlucky.")
        if has_figures:
            fall = {"before": percent(point.otherwise), "after": percent(point.played)}
            luck = tr("What came up took your chance from {before} to {after}.", **fall)
        return Tag(tr("Bad luck"), "luck"), f"{tr('Played: {move}', move=played)}.\n{luck}"
    better = describe(position, point.better[0])
    if has_figures:
        played, better = f"{played} ({percent(point.played)})", f"{better} ({percent(point.otherwise)})"
    harm = reason_for(game.positions, game.moves, point)
    lines = (
        (tr("Played: {move}", move=played), _string_of_slips(game, point) if point.like_slips else harm),
        (
            tr("Better: {move}", move=better),
            "" if harm and not point.like_slips else reason(position, point.better),
        ),
    )
    tag = (
        Tag(tr("Mistake"), "mistake") if point.cause is Cause.MISTAKE else Tag(tr("Inaccuracy"), "inaccuracy")
    )
    return tag, "\n".join(" ".join(f"{sentence}." for sentence in line if sentence) for line in lines)


def _string_of_slips(game: Game, point: TurningPoint) -> str:
    count = 1 + len(point.like_slips)
    if not hides_cards(game.positions[point.at]):
        return tr_n(
            "The game was lost within {n} move of here", "The game was lost within {n} moves of here", count
        )
    if game.moves[point.at] not in (DRAW, REDEAL) or game.rules.redeal or game.rules.closes_up:
        return tr_n("It is the worst of {n} small slip", "It is the worst of {n} small slips", count)
    if game.rules.deals_rows:
        return tr_n("You dealt {n} row too soon", "You dealt {n} rows too soon", count)
    return tr_n(
        "You drew {n} time when there was a better move",
        "You drew {n} times when there was a better move",
        count,
    )
