from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from qt_solitaire.app.request import Request
from qt_solitaire.app.single_instance import Claim, SingleInstance
from qt_solitaire.rules.games import GAMES


def test_a_request_arrives_although_the_first_looks_miss_it(qtbot, tmp_path, monkeypatch):
    first, second, heard = SingleInstance(GAMES, tmp_path), SingleInstance(GAMES, tmp_path), []
    assert first.claim(Request()) is Claim.OURS
    first.requested.connect(heard.append)
    first.listen()
    misses, read_text = iter(range(10)), Path.read_text

    def held_at_first(path, **options):
        if path.parent.name == "requests" and next(misses, None) is not None:
            raise PermissionError("held by another process")
        return read_text(path, **options)

    monkeypatch.setattr(Path, "read_text", held_at_first)
    with ThreadPoolExecutor() as pool:
        claim = pool.submit(second.claim, Request(fullscreen=True))
        qtbot.waitUntil(claim.done, timeout=60_000)
    first.release()
    assert (claim.result(), heard) == (Claim.HANDED_OVER, [Request(fullscreen=True)])
