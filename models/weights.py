"""How weights are stored: matrices in int8 with a scale for each row, the rest as it is."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]

INT8_MAX = 127
SCALE_SUFFIX = "_scale"


def quantize(matrix: Array) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers and scales whose product is close to `matrix`."""
    largest = np.abs(matrix).max(axis=tuple(range(1, matrix.ndim)), keepdims=True)
    scales = (np.where(largest > 0, largest, 1) / INT8_MAX).astype(np.float32)
    return np.rint(matrix / scales).astype(np.int8, order="C"), scales


def narrow(weights: Mapping[str, Array]) -> dict[str, Array]:
    stored = dict(weights)
    for name, array in weights.items():
        if array.ndim > 1 and np.issubdtype(array.dtype, np.floating):
            stored[name], stored[name + SCALE_SUFFIX] = quantize(array)
    return stored


def widen(stored: Mapping[str, Array]) -> dict[str, Array]:
    weights = dict(stored)
    for name, array in stored.items():
        if array.dtype == np.int8:
            weights[name] = array * weights.pop(name + SCALE_SUFFIX)
    return weights
