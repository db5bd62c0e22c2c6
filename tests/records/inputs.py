"""Valid records, positions and layouts of every game, and seeded damage to them."""

import json
import re
from functools import cache

from qt_solitaire.play.game import Game
from qt_solitaire.records.layouts.notation import has_notation
from qt_solitaire.records.piles import position_to_json
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import EVERY_PILE
from tests.records import postings
from tests.samples import played_records, winning_record

_ODD_VALUES = (
    None,
    True,
    -1,
    0,
    2,
    99_000,
    2**63,
    2**70,
    1.5,
    1e300,
    "",
    "0",
    "²",
    "٣",
    "AS",
    "\ud800",
    "\0",
)
_ODD_VALUES += ([], [[]], [[1]], [["AS"]] * 30, ["KS"] * 500, {}, {"a": {}}, "vegas", *GAMES)
_ODD_WORDS = (
    "<",
    ">",
    "<>",
    ":",
    "-",
    "#",
    "\n",
    "\n:",
    "\x85",
    "\ufeff",
    "\0",
    "\ud800",
    "S-K",
    "H-0",
    "C-",
    "ß",
)
_ODD_WORDS += ("\nPass: 2\n", "\nPass: 99000\n", "\nPass: ²\n", "\nWaste:", "\nFC:", "AS " * 500, "-" * 9000)
_ODD_WORDS += (
    "\n\n",
    "\t",
    ",",
    "|",
    "[",
    ")",
    "\nRows:\n",
    "\nDealt:\n",
    "\nAutoplay: no\n",
    "\nGame #1\n",
    "1H",
)
_ODD_WORDS += ("#" + "9" * 30, "\n1. ", "12v0", "12vd", "a1x19", "00", "kk", "\nStock:\n", " " * 9000)
_ODD_BYTES = (
    b'"',
    b",",
    b"{",
    b"}",
    b"[",
    b"]",
    b"\\",
    b"\n",
    b"\r",
    b"\0",
    b"\xff",
    b"\xef\xbb\xbf",
    b"```",
)
_ODD_BYTES += (b"NaN", b"1e999", b"\\ud800", b"[" * 3000, b'{"a":' * 3000, b"9" * 5000, b"\n" * 70_000, b"")
_ENCODINGS = ("utf-8",) * 6 + ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")


def layout_text(state, rules):
    """Of a position's JSON."""
    lines = [f"Pass: {state['pass']}", "Foundations: " + postings.foundations_line(state, rules)]
    lines.append("Freecells: " + " ".join(" ".join(cell) or "-" for cell in state.get("cells", [])))
    lines += [f"{key}: " + " ".join(state[key]) for key in ("stock", "waste")]
    lines.append("reserve: " + postings.in_full(state.get("reserves", [state.get("reserve", [])])))
    return "\n".join(lines + [": " + " ".join(column) for column in postings.marked(state)])


def damaged_record(game, chance):
    record = _some_game(game, chance).record()
    data = record.to_json()
    del data["moves"][chance.choice([0, chance.randint(0, len(record.moves))]) :]
    if chance.random() < 0.6:
        data.pop("deal", None)
        _move_cards(data, chance)
    if chance.random() < 0.2:
        one, other = chance.choices(EVERY_PILE, k=2)
        data["moves"].append(
            chance.choice(["d", "r", f"{one}+{other}", f"{one}>{other}", f"{one}>{other}x99"])
        )
    return _as_file(data, chance)


def damaged_position(game, chance):
    played = _some_game(game, chance)
    data = {"game": game, "scoring": played.rules.scoring, "position": _rearranged(played, chance)}
    return _as_file(data, chance)


def damaged_layout(game, chance):
    words = re.findall(r"[^ \n]+|\n", layout_text(_rearranged(_some_game(game, chance), chance), GAMES[game]))
    for _ in range(chance.choice([0, 0, 1, 3])):
        word = chance.choice(_ODD_WORDS) if chance.random() < 0.5 else words.pop(chance.randrange(len(words)))
        words.insert(chance.randrange(len(words)), word)
    return _encoded(" ".join(words), chance)


