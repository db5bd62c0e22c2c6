"""KILLS=500 pytest -s tests/store/test_kill.py makes a long run."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.database import connections, games
from qt_solitaire.store.database.backups import verify
from tests.soak import scaled
from tests.store.playing import deal, summary
from tests.systems import WINDOWS

KILLS = int(os.environ.get("KILLS", scaled(3, 200)))
KILLED = 1 if WINDOWS else -signal.SIGKILL


def stored(connection):
    """The games, the current one last, and the results in order."""
    verify(connection)
    waiting = [summary(saved.to_game(GAMES)) for saved in reversed(games.all_waiting(connection))]
    query = "SELECT uid, won, cards IS NOT NULL FROM attempts LEFT JOIN records USING (uid) ORDER BY order_ms"
    rows = connection.execute(query).fetchall()
    assert all(has_record for _, _, has_record in rows)
    return waiting, [[uid, bool(won)] for uid, won, _ in rows]


def after(state, step):
    waiting, results = state
    others = [game for game in waiting if game[0] != step["game"][0]]
    return [*others, step["game"]], [*results, step["result"]] if step["result"] else results


def play_until_killed(folder, log, chance):
    """The whole lines that the player printed."""
    line = [sys.executable, "-m", "tests.store.player", str(folder), str(chance.randrange(10**9))]
    # One kill in ten comes while the program is still starting.
    lines_to_wait_for = 1 if chance.random() < 0.1 else chance.randint(3, 120)
    with (
        log.open("w") as output,
        subprocess.Popen(
            line, stdout=output, stderr=subprocess.PIPE, cwd=Path(__file__).parents[2]
        ) as process,
    ):
        try:
            deadline = time.monotonic() + 120
            while log.read_text().count("\n") < lines_to_wait_for:
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.005)
            time.sleep(chance.uniform(0, 0.1 if lines_to_wait_for == 1 else 0.01))
        finally:
            process.kill()
        complaints = process.communicate()[1].decode()
    assert process.returncode == KILLED and "Traceback" not in complaints, complaints
    return [json.loads(line) for line in log.read_text().split("\n")[:-1]]


def test_no_completed_move_or_result_is_lost_or_doubled(launch, tmp_path):
    folder, chance, seen = tmp_path / "data", random.Random(9), Counter()
    store = launch(folder)
    # The player foretells each step, and could not foretell moves that the program adds.
    store.save_settings(replace(store.settings, muted=True, send_safe_cards=False, auto_finish=False))
    deal(store)
    store.close()
    state = connections.read(GAMES, store.folders.database, stored)
    for kill in range(KILLS):
        first, *lines = play_until_killed(folder, tmp_path / "steps", chance)
        assert first["resumed"] == state[0][-1], kill
        steps, unfinished = lines[::2], len(lines) % 2
        for step in steps[: len(steps) - unfinished]:
            state = after(state, step)
        allowed = [state, after(state, steps[-1])] if unfinished else [state]
        state = connections.read(GAMES, store.folders.database, stored)
        assert state in allowed, kill
        seen.update({"steps": len(steps), "kills inside a step": unfinished})
        seen["of them before it was stored"] += state != allowed[-1]
    assert not list(folder.glob("*damaged*")) and not list(folder.glob("*.log"))
    seen.update("wins" if won else "given up" for _, won in state[1])
    print(f"\n{KILLS} kills:", ", ".join(f"{count} {name}" for name, count in seen.items()))
    assert seen["steps"] and (KILLS < 20 or (seen["wins"] and seen["given up"]))
