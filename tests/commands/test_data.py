import gzip
import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.error import URLError
from urllib.request import urlopen

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from PIL import Image
from sklearn.datasets import _openml

from nsvm_cli import load_dataset
from nsvm_cli.commands.main import main
from nsvm_cli.datasets.dataset import DatasetUnavailable
from nsvm_cli.datasets.named import lfw, stock
from nsvm_cli.datasets.named.catalogue import file_of


def data(*arguments):
    return CliRunner().invoke(main, ["data", *map(str, arguments)], catch_exceptions=False)


def cached_files():
    return list(file_of("stock").parent.iterdir())


@pytest.fixture(autouse=True)
def openml(monkeypatch):
    """Stands in for OpenML, which is out of reach until a test gives it a frame."""
    service = SimpleNamespace(frame=None)

    def fetch_openml(*, data_id, **_):
        if service.frame is None or data_id != 223:
            raise URLError("no route")
        return service

    monkeypatch.setattr("sklearn.datasets.fetch_openml", fetch_openml)
    return service


@pytest.fixture
def waits(monkeypatch):
    """The seconds that would have been slept."""
    seconds = []
    monkeypatch.setattr("time.sleep", seconds.append)
    return seconds


@pytest.fixture
def serve(monkeypatch, waits):
    """Starts a loopback server with the given handler, and returns its address."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def start(handler):
            handler.log_message = lambda *_: None
            server.RequestHandlerClass = handler
            return f"http://127.0.0.1:{server.server_port}"

        yield start
        server.shutdown()


@pytest.fixture
def stock_like():
    noise = np.random.default_rng(0).normal(size=(950, 10))
    names = [*(f"company{i}" for i in range(1, 10)), "class"]
    return pd.DataFrame(noise - noise.mean(axis=0) + stock.COLUMN_MEANS, columns=names)


def test_list_and_show(tmp_path):
    status = {entry["name"]: entry["status"] for entry in json.loads(data("list", "--json").stdout)}
    assert (status["boston"], status["stock"], len(status)) == ("bundled", "not fetched", 17)
    (tmp_path / "t.csv").write_text("day,[red]\x1b,y\n2024-01-05,a,1\n,b,2\n2024-02-01,a,4\n,a,\n")
    shown = [
        " ".join(line.split()) for line in data("show", tmp_path / "t.csv").stdout.splitlines()
    ]
    assert shown == [
        "Data: t, 3 rows, 2 inputs",
        "Dropped 1 row without a target.",
        "day input date 2024-01-05 to 2024-02-01 1 missing",
        "[red]\\x1b input category 2 values: a, b",
        "y target number 1 to 4",
        "Task: regression of y",
    ]


def test_stock_offline_says_how_to_get_it():
    with pytest.raises(DatasetUnavailable, match="nsvm data import stock FILE"):
        load_dataset("stock")
    assert data("fetch", "stock").exit_code == 1 and not cached_files()


def test_stock_is_downloaded_once_on_first_use(openml, stock_like):
    openml.frame = stock_like
    assert load_dataset("stock").X.shape == (950, 5)
    openml.frame = None
    assert load_dataset("stock-full").X.shape == (950, 9)


def test_other_values_are_not_taken_for_stock(openml, stock_like, tmp_path):
    openml.frame = stock_like + 0.01
    assert "has mean" in data("fetch", "stock").stderr
    stock_like[1:].to_csv(tmp_path / "short.csv", index=False)
    result = data("import", "stock", tmp_path / "short.csv")
    assert result.exit_code == 2 and "950 rows" in result.stderr and not cached_files()


@pytest.mark.parametrize(
    ("status", "packed", "body", "cause"),
    [
        (503, False, b"", "HTTP Error 503"),
        (200, False, b"<html>Sign in</html>", "damaged or unexpected"),
        (200, False, b"{}", "damaged or unexpected"),
        (200, False, b"[]", "damaged or unexpected"),
        (200, True, gzip.compress(b"{}", mtime=0)[:10] + b"\xff" * 20, "damaged or unexpected"),
    ],
)
def test_a_bad_reply_from_openml_is_one_line(
    serve, waits, monkeypatch, status, packed, body, cause
):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Content-Encoding", "gzip" if packed else "identity")
            self.end_headers()
            self.wfile.write(body)

    address = serve(Handler)
    # Every request of scikit-learn's goes to our server, whatever address it has.
    monkeypatch.setattr(_openml, "urlopen", lambda _: urlopen(address))
    monkeypatch.setattr("sklearn.datasets.fetch_openml", _openml.fetch_openml)
    result = data("fetch", "stock")
    assert result.exit_code == 1 and cause in result.stderr and not cached_files()
    assert waits == ([1, 1, 1] if status == 503 else [])


def test_import_goes_by_content_and_mends_a_damaged_copy(stock_like, tmp_path):
    stock_like.to_csv(tmp_path / "copy.txt", sep=";", decimal=",", index=False, header=False)
    assert data("import", "stock", tmp_path / "copy.txt").exit_code == 0
    file_of("stock").write_text("company1\n1\n")
    assert "damaged" in data("show", "stock").stderr
    assert data("import", "stock", tmp_path / "copy.txt").exit_code == 0
    assert list(load_dataset("stock").y) == ["company10"]


def test_the_real_stock(shared_data):
    assert data("import", "stock", shared_data / "external/stock.arff").exit_code == 0
    X, y = load_dataset("stock", return_X_y=True)
    assert (X.shape, round(y.mean(), 6)) == ((950, 5), 0.464074)


def test_the_real_lfw_crops(shared_data):
    archive = shared_data / "external/lfw-funneled-1300.tgz"
    assert data("import", "lfw-eyes", archive).exit_code == 0
    with (
        np.load(file_of("lfw-eyes")) as ours,
        np.load(shared_data / "external/lfw_eyes.npz") as known,
    ):
        np.testing.assert_array_equal(ours["images"], known["images"])
        assert len(set(ours["person"])) == 1300


@pytest.fixture
def archive(monkeypatch):
    """Two black photos, each with a grey box exactly where its eye is."""
    centres = pd.DataFrame({"x": [100, 60], "y": [110, 70]}, ["A/A_1.jpg", "B/B_1.jpg"])
    monkeypatch.setattr(lfw, "eye_centres", lambda: centres)
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        for photo, (x, y) in centres[::-1].iterrows():
            pixels, file = np.zeros((250, 250), np.uint8), io.BytesIO()
            pixels[y - 14 : y + 14, x - 14 : x + 14] = x
            Image.fromarray(pixels).save(file, "png")
            member = tarfile.TarInfo(f"lfw_funneled/{photo}")
            member.size = file.tell()
            tar.addfile(member, io.BytesIO(file.getvalue()))
    return packed.getvalue()


@pytest.fixture
def mirror(archive, serve, monkeypatch):
    """A loopback server that promises the archive and sends `body`."""

    class Handler(BaseHTTPRequestHandler):
        body, refusals = archive, 0

        def do_GET(self):
            Handler.refusals -= 1
            if Handler.refusals >= 0:
                return self.send_error(503)
            self.send_response(200)
            self.send_header("Content-Length", str(len(archive)))
            self.end_headers()
            self.wfile.write(self.body)

    monkeypatch.setattr(lfw, "URL", serve(Handler) + "/lfw.tgz")
    monkeypatch.setattr(lfw, "SHA256", hashlib.sha256(archive).hexdigest())
    return Handler


def test_lfw_is_fetched_and_cropped(mirror):
    assert "nsvm data fetch lfw-eyes" in data("show", "lfw-eyes").stderr
    assert data("fetch", "lfw-eyes").exit_code == 0
    assert cached_files() == [file_of("lfw-eyes")]
    with np.load(file_of("lfw-eyes")) as kept:
        assert [np.unique(crop).tolist() for crop in kept["images"]] == [[100], [60]]


@pytest.mark.parametrize(
    ("spoil", "cause"), [(lambda b: b[:99], "cut off"), (lambda b: b[::-1], "wrong checksum")]
)
def test_a_bad_download_leaves_nothing_behind(mirror, spoil, cause):
    mirror.body = spoil(mirror.body)
    result = data("fetch", "lfw-eyes")
    assert result.exit_code == 1 and cause in result.stderr and not cached_files()


def test_lfw_is_tried_again_and_a_lasting_refusal_gives_its_status(mirror, waits):
    mirror.refusals = 3
    assert "HTTP status 503 (Service Unavailable)" in data("fetch", "lfw-eyes").stderr
    assert waits == [1, 2] and not cached_files()
    mirror.refusals = 2
    assert data("fetch", "lfw-eyes").exit_code == 0


def test_a_cut_archive_is_not_imported(archive, tmp_path):
    (tmp_path / "cut.tgz").write_bytes(archive[: len(archive) // 2])
    result = data("import", "lfw-eyes", tmp_path / "cut.tgz")
    assert result.exit_code == 2 and "not a copy" in result.stderr and not cached_files()
