"""From whatever a user assigns to an array that a stream can hold."""
from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._records import TYPE_NAMES, TYPES, Array, Error

NEAREST_TYPES = {"b": "u8", "u": "u32", "i": "i32", "f": "f32"}


def fitted(name: str, value: ArrayLike, old: np.dtype[Any] | None, nodata: float | None) -> Array:
    """A copy, as a layer or a table. It keeps the types of `old`, which it replaces."""
    array = np.asanyarray(value)
    if array.dtype.names is None:
        if array.ndim not in (2, 3):
            raise Error(f'layer "{name}" must have 2 or 3 dimensions, not {array.ndim}')
        return cast(f'layer "{name}"', array, old, nodata)
    if array.ndim != 1:
        raise Error(f'table "{name}" must have 1 dimension, not {array.ndim}')
    columns = {}
    for column in array.dtype.names:
        earlier = old[column] if old is not None and column in (old.names or ()) else None
        columns[column] = cast(f'column "{column}" of "{name}"', array[column], earlier, None)
    table = np.empty(len(array), [(column, values.dtype) for column, values in columns.items()])
    for column, values in columns.items():
        table[column] = values
    return table


def cast(what: str, array: Array, old: np.dtype[Any] | None, nodata: float | None) -> Array:
    """Reals may be rounded. Any other change of value is an error."""
    if array.dtype.kind not in NEAREST_TYPES:
        raise Error(f"{what} must be of numbers, not {array.dtype}")
    dtype = old if old is not None and old in TYPE_NAMES else array.dtype.newbyteorder("<")
    if dtype not in TYPE_NAMES:
        dtype = TYPES[NEAREST_TYPES[dtype.kind]]
    given = np.asarray(array)
    is_masked = getattr(array, "mask", np.False_)
    if is_masked.any():
        missing = np.nan if dtype.kind == "f" else nodata
        if missing is None:
            raise Error(f"{what} has masked cells, but no nodata value to stand for them")
        given = np.where(is_masked, missing, given)
    with np.errstate(all="ignore"):
        result: Array = given.astype(dtype, order="C")
    if given.dtype != dtype:
        lost = np.isinf(result) & np.isfinite(given) if dtype.kind == "f" else result != given
        if lost.any():
            raise Error(f"{what} is {TYPE_NAMES[dtype]}, which cannot hold {given[lost][0]}")
    return result
