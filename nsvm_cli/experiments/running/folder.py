"""The --out folder: one run at a time, and old results stay until new ones are complete."""

import errno
import json
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.files import atomic_path, write_text

PROVENANCE = "provenance.json"
NO_LOCKS = errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP, errno.EINVAL


class Folder:
    def __init__(self, path: Path, journal: Journal, notice: Callable[[str], None]) -> None:
        self.path, self.journal, self.notice = path, journal, notice
        self._claims = path / ".journal" / "generated.json"
        self.previous = _read_json(path / PROVENANCE)

    def check(self, names: Iterable[str]) -> set[str]:
        """Refuse to write over any file that nsvm did not generate. Returns those that it did."""
        ours = {*self.previous.get("files", ()), *_read_json(self._claims).get("files", ())}
        for name in sorted(set(names) - ours):
            if (self.path / name).exists():
                advice = "move it, or choose another --out"
                raise InputError(f"{self.path / name} was not written by nsvm; {advice}")
        return ours

    def claim(self, names: list[str]) -> None:
        """Record files as generated before writing them, so that a killed run can go on."""
        write_text(self._claims, json.dumps({"files": sorted(self.check(names).union(names))}))

    def holds_other_results(self, key: str) -> bool:
        return self.previous.get("key", key) != key

    def keep(self, name: str, text: str) -> None:
        """Write a file at once, which later runs leave in place."""
        path = self.path / name
        if path.exists() and path.read_bytes() != text.encode():
            self.notice(f"Replacing {path}")
        write_text(path, text)

    @contextmanager
    def publishing(self, provenance: dict[str, Any]) -> Iterator[Path]:
        """A scratch folder whose files replace the previous results if the block succeeds."""
        stage = self.path / ".journal" / "stage"
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir()
        yield stage
        names = [*sorted(file.name for file in stage.iterdir()), PROVENANCE]
        self.claim(names)
        write_text(stage / PROVENANCE, json.dumps(provenance | {"files": names}, indent=2) + "\n")
        if self.holds_other_results(provenance["key"]):
            self.notice(f"Replacing the results in {self.path}: other settings, data or code")
        for stale in set(self.previous.get("files", ())) - set(names):
            (self.path / Path(stale).name).unlink(missing_ok=True)
        for name in names:
            with atomic_path(self.path / name) as scratch:
                shutil.move(stage / name, scratch)


@contextmanager
def open_folder(path: Path, notice: Callable[[str], None]) -> Iterator[Folder]:
    private = path / ".journal"
    private.mkdir(parents=True, exist_ok=True)
    held: AbstractContextManager[object] = nullcontext()
    try:
        held = FileLock(private / "lock", fallback_to_soft=False).acquire(blocking=False)
    except Timeout:
        raise RunError(f"another run is using {path}; wait, or choose another --out") from None
    except OSError as error:
        if error.errno not in NO_LOCKS:
            raise
        notice(f"{path} is on a disk without locks, so a second run there would go unnoticed")
    with held, closing(Journal(private / "results.sqlite")) as journal:
        write_text(private / ".gitignore", "*\n")
        yield Folder(path, journal, notice)


def _read_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    return content if isinstance(content, dict) else {}
