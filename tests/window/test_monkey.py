import pytest

from qt_solitaire.rules.games import GAMES
from tests.soak import scaled
from tests.variety import varied
from tests.window.driven_clock import answering_at_once, nothing_left_to_chance
from tests.window.monkey import Monkey
from tests.window.player import Player


@pytest.mark.parametrize("game", scaled(varied()[::3], GAMES))
def test_a_monkey_breaks_nothing(start, game):
    seed = list(GAMES).index(game) + 1
    with nothing_left_to_chance(seed):
        monkey = Monkey(start(game, deal=1, animation="normal"), seed)
        monkey.run(scaled(80, 400))
    assert monkey.seen["moved"]
    assert monkey.seen["checks"]


@pytest.mark.slow
def test_a_seed_repeats_its_run(qtbot, tmp_path):
    traces = []
    for name in ("one", "other"):
        with nothing_left_to_chance(7), answering_at_once():
            monkey = Monkey(Player(tmp_path / name, animation="normal"), seed=7)
            monkey.run(scaled(150, 900))
            monkey.player.quit()
        traces.append(monkey.trace)
    assert traces[0] == traces[1]
    assert all(monkey.seen[kind] for kind in ("moved", "dealt", "dialogs", "checks"))
