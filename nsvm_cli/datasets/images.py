"""Images as rows of pixels."""

import numpy as np
import pandas as pd

CONTRAST = 0.3  # the paper's standard deviation for every image


def normalised(images: np.ndarray) -> np.ndarray:
    """Each image on its own at mean 0 and standard deviation 0.3. A blank one is all zeros."""
    images = images.astype(float)
    blank = np.ptp(images, axis=(1, 2), keepdims=True) == 0
    spread = np.where(blank, np.inf, images.std(axis=(1, 2), keepdims=True))
    return CONTRAST * (images - images.mean(axis=(1, 2), keepdims=True)) / spread


def pixel_table(images: np.ndarray) -> pd.DataFrame:
    rows = images.reshape(len(images), -1)
    return pd.DataFrame(rows, columns=[f"pixel{i + 1}" for i in range(rows.shape[1])], copy=False)
