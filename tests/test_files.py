import errno
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from nsvm_cli.files import atomic_path, scratch_folder, write_text


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_threads_that_save_at_once_leave_one_whole_file(tmp_path):
    halfway = Barrier(4, timeout=30)

    def save(letter):
        with atomic_path(tmp_path / "m") as scratch, scratch.open("w") as file:
            print(letter, end="", file=file, flush=True)
            halfway.wait()
            file.write(letter)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(save, "abcd"))
    assert (tmp_path / "m").read_text() in ("aa", "bb", "cc", "dd")
    assert os.listdir(tmp_path) == ["m"]


@pytest.mark.skipif(os.name != "posix", reason="needs modes")
@pytest.mark.parametrize("before", [0o600, 0o400, 0o664])
def test_a_replaced_file_keeps_its_mode_and_is_never_more_open(tmp_path, before):
    path = tmp_path / "m"
    write_text(path, "old")
    (tmp_path / "plain").touch()
    assert mode(path) == mode(tmp_path / "plain")
    path.chmod(before)
    with atomic_path(path) as scratch:
        scratch.write_text("new")
        assert not mode(scratch) & 0o077
    assert (path.read_text(), mode(path)) == ("new", before)


def test_the_longest_name_that_a_folder_takes(tmp_path):
    write_text(tmp_path / ("m" * 250), "x")
    assert (tmp_path / ("m" * 250)).read_text() == "x"


def test_a_full_disk_names_the_path_and_keeps_the_old_file(tmp_path):
    full = OSError(errno.ENOSPC, "No space left on device")
    write_text(tmp_path / "m", "old")
    with pytest.raises(OSError) as failure, atomic_path(tmp_path / "m"):
        raise full
    assert failure.value.filename == str(tmp_path / "m")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
    with pytest.raises(OSError) as failure, scratch_folder() as folder:
        raise full
    assert failure.value.filename == str(folder.parent)
