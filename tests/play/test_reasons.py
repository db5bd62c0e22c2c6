import re

import pytest

from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.cards import card_name
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import parse_move
from qt_solitaire.rules.position import opening
from tests.samples import position_of, winning_record
from tests.variety import varied

TABLE = ["2C|8S 7H 6C", "3C|9D", "4C|8C"]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("d", "Draw from the stock"),
        ("r", "Start the stock again"),
        ("w>f2", "Move the ace of spades to a foundation"),
        ("t3>t2", "Move the eight of clubs onto the nine of diamonds"),
        ("t1>t3x2", "Move the seven of hearts onto the eight of clubs"),
        ("t1>t2x3", "Move the eight of spades onto the nine of diamonds"),
        ("f1>t3", "Move the seven of diamonds back down onto the eight of clubs"),
    ],
)
def test_describe(move, words):
    assert describe(position_of("klondike-1", TABLE, waste="AS", foundations="7D"), parse_move(move)) == words


@pytest.mark.parametrize(
    ("position", "line", "words"),
    [
        (position_of("klondike-1", TABLE), "t3>t2", "It turns up a card"),
        (position_of("klondike-1", ["8C", "9D"], stock="KS"), "t1>t2", "It empties a column for a king"),
        (position_of("klondike-1", ["8C", "KS 9D"]), "t1>t2", "It empties a column"),
        (
            position_of("inquisitor", ["7H", "8H"]),
            "t1>t2",
            "It empties a column, which gives you room to move cards",
        ),
        (
            position_of("aces-up", ["2D 3H", "9H", "2C 4S", "9S"]),
            "t1>f1 t3>f1",
            "It frees the two of diamonds",
        ),
        (position_of("pyramid", ["KC"], stock="2C KD", waste="KH"), "w>f1 t1>f1", "It needs no partner"),
        (
            position_of("klondike-1", ["2C|7S"], waste="6S", foundations="5S"),
            "w>f1 t1>f1",
            "The seven of spades can follow it",
        ),
        (
            position_of("golf", ["2C 8H"], stock="2D", waste="7S"),
            "d",
            "It skips a move, in the hope of a better one",
        ),
        (position_of("pyramid", ["2C"], stock="3D 4D"), "d", "There is no pair to take"),
        (
            position_of("pyramid", ["2C", "KH"], waste="JD"),
            "t2>f1",
            "It frees the two of clubs, which pairs with the jack of diamonds",
        ),
        (
            position_of("montana", ["5C", "", "7H", "6C", "8H"]),
            "t4>t2",
            "The eight of hearts can then fill the gap that it leaves",
        ),
        (
            position_of("monte-carlo", ["9C", "2C", "2D", "9H"]),
            "t2+t3",
            "Once the gaps are closed, the nine of clubs will touch the nine of hearts",
        ),
        (
            position_of("monte-carlo", ["9C", "", "", "9H"]),
            "d",
            "The nine of clubs will then touch the nine of hearts",
        ),
        (position_of("accordion", ["2C", "9C", "9D"]), "t2>t1", "The nine of diamonds can follow it"),
        (
            position_of("sir-tommy", ["3C"], waste="8H", foundations="AC"),
            "w>t1",
            "No foundation takes it yet, so it has to wait",
        ),
        (
            position_of("klondike-1", ["8C", "9D", "KS", "2C|KH"]),
            "t1>t2",
            "It empties a column for the king of hearts",
        ),
        (
            position_of("klondike-1", ["2C 3C|8C", "4C|9D"]),
            "t1>t2",
            "It turns up a card in the column that hides the most",
        ),
        (
            position_of("klondike-1", ["2C|AC"], waste="AD"),
            "w>f1",
            "It is safe there: the columns will never need it",
        ),
        (position_of("klondike-1", ["2C|5S", "8C"], waste="6H 7H"), "w>t2", "It brings a card into play"),
        (
            position_of("klondike-1", ["2C|5S", "3C|9D"], waste="5D", foundations="4D 4S"),
            "w>f1 t1>f2",
            "It leads to turning up the card under the five of spades",
        ),
        (
            position_of("klondike-3", ["2C|9S"], stock="5D 4D 3D", waste="8H"),
            "d",
            "Playing the eight of hearts now would change which cards come up next time through the stock",
        ),
        (position_of("klondike-1", ["2C|9S"], stock="5D"), "d", "No card can be moved"),
        (
            position_of("klondike-1", TABLE, stock="5D"),
            "d",
            "The other moves can wait until you have seen more of the stock",
        ),
        (position_of("inquisitor", ["4C 7H", "8H"]), "t1>t2", "It frees the four of clubs"),
        (
            position_of("klondike-1", TABLE, foundations="7S"),
            "t1>t3x2",
            "It frees the eight of spades, which can go to a foundation",
        ),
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
            "It brings up the five of diamonds, which can be played",
        ),
        (
            position_of("klondike-1", TABLE, stock="QD 5D 7D", pass_number=2),
            "d d d w>t3",
            "Keep drawing to reach the seven of diamonds, which can be played",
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


SPIDER = ["2H|9S 4H", "3H|5H", "KH QH", "KS", "KS", "KS", "KH", "KH", "KH"]
PYRAMID = ["2C", "9H", "5S", "", "6D"]
PEAKS = ["5C|", "", "", "8H"]


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (
            position_of("freecell", ["4C 9H"]),
            "t1>c1",
            "Move the nine of hearts to a free cell. It frees the four of clubs",
        ),
        (
            position_of("freecell", ["TC"], cells="9H"),
            "c1>t1",
            "Move the nine of hearts onto the ten of clubs. It frees a cell",
        ),
        (
            position_of("freecell", ["9H"]),
            "t1>t2",
            "Move the nine of hearts to an empty column. It prepares a later move",
        ),
        (
            position_of("canfield", ["TC"], reserve="2C 9H", foundations="AS"),
            "v>t1",
            "Move the nine of hearts onto the ten of clubs. It turns up a card",
        ),
        (
            position_of("canfield", ["TC", "9H"], reserve="2C 4D", foundations="AS"),
            "t2>t1",
            "Move the nine of hearts onto the ten of clubs. It brings the four of diamonds into play",
        ),
        (
            position_of("spider-2", SPIDER, stock="2S"),
            "t1>t2",
            "Move the four of hearts onto the five of hearts. It keeps the suit together",
        ),
        (
            position_of("spider-2", SPIDER, stock="2S"),
            "t3>t10",
            "Move the queen of hearts to an empty column. It fills a column, so that a row can be dealt",
        ),
        (
            position_of("spider-2", [*SPIDER, "AS"], stock="2S 3S"),
            "d",
            "Deal a row from the stock. No single move turns up a card, so it is time for new ones",
        ),
        (
            position_of("scorpion", ["KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H", "2C|AH"]),
            "t2>t1",
            "Move the ace of hearts onto the two of hearts. It completes a run from king to ace",
        ),
        (
            position_of("pyramid", PYRAMID, stock="7C 3D"),
            "s+t5",
            "Pair the seven of clubs with the six of diamonds. "
            "It frees the nine of hearts and the five of spades",
        ),
        (
            position_of("pyramid", PYRAMID, stock="7C 3D", waste="6H"),
            "s+w",
            "Pair the seven of clubs with the six of hearts. It clears two cards away",
        ),
        (
            position_of("pyramid", ["2C", "KH"]),
            "t2>f1",
            "Remove the king of hearts. It frees the two of clubs",
        ),
        (
            position_of("pyramid", ["9H"], stock="2C 4D", pass_number=2),
            "d",
            "Draw from the stock. It brings up the four of diamonds, which can be played",
        ),
        (
            position_of("tripeaks", PEAKS, waste="7S"),
            "t4>w",
            "Move the eight of hearts onto the seven of spades. It turns up a card",
        ),
        (
            position_of("golf", ["2C 8H", "9D"], waste="7S"),
            "t1>w",
            "Move the eight of hearts onto the seven of spades. The nine of diamonds can follow it",
        ),
        (
            position_of("black-hole", ["9C KH"], foundations="AS"),
            "t1>f1",
            "Move the king of hearts onto the ace of spades. It frees the nine of clubs",
        ),
        (position_of("aces-up", ["3H", "9H"]), "t1>f1", "Remove the three of hearts. It empties a column"),
        (
            position_of("cruel", ["2C", "9H"], foundations="AC"),
            "t1>f1",
            "Move the two of clubs to a foundation. It builds up a foundation",
        ),
        (position_of("la-belle-lucie", ["2C", "9H"]), "r", "Redeal the cards. No card can be moved"),
        (
            position_of("crescent", ["2C 9H", "TH"], foundations="AC"),
            "r",
            "Redeal the cards. It brings up the two of clubs, which can be played",
        ),
        (
            position_of("monte-carlo", ["2C", "2D", "", "9H"]),
            "d",
            "Close up the gaps. It gives the cards new neighbours",
        ),
        (
            position_of("accordion", ["2C", "9C"]),
            "t2>t1",
            "Move the nine of clubs onto the two of clubs. It shortens the line",
        ),
        (
            position_of("montana", ["2C", "", "7H", "3C", "8H"]),
            "t4>t2",
            "Move the three of clubs into the gap after the two of clubs. It puts a card in its final place",
        ),
        (
            position_of("mod3", ["2C", "9H 5C"]),
            "t2>t1",
            "Move the five of clubs onto the two of clubs. It puts a card in its final place",
        ),
        (
            position_of("sir-tommy", ["9C"], waste="8H", foundations="AC"),
            "w>t1",
            "Move the eight of hearts onto the nine of clubs. "
            "The nine of clubs can follow it to a foundation",
        ),
        (
            position_of("miss-milligan", ["2C 9H"]),
            "t1>c1",
            "Move the nine of hearts to the pocket. It frees the two of clubs",
        ),
        (
            position_of("carpet", ["2C"], stock="9H", foundations="AC"),
            "t1>f1",
            "Move the two of clubs to a foundation. A new card fills the space",
        ),
        (
            position_of("bristol", ["9C"], stock="2H 3H 4H"),
            "d",
            "Deal from the stock. No card can be moved",
        ),
        (
            position_of("clock", ["5C"]),
            "t1>f5",
            "Move the five of clubs to a foundation. It is the only move",
        ),
    ],
)
def test_every_kind_of_move_has_its_own_words(position, move, words):
    move = parse_move(move)
    assert f"{describe(position, move)}. {reason(position, [move])}" == words


@pytest.mark.parametrize("game", varied())
def test_no_words_along_a_whole_win_name_an_unseen_card_or_number_a_place(game):
    rules, record = GAMES[game], winning_record(game)
    position = opening(rules, record.deal)
    for index, move in enumerate(record.moves):
        words = describe(position, move) + reason(position, record.moves[index : index + 6])
        seen = set(map(card_name, seen_cards(position)))
        assert set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", words)) <= seen
        assert not re.search(r"\d", words) and not (
            (rules.columns.covered_by or rules.grid) and "column" in words
        )
        position = apply(position, move)
