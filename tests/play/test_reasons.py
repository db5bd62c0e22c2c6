import pytest

from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.rules.moves import parse_move
from tests.samples import position_of

TABLE = ["2C|8S 7H 6C", "3C|9D", "4C|8C"]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("d", "Draw from the stock"),
        ("r", "Turn the waste over"),
        ("w>f2", "Move the ace of spades to a foundation"),
        ("t3>t2", "Move the eight of clubs to column 2"),
        ("t1>t3x2", "Move the seven of hearts and the card on it to column 3"),
        ("t1>t2x3", "Move the eight of spades and the cards on it to column 2"),
        ("f1>t3", "Move the seven of diamonds back to column 3"),
    ],
)
def test_describe(move, words):
    assert describe(position_of("klondike-1", TABLE, waste="AS", foundations="7D"), parse_move(move)) == words


@pytest.mark.parametrize(
    ("position", "line", "words"),
    [
        (position_of("klondike-1", TABLE), "t3>t2", "It turns up a card"),
        (position_of("klondike-1", ["8C", "9D"]), "t1>t2", "It empties a column"),
        (position_of("inquisitor", ["4C 7H", "8H"]), "t1>t2", "It frees the four of clubs"),
        (position_of("klondike-1", TABLE, foundations="7S"), "t1>t3x2", "It frees the eight of spades"),
        (position_of("klondike-1", TABLE, foundations="5C"), "t1>f1", "It builds up a foundation"),
        (position_of("klondike-1", TABLE, waste="5D"), "w>t1", "It brings a card into play"),
        (
            position_of("klondike-1", ["2C|6S", "8C"], foundations="7H"),
            "f1>t2",
            "It prepares a place for the six of spades",
        ),
        (
            position_of("klondike-1", TABLE, stock="5D KD", pass_number=2),
            "d",
            "It brings up the five of diamonds",
        ),
        (
            position_of("klondike-1", TABLE, stock="QD 5D 7D", pass_number=2),
            "d d d w>t3",
            "It leads to the seven of diamonds",
        ),
        (position_of("klondike-1", ["KH"], foundations="QH KC KD KS"), "t1>f1", "It wins the game"),
    ],
)
def test_reason(position, line, words):
    assert reason(position, [parse_move(move) for move in line.split()]) == words


@pytest.mark.parametrize("line", ["d w>t3", "w>t1 d d w>t1"])
def test_a_winning_line_gives_no_unseen_card_away(line):
    position = position_of("klondike-1", TABLE, waste="5D", stock="7D 4S")
    words = reason(position, [parse_move(move) for move in line.split()])
    assert "seven" not in words
    assert "four" not in words
