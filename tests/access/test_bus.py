"""The real process, as a screen reader finds it on the AT-SPI bus."""

from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import card_name
from qt_solitaire.rules.games import GAMES
from tests.access.bus import Game, screen_reader, walk
from tests.desktop import command, current, desktop, wait_for
from tests.lines import dealt
from tests.samples import winning_record

DEAL = ("--game", "klondike-3", "--deal", 1)
SILENT_ROLES = {
    "filler",
    "panel",
    "label",
    "separator",
    "menu bar",
    "scroll bar",
    "scroll pane",
    "layered pane",
}


def cards_heard(game):
    return [node["name"] for node in walk(game.table()) if node["role"] == "list item"]


def cards_dealt(position):
    return [
        f"{card_name(card)}, column {number}"
        for number, (column, down) in enumerate(zip(position.columns, position.hidden, strict=True), 1)
        for card in column[down:]
    ]


def middle(node):
    x, y, width, height = node["rect"]
    return x + width // 2, y + height // 2


def test_cards_are_named_across_a_new_deal_and_a_change_of_game(play, tmp_path):
    game = play(*DEAL)
    assert cards_heard(game) == cards_dealt(dealt(GAMES["klondike-3"], 1))
    assert game.find("column 7")["name"] == "column 7, 7 cards, 6 face down"
    assert game.find("stock")["children"] == []

    game.press("ctrl+n")
    game.reader.hear("said", "Klondike, draw 3. Deal")
    assert cards_heard(game) == cards_dealt(parse_record(current(tmp_path / "data"), GAMES).final_position())

    def switch_to(name):
        game.reader.ask("forget")
        command("play", "--data-dir", tmp_path / "data", "--game", name, "--deal", 5, env=game.screen.env)
        game.reader.hear("said", "Deal 5")
        assert cards_heard(game) == cards_dealt(dealt(GAMES[name], 5))

    switch_to("inquisitor")
    last = game.find("column 10")["children"][-1]
    switch_to("klondike-1")
    gone = game.reader.ask("node", last["id"])
    assert gone["name"] == "" and "showing" not in gone["states"]
    assert not game.reader.ask("act", last["id"], "Press")


def test_keys_move_the_focus_and_everything_that_happens_is_said(play):
    game = play(*DEAL)
    game.reader.hear("focused", "stock, 24 cards")
    for keys, kind, text in (
        ("Right", "focused", "waste, empty"),
        ("d", "said", "Drew six of clubs. Under it: four of spades, queen of clubs"),
        ("3", "focused", "five of spades, column 3"),
        ("Return", "said", "That card has nowhere to go"),
        ("space", "selected", "five of spades, column 3"),
        ("1 space", "said", "Columns build down in alternating colours"),
        ("h", "said", "Hint: Draw from the stock"),
        ("6 space", "said", "Picked up six of spades"),
        ("Escape", "said", "Put back"),
        ("Return", "said", "Moved six of spades to column 1. Turned up "),
        ("1 Up", "focused", "seven of diamonds, column 1"),
        ("t", "said", "column 1, 2 cards: seven of diamonds, six of spades. column 2, 2 cards, 1 face down"),
        ("u", "said", "Now at move 1"),
    ):
        game.press(*keys.split())
        game.reader.hear(kind, text)
    assert [node["name"] for node in walk(game.table()) if {"focused", "selected"} & {*node["states"]}] == [
        "seven of diamonds, column 1"
    ]


def test_a_reader_without_announcements_hears_descriptions_and_no_reader_hears_both(play):
    record = winning_record("klondike-1")
    game = play(record=record._replace(moves=record.moves[:-1]))
    game.press("t")
    game.reader.hear("said", "column 1")
    assert game.reader.heard("described") == []
    game.press("d")
    refusal = game.reader.hear("said", "no cards left")
    game.reader.ask("hear_announcements", False)
    try:
        for key, text in (("d", refusal), ("d", refusal), ("h", "Move the king"), ("s", "You won!")):
            game.press(key)
            said = game.reader.hear("described", text)
            wait_for(lambda: not any(node["description"] for node in walk(game.table())), "its withdrawal")
        assert said.startswith("Moved king")
    finally:
        game.reader.ask("hear_announcements", True)


