"""Finished jobs' results, in SQLite, which survives a kill or a full disk at any moment."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.running.jobs import Record

UNLOCKED = "win32-none" if os.name == "nt" else "unix-none"  # SQLite's file access without locks


class Journal:
    """Plain result rows by key. Without a path they are kept in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        with self._explained():
            # The folder has a lock of its own, and SQLite's would fail on a disk that has none.
            address = f"{path.resolve().as_uri()}?vfs={UNLOCKED}" if path else ":memory:"
            self._database = sqlite3.connect(address, isolation_level=None, uri=True)
            # In exclusive mode the log needs no shared memory, which network disks lack.
            self._database.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, row TEXT NOT NULL);"
            )

    def get(self, key: str) -> Record | None:
        with self._explained():
            found = self._database.execute(
                "SELECT row FROM results WHERE key = ?", [key]
            ).fetchone()
        return found and json.loads(found[0])

    def put(self, key: str, row: Record) -> Record:
        """Keep a row, and return it exactly as a resumed run would find it."""
        text = json.dumps(row)
        with self._explained():
            self._database.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", [key, text])
        return json.loads(text)

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            advice = "free some space or mend the disk, and the same command resumes"
            raise RunError(f"cannot use {self.path}: {error}; {advice}") from None
        except sqlite3.DatabaseError as error:
            raise RunError(f"{self.path} is damaged ({error}); delete it to start over") from None
