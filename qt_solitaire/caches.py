"""Cache files. One that is missing, outdated or damaged reads as empty."""

import marshal
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32


def read_cache(path: Path, key: bytes) -> dict[Any, Any]:
    """The cached entries, if they were written with this `key`, which must cover all that they depend on."""
    header = _header(key)
    with suppress(OSError, ValueError, EOFError, TypeError):
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(header)) == header:
                    checksum, body = file.read(4), file.read()
                    return dict(marshal.loads(body)) if checksum == _checksum(body) else {}
    return {}


def write_cache(path: Path, key: bytes, entries: dict[Any, Any]) -> None:
    """Needs no lock or atomic write: a truncated or interleaved file fails its checksum."""
    body = marshal.dumps(entries)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_bytes(_header(key) + _checksum(body) + body)


def _header(key: bytes) -> bytes:
    return len(key).to_bytes(2) + key


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(4)
