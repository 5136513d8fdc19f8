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
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from solvecade.core.errors import SolvecadeWarning
from solvecade.play.saving import schema

T = TypeVar("T")

_PATIENCE = 2.0
"""The seconds to wait for another copy of the program to finish writing."""

_DAMAGE = (schema.DamagedFileError, UnicodeDecodeError)
"""SQLite's message may quote the damage, and then Python fails to decode it."""


class Database:
    """Any thread may call it. `failed` says that something could not be read or written."""

    def __init__(self, path: Path) -> None:
        self.path, self.failed = path, False
        self._connection: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None
        self._copy: tuple[object, sqlite3.Connection] | None = None
        self._lock = threading.RLock()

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
                if _is_damage(error) or _has_a_damaged_header(self.path):
                    self._set_aside()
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
            self.close()  # It was deleted, or another copy has set it aside.
        connection = self._connection or self._open()
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            schema.version_of(connection)  # A newer release may have upgraded it meanwhile.
            return work(connection)

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.suppress(sqlite3.Error), contextlib.closing(self._snapshot()) as snapshot:
            schema.version_of(snapshot)
        connection = _connect(self.path, "mode=rwc")
        try:
            self._identity = self.path.stat()
            with connection:
                connection.execute("BEGIN")
                schema.check_whole(connection)
            _choose_the_journal(connection, self.path)
            if schema.version_of(connection) < schema.VERSION:
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    schema.migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _copy_to_memory(self) -> sqlite3.Connection:
        """For a read-only disk. It takes writing to read a log, or to bring a file up to date."""
        changed, log = self._last_changed(), Path(f"{self.path}-wal")
        memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._copy = None, memory
        with contextlib.ExitStack() as stack:
            if log.is_file() and log.stat().st_size:
                folder = stack.enter_context(tempfile.TemporaryDirectory())
                for file in (self.path, log):
                    shutil.copyfile(file, Path(folder, file.name))
                source = _connect(Path(folder, self.path.name), "mode=rw")
            else:
                source = self._snapshot()
            stack.enter_context(contextlib.closing(source)).backup(memory)
            memory.text_factory = source.text_factory
        schema.migrate(memory)
        self._copy = changed, memory
        return memory

    def _last_changed(self) -> object:
        files = (self.path, Path(f"{self.path}-wal"))
        return [file.stat().st_mtime_ns for file in files if file.exists()]

    def _snapshot(self) -> sqlite3.Connection:
        """A way to read that writes nothing at all. It doesn't see what is in the log."""
        return _connect(self.path, "immutable=1")

    def _is_in_place(self) -> bool:
        with contextlib.suppress(FileNotFoundError):
            return self._identity is not None and os.path.samestat(self._identity, self.path.stat())
        return False

    def _set_aside(self) -> None:
        if self._is_in_place():
            prefix = f"{self.path.name}.damaged-{time.strftime('%Y%m%d')}-"
            descriptor, aside = tempfile.mkstemp(prefix=prefix, dir=self.path.parent)
            os.close(descriptor)
            for suffix in ("-wal", "-shm", "-journal", ""):
                with contextlib.suppress(FileNotFoundError):
                    os.replace(f"{self.path}{suffix}", aside + suffix)
            _warn(f"the saved games were damaged, so they were set aside as {aside}")


def _connect(path: Path, options: str) -> sqlite3.Connection:
    # `as_uri` would make a host of the server in \\server\share, and SQLite refuses hosts.
    address = f"file:{urllib.parse.quote(os.fsencode(path.absolute()), safe='')}?{options}"
    connection = sqlite3.connect(
        address, timeout=_PATIENCE, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _choose_the_journal(connection: sqlite3.Connection, path: Path) -> None:
    """With a write-ahead log, a commit outlives a kill, and no wait for the disk holds up a frame.

    But it needs shared memory, which a network folder lacks. A mapped drive resolves to its server.
    """
    journal, care = ("DELETE", "FULL") if path.resolve().drive[:2] == r"\\" else ("WAL", "NORMAL")
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute(f"PRAGMA journal_mode = {journal}")
            break
        except sqlite3.OperationalError as error:  # SQLite doesn't wait for a lock here.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    connection.execute(f"PRAGMA synchronous = {care}")


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, _DAMAGE) or code in damage


def _has_a_damaged_header(path: Path) -> bool:
    """SQLite takes a spoilt write version or schema format for one that is yet to be invented."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        header = file.read(48)
        return int.from_bytes(header[18:19]) > 2 or int.from_bytes(header[44:48]) > 4
    return False


def _warn(message: str) -> None:
    warnings.warn(message, SolvecadeWarning, stacklevel=2)
