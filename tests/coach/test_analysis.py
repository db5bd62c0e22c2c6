from collections import Counter
from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from qt_solitaire.cli.autoplay import first_hint
from qt_solitaire.coach.analysis import analyse, mistakes, prospects
from qt_solitaire.coach.analysis.layouts import Layout, shown_cards
from qt_solitaire.coach.analysis.mistakes import Judgement
from qt_solitaire.coach.analysis.searcher import Searcher
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint, from_text, to_text
from qt_solitaire.coach.ranked_moves import best_move
from qt_solitaire.coach.ratings import Rating
from qt_solitaire.coach.samples import unseen_cards
from qt_solitaire.deals.difficulty import rules_id
from qt_solitaire.play.seen import seen_faces
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, WASTE, parse_move
from qt_solitaire.solver import Cancel, Verdict
from qt_solitaire.solver.kernel import Reply
from tests.coach.blunders import BLUNDER, share_won, verdict
from tests.coach.played_games import mistakes_in, played, replayed, with_unseen_shuffled
from tests.lines import dealt
from tests.rules.invented import invented
from tests.soak import scaled

# Each ends in a blunder, and is followed by a move that is far better.
BLUNDERS = {
    "klondike-1": (
        3,
        "t1>f1 t6>f2 t3>f2 d d d d w>t2 t5>t2 d w>t7 t5>t7 d d w>t5 t6>t5 d d d w>t4 t3>t4 t6>t3 t6>t1"
        " t3>t1x2 t6>t3 d w>t2 d t6>t3 w>t6 d w>f3 d w>t7 d d w>f2 d w>f3 d w>t1 d w>t6 t4>t6x3 t4>t5 t4>f4"
        " d d w>f1 d w>t4 d w>t3 d w>t3 r d d w>f3 d w>t1 t7>t1x4 t2>t7x4 t2>f1 t7>f1 t5>t1x2 t5>f1 t7>t6x4"
        " t4>t7x2",
        "t6>t7",
    ),
    "klondike-3": (1, "t2>t3 t6>t1 t6>f1 d d d d d w>t3 d w>t3 d d r d d d d d w>f2 t6>f2 d d", "w>t5"),
    "freecell": (1, "t2>c1 t7>c2 t7>c3 t8>c4 t1>t8", "t8>t2"),
}


def game_of(game, number, text):
    moves = list(map(parse_move, text.split()))
    return replayed(dealt(GAMES[game], number), moves), moves


def blundered(game):
    """The last few moves, or in a soak the whole game."""
    positions, moves = game_of(game, *BLUNDERS[game][:2])
    first = scaled(max(0, len(moves) - 8), 0)
    return positions[first:], moves[first:]


def review(positions, moves):
    return analyse(positions, moves, Cancel(), lambda fraction: None)


@pytest.fixture
def quickly(monkeypatch):
    """The fewest samples for the graph, and one batch to confirm a mistake."""
    monkeypatch.setattr(prospects, "_WORK_IN_ALL", 0)
    monkeypatch.setattr(mistakes, "_TO_CONFIRM", scaled(mistakes._TO_CONFIRM[:24], mistakes._TO_CONFIRM))


@pytest.mark.parametrize("game", scaled(["klondike-1", "freecell"], BLUNDERS))
def test_a_visible_blunder_is_found_with_a_move_that_is_better_on_other_samples(game, quickly):
    positions, moves = blundered(game)
    before, after = positions[-2], share_won(positions[-2], moves[-1:], 30)
    assert share_won(before, [parse_move(BLUNDERS[game][2])], 30) - after >= BLUNDER

    findings = review(positions, moves)
    point = findings.turning_points[-1]
    assert (point.at, point.cause) == (len(moves) - 1, Cause.MISTAKE)
    assert reduce(apply, point.better, before) != positions[-1]
    assert share_won(before, point.better, 30) - after >= 0.2
    assert point.share_otherwise - point.share_played >= 0.2
    assert from_text(to_text(findings)) == findings


@pytest.mark.parametrize("game", scaled(["klondike-1", "freecell"], BLUNDERS))
def test_the_coachs_own_move_is_not_blamed(game, monkeypatch, quickly):
    positions, moves = blundered(game)
    advice = Rating((moves[-1],), 1, 1), Rating((parse_move(BLUNDERS[game][2]),), 0, 1)
    monkeypatch.setattr(mistakes, "advise", lambda so_far, cancel: advice if so_far == positions[:-1] else ())
    assert len(moves) - 1 not in [point.at for point in review(positions, moves).turning_points]


