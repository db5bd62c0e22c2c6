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
        sentences.append(
            tr_n("The coach is not sure about {n} move.", "The coach is not sure about {n} moves.", unjudged)
        )
    elif not findings.lost_by_play and any(findings.chances):
        sentences.append(tr("No mistakes were found."))
    return " ".join(filter(None, sentences))


def _play_and_luck(game: Game, findings: Findings) -> str:
    known, play = [chance for chance in findings.chances if chance is not None], findings.lost_by_play
    if not hides_cards(game.positions[0]):
        return tr("With other moves, this deal could have been won.") if play else ""
    if not known:
        return ""
    sentences = []
    if not are_rough(game.positions[0]):
        start, end = percent(known[0]), percent(known[-1])
        sentences.append(tr("Your chance of winning went from {start} to {end}.", start=start, end=end))
    if play:
        lost_by_luck = known[0] - known[-1] - play
        sentences.append(
            tr("Bad luck cost you more than mistakes did.")
            if lost_by_luck > play
            else tr("Mistakes cost you more than luck did.")
        )
    return " ".join(sentences)


def of_position(game: Game, findings: Findings) -> tuple[Tag | None, str]:
    chance, position = findings.chances[game.cursor], game.position
    if findings.is_outdated:
        return None, tr("Review the game again to see your chance of winning.")
    if chance is None:
        return Tag(tr("Not sure")), tr("It is not known whether the game could be won from here.")
    if position.won:
        return Tag(tr("Won"), "winning"), tr("The game is won.")
    if not hides_cards(position):
        if chance:
            return Tag(tr("Winnable")), tr("The game could still be won from here.")
        return Tag(tr("Not winnable")), tr("The game could not be won from here.")
    if are_rough(position):
        return None, tr("The graph shows your chance of winning. In this game it is only a guess.")
    return Tag(tr("{chance} to win", chance=percent(chance))), tr(
        "Your chance of winning from here, if you play well."
    )


def of_point(game: Game, findings: Findings, point: TurningPoint) -> tuple[Tag, str]:
    position = game.positions[point.at]
    has_figures = hides_cards(position) and not are_rough(position) and not findings.is_outdated
    played = describe(position, game.moves[point.at])
    if not point.is_fault:
        luck = tr("Just unlucky.")
        if has_figures:
            fall = {"before": percent(point.otherwise), "after": percent(point.played)}
            luck = tr("Just unlucky: your chance of winning fell from {before} to {after}.", **fall)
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
        Tag(tr("Mistake"), "mistake")
        if point.cause is Cause.MISTAKE
        else Tag(tr("Small mistake"), "inaccuracy")
    )
    return tag, "\n".join(" ".join(f"{sentence}." for sentence in line if sentence) for line in lines)


def _string_of_slips(game: Game, point: TurningPoint) -> str:
    count = 1 + len(point.like_slips)
    if not hides_cards(game.positions[point.at]):
        return tr_n(
            "The game was lost within {n} move of here", "The game was lost within {n} moves of here", count
        )
    if game.moves[point.at] not in (DRAW, REDEAL) or game.rules.redeal or game.rules.closes_up:
        return tr_n("It is the worst of {n} small mistake", "It is the worst of {n} small mistakes", count)
    if game.rules.deals_rows:
        return tr_n("You dealt {n} row too soon", "You dealt {n} rows too soon", count)
    return tr_n(
        "You drew {n} time when there was a better move",
        "You drew {n} times when there was a better move",
        count,
    )
