"""The SQLite file, and all that can be wrong with it. None of that may stop a game."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
import threading
import time
import urllib.parse
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from solvecade.app.storage import schema
from solvecade.app.storage.salvage import salvage
from solvecade.core.display import count_of
from solvecade.core.errors import SolvecadeWarning
from solvecade.core.folders import write_whole

T = TypeVar("T")

_LOCK_SECONDS = 10.0
"""How long to wait for another program to finish writing."""

_DAMAGE = (schema.DamagedFileError, UnicodeDecodeError)
"""SQLite's message may quote the damage, and then Python fails to decode it."""

_LOGS = "-wal", "-journal"


class Database:
    """Any thread may call it. `failed` says that something could not be read or written.

    A process must have only one for a file. On POSIX, closing any handle to a file drops all the
    locks that the process holds on it, so the file is opened directly only while it isn't in use.
    """

    def __init__(self, path: Path, has_shared_memory: bool) -> None:
        """A browser has no shared memory, and only one program there has the file at a time."""
        self.path, self.failed, self._has_shared_memory = path, False, has_shared_memory
        self._connection: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None
        self._copy: tuple[object, sqlite3.Connection] | None = None
        """For a file that can't be written: when it last changed, and its content in memory."""
        self._is_locked_out = False
        """After one long wait has failed, later calls don't wait, or every move would stall."""
        self._lock = threading.RLock()

    @property
    def is_read_only(self) -> bool:
        return self._copy is not None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T | None:
        with self._lock:
            return self._run(query, writing=False) if os.path.exists(self.path) else None

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T | None:
        """Make the change as one transaction. None means that it was not made."""
        with self._lock:
            return self._run(change, writing=True)

    def close(self) -> None:
        with self._lock:
            for connection in filter(None, (self._connection, self._copy and self._copy[1])):
                connection.close()
            self._connection = self._copy = None

    def _run(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T | None:
        try:
            if not writing and self._copy and self._copy[0] == self._last_changed():
                return work(self._copy[1])
            try:
                return self._transact(work, writing)
            except (sqlite3.DatabaseError, *_DAMAGE) as error:
                self.close()
                self._is_locked_out = _code_of(error) == sqlite3.SQLITE_BUSY
                if _is_damage(error) or _has_a_damaged_header(self.path):
                    self._recover()
                    return self._transact(work, writing)
                if writing:
                    raise
                return work(self._copy_to_memory())
        except (sqlite3.Error, OSError, schema.NewerFileError, *_DAMAGE) as error:
            self.close()
            if not self.failed:
                self.failed = True
                cause = getattr(error, "strerror", None) or str(error)
                cause = "it is damaged" if isinstance(error, _DAMAGE) else cause
                _warn(f"games can't be saved in {self.path}: {cause}")
            return None

    def _transact(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        if self._connection and not self._is_in_place():
            self.close()  # It was deleted, or another copy of the program has replaced it.
        connection = self._connection or self._open()
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            schema.stated_version(connection)  # A newer release may have upgraded it meanwhile.
            if writing and self._is_locked_out:
                self._is_locked_out = False
                connection.execute(f"PRAGMA busy_timeout = {_LOCK_SECONDS * 1000:.0f}")
            return work(connection)

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.suppress(sqlite3.Error), contextlib.closing(self._snapshot()) as snapshot:
            schema.stated_version(snapshot)  # Opening a newer file for writing would touch it.
        patience = 0 if self._is_locked_out else _LOCK_SECONDS
        connection = _connect(self.path, "mode=rwc", patience)
        try:
            self._identity = self.path.stat()
            with connection:
                connection.execute("BEGIN")
                schema.check_whole(connection)
            is_on_a_network = self.path.resolve().drive[:2] == r"\\"  # A mapped drive too.
            _choose_the_journal(
                connection, self._has_shared_memory and not is_on_a_network, patience
            )
            if schema.stated_version(connection) < schema.VERSION:
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    schema.migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _copy_to_memory(self) -> sqlite3.Connection:
        """For a read-only disk. Reading a log, or bringing a file up to date, needs to write."""
        changed = self._last_changed()
        memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._copy = None, memory
        with self._scratch_copy() as copy, contextlib.closing(_connect(copy, "mode=rw")) as source:
            source.backup(memory)
            memory.text_factory = source.text_factory
        schema.migrate(memory)
        self._copy = changed, memory
        return memory

    def _recover(self) -> None:
        """Keep the damaged file under another name, and put its readable rows in its place."""
        with self._only_this_program():
            if not self._is_in_place():
                return  # Another copy of the program has just done so.
            prefix = f"{self.path.name}.damaged-{time.strftime('%Y%m%d')}-"
            descriptor, old_file = tempfile.mkstemp(prefix=prefix, dir=self.path.parent)
            os.close(descriptor)
            self._copy_files_to(old_file)
            with self._scratch_copy() as copy:
                tables, kept, lost = salvage(copy)
            with contextlib.closing(tables):
                content = tables.serialize()
            for suffix in (*_LOGS, "-shm"):
                Path(f"{self.path}{suffix}").unlink(missing_ok=True)
            write_whole(self.path, content)
        outcome = f"{count_of(kept, 'game')} kept, {lost:,} lost" if kept else "no game is readable"
        _warn(f"the file of saved games was damaged: {outcome}. The old file is {old_file}")

    def _only_this_program(self) -> contextlib.AbstractContextManager[object]:
        if not self._has_shared_memory:
            return contextlib.nullcontext()
        from filelock import FileLock

        return FileLock(f"{self.path}.lock")

    @contextlib.contextmanager
    def _scratch_copy(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, self.path.name)
            self._copy_files_to(str(copy))
            yield copy

    def _copy_files_to(self, name: str) -> None:
        for suffix in ("", *_LOGS):
            if os.path.isfile(f"{self.path}{suffix}"):
                shutil.copyfile(f"{self.path}{suffix}", name + suffix)

    def _last_changed(self) -> object:
        files = (self.path, Path(f"{self.path}-wal"))
        return [file.stat().st_mtime_ns for file in files if file.exists()]

    def _snapshot(self) -> sqlite3.Connection:
        """A connection that writes nothing at all. It doesn't see what is in the log."""
        return _connect(self.path, "immutable=1")

    def _is_in_place(self) -> bool:
        with contextlib.suppress(FileNotFoundError):
            return self._identity is not None and os.path.samestat(self._identity, self.path.stat())
        return False


def _connect(path: Path, options: str, patience: float = 0) -> sqlite3.Connection:
    # `as_uri` would make a host of the server in \\server\share, and SQLite refuses hosts.
    address = f"file:{urllib.parse.quote(os.fsencode(path.absolute()), safe='')}?{options}"
    connection = sqlite3.connect(
        address, timeout=patience, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _choose_the_journal(connection: sqlite3.Connection, can_share: bool, patience: float) -> None:
    """With a write-ahead log, a commit outlives a kill, and no wait for the disk holds up a frame.

    But it needs shared memory, which a network folder and a browser lack.
    """
    journal, care = ("WAL", "NORMAL") if can_share else ("DELETE", "FULL")
    give_up = time.monotonic() + patience
    while True:
        try:
            connection.execute(f"PRAGMA journal_mode = {journal}")
            break
        except sqlite3.OperationalError as error:  # SQLite doesn't wait for a lock here.
            if _code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    connection.execute(f"PRAGMA synchronous = {care}")


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    is_corrupt = _code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return is_corrupt or isinstance(error, _DAMAGE)


def _has_a_damaged_header(path: Path) -> bool:
    """SQLite takes a damaged write version or schema format for one from a later SQLite."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        header = file.read(48)
        return int.from_bytes(header[18:19]) > 2 or int.from_bytes(header[44:48]) > 4
    return False


def _warn(message: str) -> None:
    warnings.warn(message, SolvecadeWarning, stacklevel=2)
