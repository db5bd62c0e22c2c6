from tests.window.monkey import Monkey


def test_a_monkey_breaks_nothing(start):
    monkey = Monkey(start(deal=1, animation="normal"), seed=7)
    monkey.run(2500)
    assert all(monkey.seen[kind] for kind in ("moved", "undone", "dealt", "dialogs", "checks"))
