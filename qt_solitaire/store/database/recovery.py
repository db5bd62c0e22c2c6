"""Rebuilds the database from all that can be read of the old one, its log and its backups."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from qt_solitaire.i18n import tr
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import games, revisions, schema
from qt_solitaire.store.database.backups import verify
from qt_solitaire.store.database.connections import connect, has_log, is_whole, open_to_read
from qt_solitaire.store.database.salvage import changes_in, skipping_damage, sound_copy
from qt_solitaire.store.database.write_ahead_log import check_log
from qt_solitaire.store.errors import STORAGE_ERRORS, BehindError, ForeignLogError, is_damage
from qt_solitaire.store.files import DATABASE_SUFFIXES, REBUILT_SUFFIX, beside, dated_name, real, replacing
from qt_solitaire.store.folders import Folders


def recover(catalogue: Catalogue, folders: Folders, fault: type[Exception]) -> tuple[str, list[str]]:
    """Returns what to tell the player, and the uids of the games that have lost their place.

    The old files stay in place until the new one is safely on the disk, so an error here loses nothing.
    """
    path = real(folders.database)
    # A log has checksums, so one that spoils a sound file was written for another copy.
    if has_log(path) and path.is_file() and _is_sound(catalogue, path, ignore_log=True):
        fault = fault if _is_sound(catalogue, path, ignore_log=False) else ForeignLogError
    with replacing(beside(path, REBUILT_SUFFIX)) as draft:
        restored = next((backup for backup in folders.backups if _restore(catalogue, backup, draft)), None)
        with closing(connect(catalogue, draft)) as new:
            new.execute("PRAGMA journal_mode = MEMORY")
            schema.migrate(new)
            displaced = _merge(new, _readings(catalogue, folders, restored, fault))
    return _report(fault, bool(restored), put_rebuilt_in_place(path)), displaced


def put_rebuilt_in_place(path: Path) -> Path:
    """Returns the name under which the old file is set aside. If interrupted, it can be called again."""
    kept, rebuilt = dated_name(path, "damaged"), beside(path, REBUILT_SUFFIX)
    with suppress(OSError):  # There may be no old file, or no permissions on this kind of disk.
        rebuilt.chmod(path.stat().st_mode & 0o666 | 0o600)
    for suffix in DATABASE_SUFFIXES:
        with suppress(FileNotFoundError):
            beside(path, suffix).rename(beside(kept, suffix))
    rebuilt.rename(path)
    return kept


def _restore(catalogue: Catalogue, backup: Path, draft: Path) -> bool:
    if backup.is_file():
        with (
            closing(open_to_read(catalogue, backup)) as source,
            closing(connect(catalogue, draft)) as copy,
            skipping_damage(source),
        ):
            if schema.version_of(source):
                source.backup(copy)
                schema.migrate(copy)
                verify(copy)
                return True
    draft.unlink(missing_ok=True)
    return False


def _readings(
    catalogue: Catalogue, folders: Folders, restored: Path | None, fault: type[Exception]
) -> Iterator[Connection]:
    """A salvaged in-memory copy of each source that may hold games: backups, database and log."""
    path, backups = real(folders.database), [backup for backup in folders.backups if backup.is_file()]
    yield from (sound_copy(catalogue, backup) for backup in backups if backup != restored)
    if path.is_file():
        yield sound_copy(catalogue, path, ignore_log=True)
    if not has_log(path):
        return
    if fault is not ForeignLogError and _log_fits(catalogue, path):
        yield sound_copy(catalogue, path)
        return
    # The log's own database is gone. Try the log on each file whose pages may be laid out like it.
    for base in (*backups, *range(len(schema.MIGRATIONS), 0, -1), path):
        with TemporaryDirectory(dir=path.parent) as folder:
            trial = Path(folder, path.name)
            if isinstance(base, int):
                _make_empty(catalogue, trial, version=base)
            elif base.is_file() and base.stat().st_size:
                shutil.copyfile(base, trial)
            else:
                continue
            shutil.copyfile(beside(path, "-wal"), beside(trial, "-wal"))
            copy = sound_copy(catalogue, trial)
        copy.execute("DELETE FROM removed")  # Another table's page may have been misread as tombstones.
        yield copy


def _make_empty(catalogue: Catalogue, path: Path, version: int) -> None:
    """With its tables on the pages where the release of that format put them."""
    with closing(connect(catalogue, path)) as empty, empty:
        empty.execute("BEGIN")
        for statement in chain(*schema.MIGRATIONS[:version]):
            empty.execute(statement)


def _is_sound(catalogue: Catalogue, path: Path, ignore_log: bool) -> bool:
    with closing(open_to_read(catalogue, path, ignore_log=ignore_log)) as file, skipping_damage(file):
        schema.check_tables(file)
        return is_whole(file)
    return False


def _log_fits(catalogue: Catalogue, path: Path) -> bool:
    try:
        check_log(catalogue, path)
    except STORAGE_ERRORS as error:
        if is_damage(error):
            return False
        raise
    return path.is_file() and path.stat().st_size > 0


def _merge(new: Connection, copies: Iterable[Connection]) -> list[str]:
    displaced: list[str] = []
    runs: list[tuple[int, int]] = []
    with new:
        new.execute("BEGIN")
        for copy in copies:
            with closing(copy):
                # Skip a copy whose commits are all in `new`. Format 1 cannot tell: its imports had no
                # revision.
                if not (last := revisions.latest(copy)).run or not revisions.holds(new, last):
                    known = set(new.execute("SELECT uid, revision FROM attempts JOIN records USING (uid)"))
                    displaced += changes_in(copy, known).merge_into(new)
                    runs += copy.execute("SELECT * FROM runs")
        # Runs go in last, since a damaged file may list commits whose rows are only in another file.
        new.executemany("INSERT OR IGNORE INTO runs VALUES (?, ?)", runs)
    # The merge is a commit too. Otherwise its latest source would seem to hold all that this file does.
    with new:
        revisions.begin(new)
    return [uid for uid in displaced if (saved := games.by_uid(new, uid)) and saved.replaced]


def _report(fault: type[Exception], restored: bool, kept: Path) -> str:
    if not kept.exists():
        if restored:
            return tr("The file of saved games was missing, and has been restored from its backup.")
        return tr("The file of saved games was missing, and its backup could not be read.")
    if issubclass(fault, ForeignLogError):
        return tr(
            "The folder held saved games from two different copies. "
            "All that could be read of both is in use. The old file is kept as {file}.",
            file=kept,
        )
    if issubclass(fault, BehindError):
        return tr(
            "The file of saved games held less than its backup, and has been restored from both. "
            "The old file is kept as {file}.",
            file=kept,
        )
    if restored:
        return tr(
            "The file of saved games was damaged, and has been restored from its backup. "
            "The damaged file is kept as {file}.",
            file=kept,
        )
    return tr(
        "The file of saved games was damaged. What could be read is in use, and the file is kept as {file}.",
        file=kept,
    )