def test_related_cards_are_named_for_the_keys_and_for_the_pointer(play, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"version": 1, "mark_related_cards": true}')
    game = play("--game", "freecell", "--deal", 1)
    game.press("1")
    game.reader.hear(
        "said",
        "Fits the same places: six of clubs, column 5. "
        "Could go on: seven of hearts, column 6, covered; seven of diamonds, column 8, covered",
    )
    game.screen.xdotool("mousemove", *middle(game.find("foundation 1")))
    game.reader.hear("said", "foundation 1, empty. Needs next: ace of diamonds, column 5, covered; ace of")


def test_a_reader_can_find_cards_on_the_screen_and_play_them(play):
    game = play(*DEAL)
    reader = game.reader
    assert reader.ask("act", game.find("stock")["id"], "Press")
    reader.hear("said", "Drew")
    assert reader.ask("focus", game.find("jack of clubs")["id"])
    reader.hear("focused", "jack of clubs")
    assert reader.ask("act", game.find("six of spades")["id"], "Toggle")
    assert "selected" in game.find("six of spades")["states"]
    assert reader.ask("act", game.find("column 1")["id"], "Toggle")
    reader.hear("said", "Moved six of spades to column 1")

    cards = [node for node in walk(game.table()) if node["role"] == "list item"]
    assert len(cards) == 11
    for card in cards:
        assert reader.ask("at", game.main["id"], *middle(card))["name"] == card["name"]
    x, y, width, _ = game.find("column 7")["rect"]
    assert reader.ask("at", game.main["id"], x + width // 2, y + 3)["name"].startswith("column 7")

    game.screen.xdotool("mousemove", *middle(game.find("six of clubs")), "click", 1)
    reader.hear("said", "That card has nowhere to go")
    game.screen.xdotool("mousemove", *middle(game.find("four of diamonds")), "click", 1)
    reader.hear("said", "Moved four of diamonds to column 3")


def test_nothing_is_named_while_paused(play):
    game = play(*DEAL)
    before = cards_heard(game)
    card = game.find("seven of diamonds")
    game.press("p", "t")
    game.reader.hear("focused", "Resume")
    assert [node["name"] for node in game.table()["children"] if node["name"]] == ["Paused"]
    assert game.reader.ask("node", card["id"])["name"] == ""
    game.screen.xdotool("key", "p")
    game.reader.hear("focused", "stock")
    assert not [said for said in game.reader.heard("said") if "seven" in said]
    assert cards_heard(game) == before


def test_the_win_is_announced_with_its_figures(play):
    record = winning_record("klondike-1")
    game = play(record=record._replace(moves=record.moves[:-1]))
    game.press("s")
    game.reader.hear("said", "You won!")
    game.reader.hear("focused", "Next deal")
    assert f"Moves: {len(record.moves)}" in [node["name"] for node in game.nodes(game.main)]


def test_every_control_has_a_name(play):
    game = play(*DEAL)

    def names_in(window):
        nodes = game.nodes(window)
        assert not [node for node in nodes if not node["name"] and node["role"] not in SILENT_ROLES]
        assert not [node for node in nodes if not node["name"] and "focusable" in node["states"]]
        return {node["name"] for node in nodes}

    assert {"Score: 0", "Moves: 0", "Time: 0:00", "Undo", "Mute", "Full screen"} <= names_in(game.main)
    for key in ("ctrl+g", "ctrl+d", "ctrl+l", "ctrl+t", "ctrl+comma", "F1", "k"):
        game.press(key)
        (dialog,) = wait_for(lambda: [w for w in game.windows() if w["role"] == "dialog"], key)
        game.reader.hear("focused", "")
        assert len(names_in(dialog)) > 3
        game.press("Escape")
        game.reader.hear("focused", "stock")
    game.press("d", "ctrl+e")
    game.reader.hear("focused", "Timeline")
    assert {"Back to my game", "six of clubs, waste"} <= names_in(game.main)


def test_a_reader_that_starts_later_finds_the_table(tmp_path):
    with desktop() as screen, screen_reader(screen) as reader:
        process, _ = screen.play(tmp_path, *DEAL)
        screen.xdotool("key", "6", "Return")
        wait_for(lambda: (current(tmp_path) or {}).get("moves"), "the move")
        reader.ask("switch_on")
        assert "six of spades, column 1" in cards_heard(Game(screen, reader, process))