def test_a_game_of_the_coach_has_no_mistake_even_if_the_review_does_not_know_whose_it_is(
    monkeypatch, quickly
):
    monkeypatch.setattr(mistakes, "_is_advised", lambda *_: False)
    assert (
        review(
            *played(
                GAMES["klondike-1"], 4, lambda so_far: len(so_far) < scaled(30, 600) and best_move(so_far)
            )
        ).mistakes
        == 0
    )


def test_a_blind_choice_between_two_moves_is_not_blamed_for_not_being_put_off(monkeypatch):
    positions, moves = blundered("klondike-1")
    before, ways = positions[-2], (moves[-1], parse_move(BLUNDERS["klondike-1"][2]))
    target = ways[0].target
    slot = before.hidden.index(max(before.hidden))
    unseen = sorted(FACE[card] for card in unseen_cards(before))

    def look(self, position, work):
        """An unseen card decides which of the two wins, and each does about as often."""
        right = ways[unseen.index(FACE[position.columns[slot][0]]) % 2]
        built = position.cards(target)[len(before.cards(target)) :]
        wins = not built or built[0] == before.moved_cards(right)[0]
        return Reply(Verdict.WINNABLE, (right,), 0) if wins else Reply(Verdict.UNWINNABLE, (), 0)

    monkeypatch.setattr(Searcher, "look", look)
    monkeypatch.setattr(mistakes, "advise", lambda *_: [Rating((DRAW,), 1, 1), Rating(ways[1:], 1, 1)])
    question = Searcher(Cancel()), positions[:-1], moves[-1]
    assert mistakes.judge(*question) == Judgement(is_blameless=True)
    monkeypatch.setattr(mistakes, "is_rival", lambda *_: False)
    assert mistakes.judge(*question).mistake.better == (DRAW,)


def test_a_good_move_that_the_hidden_cards_punish_is_bad_luck():
    positions, moves = game_of("klondike-1", 1, "t2>t3 d")
    assert [verdict(position) for position in positions[:2]] == [Verdict.WINNABLE, Verdict.UNWINNABLE]
    assert share_won(positions[0], moves[:1], 50) > 0.8
    findings = review(positions, moves)
    assert [point[:3] for point in findings.turning_points] == [(0, Cause.BAD_LUCK, ())]
    assert min(findings.prospects) > 0.7


def test_a_card_that_ends_the_prospects_is_bad_luck():
    text = "t2>t3 t6>t1 t6>f1 d d d d d w>t3 d w>t3 d d r d d d d d w>f2 t6>f2 d w>t5 d w>t5 t7>t5 t7>t4"
    positions, moves = game_of("klondike-3", 1, text)
    assert share_won(positions[-2], moves[-1:], 40) > 0.3
    assert share_won(positions[-1], [], 40) == 0
    last = review(positions[-2:], moves[-1:]).turning_points[-1]
    assert (last.at, last.cause, last.share_played) == (0, Cause.BAD_LUCK, 0)


@pytest.mark.parametrize("game", scaled(["klondike-1"], ["klondike-1", "klondike-3"]))
def test_cards_that_were_never_seen_change_neither_the_graph_nor_a_mistake(game, quickly):
    positions, moves = blundered(game)
    shuffled = with_unseen_shuffled(positions, Random(1))
    assert shuffled != positions
    one, other = review(positions, moves), review(shuffled, moves)
    assert mistakes_in(one) and mistakes_in(one) == mistakes_in(other)
    assert one.prospects == other.prospects


def test_going_round_the_stock_past_every_useful_card_is_no_mistake(quickly):
    positions, moves = game_of("klondike-1", 4, " ".join(["d"] * 24 + ["r"] + ["d"] * 24))
    assert any(move.source == WASTE for position in positions[26:-1] for move in legal_moves(position))
    findings = review(positions, moves)
    assert findings.mistakes == 0
    assert len(set(findings.prospects[24:])) == 1


def test_a_slip_is_reported_once_though_the_game_goes_on(quickly):
    number, text, _ = BLUNDERS["klondike-3"]
    positions, moves = game_of("klondike-3", number, text + " d r d d d d")
    before = len(text.split()) - 2
    assert [point.at for point in mistakes_in(review(positions[before:], moves[before:]))] == [1]


