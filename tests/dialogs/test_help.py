import PySide6
import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit

from qt_solitaire import __version__, solver
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.about import AboutDialog
from qt_solitaire.window.dialogs.help import advice, controls, layout_words, score_words, tips
from qt_solitaire.window.dialogs.help.diagram import outlines
from qt_solitaire.window.dialogs.help.dialog import HelpDialog
from qt_solitaire.window.dialogs.key_sheet import key_sheet
from qt_solitaire.window.dialogs.keys import KeysDialog
from qt_solitaire.window.dialogs.scenes import Scenes, first_draw, quick_skin
from tests.dialogs.driving import each_page, press, words
from tests.soak import scaled

# What each game's help must say, and after a "!" what it must not.
SAYS = {
    "klondike-1": "52 cards|the 24 cards|turns 1 card |-100, 'Each redeal'|as often as|Go back to where|1–7",
    "klondike-3": "turns 3 cards|-20, 'Each redeal after 2 free ones|only a king|alternating|1 to 7 cards",
    "klondike-1 vegas": "-52,|stock 1 time|profit with 11 cards|!never falls|!Redeals are free|!waste over",
    "klondike-3 vegas": "stock 3 times|foundation costs 5.",
    "inquisitor": "104 cards|8 foundations|the 49 cards|stock 3 times|down in one suit|"
    "!turns up|!only a king|!Vegas",
    "quizzie": "3, 2|Redeals are free",
    "lady-jane": "stock 2 times|any suit|only as a run of one suit",
    "double-klondike": "2 decks|1 to 9 cards|the 59 cards|Redeals are free|may come back|Go back to|"
    "Winnable deals",
    "easthaven": "7 columns start with 3|4 full rows|last 3 cards|any card or group|Deal a row|!waste",
    "gypsy": "8 columns start with 3|10 full rows|at any time|!Its last",
    "canfield": "reserve holds 13|start at its rank|round the corner|"
    "fills an empty column|'V'|!aces and twos",
    "spider-1": "104 cards of 1 suit|8 runs|5 full rows|No row is dealt|(500,|(-1,|"
    "(100,|!two of every card|!when you have the",
    "spider-2": "104 cards of 2 suits|Build in one suit|!(10,",
    "spider-4": "2 decks|the first 4 start with 6 cards and the others with 5|"
    "leaves by itself|!a foundation,",
    "spiderette": "4 runs|1 to 7 cards|3 full rows|last 3 cards",
    "simple-simon": "8, 8, 8, 7, 6, 5, 4, 3, 2|All are face up|!The stock|!Deal a row|!'Draw'",
    "scorpion": "first 4 columns each have 3 cards face down|in order or not|"
    "only a king|at any time|!full row|!darker",
    "freecell": "4 cells|alternating|free cells. Each empty column doubles|Microsoft|"
    "'E'|!stock|!score go down",
    "bakers-game": "down in one suit|Microsoft|does not come back",
    "eight-off": "8 cells|fills 4 cells|Empty columns add nothing|only a king|!Microsoft",
    "seahaven-towers": "10 columns start with 5|fills 2 cells|1–9, 0|!tenth",
    "beleaguered-castle": "aces in place|any suit|room for one card. Each|!cell|!Any ace",
    "bakers-dozen": "13 columns|Each king starts beneath|stays empty|"
    "Only the last card|(-15,|first ten columns|after the tenth",
    "pyramid": "28 cards|add to 13|stock 3 times|both free|"
    "(500, 'Row 7|Click Draw|free card, counted|1–7|!Build",
    "tripeaks": "18 of them are face down|are neighbours|100, 300|(5000, 'Peak 3|"
    "the 23 cards|1–9, 0|!oundation",
    "golf": "all 35 cards|not neighbours|the 16 cards|(10, 'A card is played|!oundation|!streak",
    "black-hole": "all 51 cards|ace of spades|17 columns|are neighbours|!stock|!waste",
    "aces-up": "Discard 48|Aces are high|12 full rows|takes any card.|!Build",
    "yukon": "1, 6, 7, 8, 9, 10|the second has one, and so on|in order or not|alternating|!stock",
    "russian": "down in one suit|only a king|does not come back",
    "forty-thieves": "10 columns start with 4|the 64 cards|stock 1 time|column or the waste|"
    "!cell|!waste over",
    "forty-and-eight": "8 columns start with 4|the 72 cards|stock 2 times",
    "whitehead": "down in one colour|run of one suit|All are face up|stock 1 time|may come back",
    "thumb-and-pouch": "not a heart|stock 3 times|any card or group|Redeals are free|!Vegas",
    "indian": "In each, 1 card is face down|in differing suits|Only the last card|2 decks",
    "fortress": "higher or lower, in one suit|first 2 start with 6|!Nothing goes on an ace|!cell",
    "alaska": "higher or lower, in one suit|in order or not|only a king",
    "shamrocks": "first 17 start with 3 cards and the last with 1|longer than 3 cards|stays empty",
    "flower-garden": "16 reserve cards lie face up|next reserve|!Only the top one",
    "agnes-bernauer": "7 reserves start with 1 card|onto each reserve|!Deals a row",
    "penguin": "deepest in the first column|7 cells|!until you have a king",
    "eagle-wing": "13 cards, face down|!play the reserve",
    "carpet": "!Empty a short column|!as soon as you can",
    "fourteen": "(20, 'A pair is removed|click its partner|!Removes a king|!king is removed",
    "giza": "(10, 'A king is removed|(20, 'A pair is removed|8 reserves start with 3",
    "calculation": "4 columns start empty|each start with a card|Why can I not draw|where it is to wait",
    "sultan": "8 foundations each start|king of hearts takes no part",
    "osmosis": "start at its rank|goes to a foundation|!that you remove|!longest column",
    "athena": "take turns",
    "citadel": "go there during the deal",
    "grandfather": "hides up to 6 cards|Click Redeal|'Redeal'|Redeals are few|!The stock",
    "crescent": "8 foundations each start|!(-15,",
    "miss-milligan": "Go to the pocket|an empty column, the pocket|!free cell",
    "monte-carlo": "5 across and 5 down|Close the gaps|even when the stock is empty|!columns start",
    "accordion": "one line|(10, 'A card is removed|!Point at a foundation|!tenth",
    "montana": "13 across and 4 down|Click a gap|(10, 'Each card that is in its place'|!oundation",
    "mod3": "in its place or put away|place in the row|!every column",
    "clock": "no choices|hours of a clock|!Given a choice",
}


