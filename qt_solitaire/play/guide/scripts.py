"""What is shipped for the guide: a win of every game, and for some a chosen deal with its own sentences."""

import json
import tomllib
from typing import NamedTuple

from qt_solitaire.assets import asset
from qt_solitaire.rules.moves import EVERY_PILE, Move, Pile, parse_move


class Note(NamedTuple):
    """A stop that a script asks for. Its texts are untranslated."""

    at: int
    """How many moves come before it."""
    say: str = ""
    then: str = ""
    """Said once the move is made."""
    look_at: tuple[Pile, ...] = ()
    """Marked while `then` is said or, without that, in place of asking for a move."""


class Script(NamedTuple):
    deal: int
    moves: tuple[Move, ...]
    notes: tuple[Note, ...] = ()


def script_for(game: str) -> Script | None:
    path = asset(f"guides/{game}.toml")
    if path.is_file():
        keys, piles = tomllib.loads(path.read_text("utf-8")), {str(pile): pile for pile in EVERY_PILE}
        notes = (
            Note(**note | {"look_at": tuple(piles[name] for name in note.get("look_at", ()))})
            for note in keys.get("notes", ())
        )
        return Script(keys["deal"], tuple(map(parse_move, keys["moves"].split())), tuple(notes))
    for win in map(json.loads, asset("guides/wins.jsonl").read_bytes().splitlines()):
        if win["game"] == game:
            return Script(win["deal"], tuple(map(parse_move, win["moves"])))
    return None


def script_texts(game: str) -> list[str]:
    """For the translators."""
    script = script_for(game) if asset(f"guides/{game}.toml").is_file() else None
    return [text for note in (script.notes if script else ()) for text in (note.say, note.then) if text]
