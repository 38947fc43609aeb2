import errno
import os

import pytest

from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.running.folder import open_folder


def publish(path, key, files, fail=False):
    notices = []
    with open_folder(path, notices.append) as folder, folder.publishing({"key": key}) as stage:
        for name in files:
            (stage / name).write_text(key)
        if fail:
            raise OSError("No space left on device")
    return notices


def test_other_results_are_replaced_with_a_notice_once_complete(tmp_path):
    assert not publish(tmp_path, "old", ["a.md", "b.png"])
    assert not publish(tmp_path, "old", ["a.md", "b.png"])
    (tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(OSError):
        publish(tmp_path, "new", ["a.md"], fail=True)
    assert (tmp_path / "a.md").read_text() == "old"
    assert "Replacing" in publish(tmp_path, "new", ["a.md"])[0]
    assert (tmp_path / "a.md").read_text() == "new"
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {".journal", "a.md", "mine.txt", "provenance.json"}


def test_a_users_file_is_never_overwritten(tmp_path):
    (tmp_path / "config.yaml").write_text("mine")
    with pytest.raises(InputError, match="not written by nsvm"):
        publish(tmp_path, "new", ["config.yaml"])
    assert (tmp_path / "config.yaml").read_text() == "mine"


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_disk_without_locks_is_used_with_a_notice(tmp_path, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    (notice,) = publish(tmp_path, "new", ["a.md"])
    assert "without locks" in notice and (tmp_path / "a.md").read_text() == "new"


def test_a_second_run_is_turned_away(tmp_path):
    with open_folder(tmp_path, print), pytest.raises(RunError, match="another run"):
        publish(tmp_path, "new", [])