def derived(rules):
    """All of the help that is worked out from the rules."""
    parts = (
        *(rulebook.goal, rulebook.pack, score_words.score_table),
        *(score_words.score_notes, controls.gestures, key_sheet, tips.general, advice.questions),
    )
    return str(
        [
            *(part(rules) for part in parts),
            rulebook.sections(rules, layout_words.listed),
            *layout_words.piles(rules).values(),
        ]
    )


@pytest.mark.parametrize("name", SAYS)
def test_each_game_is_described_by_its_own_rules(qapp, name):
    text, phrases = derived(rules_for(*name.split())), SAYS[name].split("|")
    assert [p for p in phrases if (p.removeprefix("!") in text) == p.startswith("!")] == []


def test_each_game_has_tips_and_none_has_inherited_a_relatives():
    particular = [rules.tips for rules in GAMES.values() if rules.tips]
    assert len(set(particular)) == len(particular) >= 30
    assert all(rules.tips or tips.general(rules) for rules in GAMES.values())


@pytest.mark.parametrize("left_handed", [False, True])
def test_each_picture_holds_its_whole_table_with_an_outline_for_each_line_of_the_legend(qapp, left_handed):
    scenes = Scenes(quick_skin(Settings(left_handed=left_handed)))
    for rules in scaled(list(GAMES.values())[left_handed::3], GAMES.values()):
        board = scenes.arrange(first_draw(rules, 2), QSize(500, 290))
        found = [outline for outline, _ in outlines(board)]
        assert len(found) == len(layout_words.piles(rules))
        assert all(QRectF(0, 0, 500, 290).contains(outline.boundingRect()) for outline in found), rules.game
        kinds = [kind for kind, piles in rules.piles_of.items() if piles]
        for pile in rules.piles:
            centre = board.pile_area(pile).center()
            assert [kind for kind, line in zip(kinds, found, strict=True) if line.contains(centre)] == [
                pile.kind
            ]


def test_the_menu_goes_by_family_and_every_page_follows_it(show):
    dialog = show(HelpDialog(GAMES["spider-2"], GAMES, Settings()))
    menu = dialog.findChild(QComboBox)
    families = {rules.family for rules in GAMES.every_scoring()}
    assert (menu.currentText(), menu.count()) == (
        "Spider, 2 suits",
        len(GAMES.every_scoring()) + len(families),
    )
    menu.setFocus()
    press(Qt.Key.Key_Up)
    text = "\n".join(words(dialog) for _ in each_page(dialog))
    assert menu.currentText() == "Spider, 1 suit" and "{" not in text
    says = ("8 runs", "No row is dealt", "+500", "Deal a row", GAMES["spider-1"].tips[0], "darker")
    assert [phrase for phrase in says if phrase not in text] == []


def test_the_first_page_gives_a_games_other_names_and_says_if_it_has_no_choices(show):
    text = words(show(HelpDialog(GAMES["clock"], GAMES, Settings())))
    assert "Other names: Sundial, Travellers" in text and "no choices" in text


def test_figures_follow_a_changed_description(qapp):
    score = {"start": -30, "waste_to_column": 2, "to_foundation": 7, "turn_up": 3}
    score |= {"from_foundation": -9, "redeal": -11}
    changes = {"columns": {"cards": list(range(1, 9))}, "stock": {"passes": 5}, "score": score}
    rules = GAMES.read({"based_on": "klondike-1", **changes})
    assert [amount for amount, _ in score_words.score_table(rules)] == [-30, 7, 2, 3, -9, -11]
    assert all(
        fact in derived(rules) for fact in ("the 16 cards", "stock 5 times", "1–8", " 9.", " 11.", " 30.")
    )


def test_the_key_sheet_lists_what_it_is_given(show):
    dialog = show(KeysDialog([("Play", [("U, Ctrl+Z", "Undo")]), ("<b>More", [(",", "Comma")])]))
    listed = set(words(dialog).split("\n")) - {"You can choose your own keys in Settings."}
    assert listed == {"Play", "U", "Ctrl+Z", "Undo", "<b>More", ",", "Comma"}


@pytest.mark.parametrize(
    ("present", "phrase"), [(True, "coach is installed"), (False, "coach is not installed")]
)
def test_about(show, monkeypatch, tmp_path, present, phrase):
    monkeypatch.setattr(solver, "available", lambda: present)
    dialog = show(AboutDialog(tmp_path))
    for fact in (phrase, __version__, PySide6.__version__, "MIT", "LGPL", "Thomas Warfield"):
        assert fact in words(dialog)
    assert dialog.findChild(QLineEdit).text() == str(tmp_path)
