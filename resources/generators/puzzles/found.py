"""A puzzle as the generator finds it, and its line in a file."""

import hashlib
import json
from typing import NamedTuple

from qt_solitaire.records.piles import position_to_json
from qt_solitaire.rules.cards import Cards, codes
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position


class Found(NamedTuple):
    difficulty: float
    """It orders the puzzles of one idea."""
    position: Position
    solution: tuple[Move, ...]
    names: Cards
    worse: Move | None = None

    @property
    def is_plain(self) -> bool:
        """Its reason does not name two cards that look alike."""
        return len(set(codes(self.names))) == len(self.names)

    def line(self, idea: str) -> str:
        game, position = self.position.rules.game, position_to_json(self.position)
        digest = hashlib.sha256(json.dumps(position).encode()).digest()
        options = (*self.solution, self.worse)[:: 1 if digest[-1] % 2 else -1] if self.worse else ()
        fields = {
            "id": f"{game}.{digest[:4].hex()}",
            "idea": idea,
            "options": " ".join(map(str, options)),
            "solution": " ".join(map(str, self.solution)),
            "names": " ".join(codes(self.names)),
            "game": game,
            "position": position,
        }
        return json.dumps(fields, separators=(",", ":"))
