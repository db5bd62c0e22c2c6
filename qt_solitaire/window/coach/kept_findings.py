"""Stores and loads reviews. Each has a digest of its moves, since a game can go on after its review."""

import hashlib

from qt_solitaire.coach.findings import Findings, from_text, to_text
from qt_solitaire.play.game import Game
from qt_solitaire.rules.engine import IllegalMoveError, apply_all
from qt_solitaire.store.results import attempts
from qt_solitaire.store.results.findings import Findings as Row
from qt_solitaire.store.store import Store


def keep(store: Store, uid: str, game: Game, findings: Findings) -> None:
    """Stores a review, unless its moves differ from the result's, as after undoing a won game."""
    recorded = store.database.read(lambda db: next(attempts.with_records(db, uid), (None, None))[1])
    if recorded is None or list(recorded.moves) == game.moves:
        details = f"{_digest(game)} {to_text(findings)}"
        store.save_findings(uid, Row(len(game.moves), findings.mistakes, details))


def kept(store: Store, uid: str, game: Game) -> Findings | None:
    row = store.findings(uid)
    return fitting(row, game) if row else None


def fitting(row: Row, game: Game) -> Findings | None:
    """A stored review, if it is of exactly these moves. It is validated, as it may have been imported."""
    digest, _, text = row.details.partition(" ")
    findings = from_text(text) if digest == _digest(game) else None
    if not findings or len(findings.chances) != len(game.positions):
        return None
    try:
        for point in findings.turning_points:
            apply_all(game.positions[point.at], point.better)
    except IllegalMoveError:
        return None
    return findings


def _digest(game: Game) -> str:
    words = (game.rules.game, game.rules.scoring, attempts.pack(game.deal).hex(), *map(str, game.moves))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]
