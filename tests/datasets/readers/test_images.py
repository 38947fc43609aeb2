import numpy as np
import pytest
from PIL import Image

from nsvm_cli import load_dataset
from nsvm_cli.errors import InputError

PIXELS = np.random.default_rng(0).integers(256, size=(4, 5, 6), dtype=np.uint8)


def folder_of(folder, images):
    for name, pixels in images.items():
        (folder / name).parent.mkdir(exist_ok=True)
        Image.fromarray(pixels).save(folder / name)
    return folder


def test_a_folder_and_an_array_give_the_same_normalised_rows(tmp_path):
    colour, deep = np.stack([PIXELS[1]] * 3, axis=-1), PIXELS[2].astype(np.uint16) * 257
    folder_of(tmp_path, {"a.png": PIXELS[0], "b.BMP": colour, "c.png": deep, "d.pgm": PIXELS[3]})
    (tmp_path / "._a.png").write_text("a resource fork")
    np.save(tmp_path / "images.npy", PIXELS)
    rows = PIXELS.reshape(4, -1).astype(float)
    expected = 0.3 * (rows - rows.mean(1, keepdims=True)) / rows.std(1, keepdims=True)
    for source in (tmp_path, tmp_path / "images.npy"):
        data = load_dataset(source)
        np.testing.assert_allclose(data.X, expected, atol=1e-12)
        assert (data.task, data.image_shape) == ("autoencoding", (5, 6))


def test_subfolders_are_classes_or_else_groups(tmp_path):
    folder_of(tmp_path, dict(zip(["cat/1.png", "cat/2.png", "dog/1.png"], PIXELS, strict=False)))
    data = load_dataset(tmp_path)
    assert (data.task, data.y["class"].tolist()) == ("classification", ["cat", "cat", "dog"])
    np.testing.assert_allclose(data.X, PIXELS[:3].reshape(3, -1) / 255)
    assert load_dataset(tmp_path, task="autoencoding").groups.tolist() == ["cat", "cat", "dog"]
    folder_of(tmp_path, {"loose.png": PIXELS[3]})
    with pytest.raises(InputError, match=r"loose\.png is not in a subfolder"):
        load_dataset(tmp_path)


def test_mixed_sizes_are_named_or_resized_and_a_blank_image_is_zeros(tmp_path):
    folder_of(tmp_path, {"a.png": PIXELS[0], "big.png": np.full((9, 7), 77, np.uint8)})
    with pytest.raises(InputError, match=r"big\.png is 7x9, but a\.png is 6x5.*--image-size"):
        load_dataset(tmp_path)
    X, _ = load_dataset(tmp_path, image_size=(5, 6), return_X_y=True)
    assert X[0].std() == pytest.approx(0.3) and not X[1].any()


def test_an_empty_folder_and_an_unreadable_image(tmp_path):
    with pytest.raises(InputError, match="holds no images"):
        load_dataset(tmp_path)
    folder_of(tmp_path, {"a.png": PIXELS[0]})
    (tmp_path / "cut.png").write_bytes((tmp_path / "a.png").read_bytes()[:50])
    with pytest.raises(InputError, match=r"cut\.png is not a readable image"):
        load_dataset(tmp_path)


@pytest.mark.parametrize(
    ("array", "cause"),
    [(np.full((2, 3, 3), np.nan), "image 1 has a NaN"), (np.array([{}]), "not a whole")],
)
def test_bad_arrays(tmp_path, array, cause):
    np.save(tmp_path / "images.npy", array)
    with pytest.raises(InputError, match=cause):
        load_dataset(tmp_path / "images.npy")