def test_to_pass_over_the_same_good_move_twice_is_one_mistake(monkeypatch, quickly):
    positions, moves = game_of("klondike-3", 1, "d d d")
    shares = {0: (0.6, 0.9), 1: (0.2, 0.6), 2: (0.0, 0.2)}
    better = {0: "t2>t3", 1: "t2>t3", 2: "t6>t1"}

    def judge(searcher, so_far, played):
        at = len(so_far) - 1
        return Judgement(TurningPoint(at, Cause.MISTAKE, (parse_move(better[at]),), *shares[at]))

    monkeypatch.setattr(prospects.Stretch, "losses", lambda self: dict.fromkeys(shares, 1.0))
    monkeypatch.setattr("qt_solitaire.coach.analysis.judge", judge)
    assert [point.at for point in mistakes_in(review(positions, moves))] == [1, 2]


@pytest.mark.parametrize(("game", "number"), [("forty-thieves", 2), *scaled([], [("spider-2", 2)])])
def test_searches_that_run_out_blame_nothing_and_write_off_no_game(game, number, monkeypatch, quickly):
    look = Searcher.look
    monkeypatch.setattr(Searcher, "look", lambda self, position, work: look(self, position, 600))
    findings = review(*played(GAMES[game], number, first_hint))
    assert findings.turning_points == ()
    assert 0 < min(findings.prospects) <= 0.5 < findings.prospects[-1]


@pytest.mark.parametrize(
    "rules",
    [*GAMES.every_scoring(), *(rules for _, rules in invented(9, scaled(10, 300), most_decks=4))],
    ids=rules_id,
)
def test_every_game_is_reviewed_with_progress(rules, monkeypatch):
    look = Searcher.look
    monkeypatch.setattr(Searcher, "look", lambda self, position, work: look(self, position, 500))
    monkeypatch.setattr(mistakes, "advise", lambda *_: ())
    monkeypatch.setattr(prospects, "_MOST_SAMPLES", 2)
    chance, positions, moves, progress = Random(1), [dealt(rules, 1)], [], []
    while len(moves) < scaled(4, 10) and (legal := legal_moves(positions[-1])):
        moves.append(chance.choice(legal))
        positions.append(apply(positions[-1], moves[-1]))
    findings = analyse(positions, moves, Cancel(), progress.append)
    assert len(findings.prospects) == len(positions)
    assert from_text(to_text(findings)) == findings
    assert progress == sorted(progress) and progress[0] >= 0 and progress[-1] == 1


def test_a_game_without_moves_has_one_prospect():
    findings = review([dealt(GAMES["klondike-1"], 1)], [])
    assert len(findings.prospects) == 1 and findings.prospects[0] > 0.7 and not findings.turning_points


def test_a_cancel_ends_the_review_at_its_next_search():
    cancel, progress = Cancel(), []

    def report(fraction):
        progress.append(fraction)
        cancel.set()

    assert analyse(*blundered("klondike-3"), cancel, report) == Findings((), ())
    assert len(progress) == 1


@pytest.mark.parametrize("game", ["klondike-3", "spider-2", "canfield", "pyramid", "tripeaks"])
def test_a_layout_keeps_to_the_pack_and_to_all_that_is_shown(game):
    positions, _ = played(GAMES[game], 1, first_hint)
    layout = Layout(positions[0], 0)
    for before, after in pairwise(positions):
        layout.correct(shown_cards(before, after))
        guess = layout.under(after)
        assert sorted(sum(guess.contents, ())) == sorted(sum(after.contents, ()))
        assert all(seen_faces(guess, pile) == seen_faces(after, pile) for pile in after.piles)


def test_corrected_layouts_stay_evenly_spread_with_several_copies_of_a_card():
    positions = replayed(dealt(GAMES["spider-1"], 1), [DRAW] * 4)
    layouts = [Layout(positions[0], number) for number in range(300)]
    for before, after in pairwise(positions):
        for layout in layouts:
            layout.correct(shown_cards(before, after))
    last = positions[-1]
    unseen = unseen_cards(last)
    found = Counter(FACE[card] for layout in layouts for card in layout.under(last).stock)
    for face, copies in Counter(FACE[card] for card in unseen).items():
        expected = len(layouts) * len(last.stock) * copies / len(unseen)
        assert abs(found[face] - expected) < 3.5 * expected**0.5