def damaged_posting(game, chance):
    """Rows, a deck, a table without headings, or a solution."""
    if has_notation(GAMES[game]) and chance.random() < 0.5:
        played = _played(game, 0)
        steps = (
            postings.solution_steps(played.record(), chance.choice(list(postings.AUTOPLAYS.values()))) or []
        )
        text = layout_text(position_to_json(played.positions[0]), played.rules) + "\n"
        text += postings.solution_text(steps[: chance.choice([500, chance.randint(0, 60)])], chance)
    else:
        is_deal = chance.random() < 0.5
        position = (postings.some_deal if is_deal else postings.some_position)(game, chance)
        text = chance.choice(postings.forms_of(game, is_deal))(postings.Poster(position, chance, is_deal))
    parts = re.findall(r"\w+|\W", text)
    for _ in range(chance.choice([0, 0, 1, 1, 3])):
        part = chance.choice(_ODD_WORDS) if chance.random() < 0.5 else parts.pop(chance.randrange(len(parts)))
        if chance.random() < 0.8:
            parts.insert(chance.randrange(len(parts)), part)
    return _encoded("".join(parts), chance)


@cache
def _played(game, index):
    """The win, so that late positions come up, or another game."""
    records = played_records(game)
    return Game(*(records[-index % len(records)] if index else winning_record(game)))


def _some_game(game, chance):
    return _played(game, chance.choice([0, 0, 1, 2, 3]))


def _rearranged(played, chance):
    """Mostly still a whole pack, which gets past the first check and on to those of each pile."""
    state = position_to_json(chance.choice(played.positions))
    _move_cards(state, chance)
    if chance.random() < 0.2:
        state["pass"] = chance.choice([1, 2, 3, 4, 99_000])
    if chance.random() < 0.2:
        state["hidden"][chance.randrange(len(state["hidden"]))] = chance.randint(0, 6)
    if chance.random() < 0.6:
        most = [max(0, len(column) - 1) for column in state["tableau"]]
        state["hidden"] = [
            min(down, top) if isinstance(down, int) else down[: (top + 1) // 2]
            for down, top in zip(state["hidden"], most, strict=True)
        ]
    return state


def _move_cards(state, chance):
    piles = [pile for key in ("tableau", "foundations", "cells", "reserves") for pile in state.get(key, [])]
    piles += [state[key] for key in ("stock", "waste", "reserve") if key in state]
    for _ in range(chance.choice([0, 1, 1, 1, 2, 2, 4, 20])):
        one, other = chance.choice([pile for pile in piles if pile]), chance.choice(piles)
        here, there = chance.randrange(len(one)), chance.randrange(len(other) or 1)
        match chance.choice(["swap", "swap", "top", "tail", "all", "shuffle"]):
            case "swap" if other:
                one[here], other[there] = other[there], one[here]
            case "shuffle":
                chance.shuffle(one)
            case how:
                start = {"tail": here, "all": 0}.get(how, -1)
                cards, one[start:] = one[start:], []
                other += cards


def _as_file(data, chance):
    if chance.random() < 0.2:
        _replace_a_value(data, chance)
    text = json.dumps(data, indent=chance.choice([None, None, 1]))
    return _encoded(chance.choice([text] * 6 + [f"[{text}, {text}]", f"{text}\n{text}"]), chance)


def _replace_a_value(node, chance):
    key = chance.choice([*node, "id"] if isinstance(node, dict) else range(len(node)))
    inner = node.get(key) if isinstance(node, dict) else node[key]
    if isinstance(inner, dict | list) and inner and chance.random() < 0.6:
        _replace_a_value(inner, chance)
    else:
        node[key] = chance.choice(_ODD_VALUES)


def _encoded(text, chance):
    content = bytearray(text.encode(chance.choice(_ENCODINGS), "surrogatepass"))
    for _ in range(chance.choice([0] * 8 + [1, 3])):
        at = chance.randrange(len(content) + 1)
        noise = chance.choice([*_ODD_BYTES, chance.randbytes(2)])
        content[at : at + chance.choice([0, 1, 9, len(content)])] = noise
    return bytes(content)
