"""Layers and tables by name, beside the records that they came in."""
from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._records import Area, Array, Error, Outline, Record, check_name, parse_outline
from ._samples import fitted

MAX_ITEMS = 256  # layers, and likewise tables


class Missing(Error, KeyError):
    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would quote it


class Part(MutableMapping[str, Array]):
    """A 2D layer is indexed [z, x] and a 3D one [x, z, y]. A table is a structured array.

    Change an array in place, or assign one, which is copied.
    """

    def __init__(self) -> None:
        self._records: list[Record] = []
        self._came: dict[str, list[Record]] = {}  # a table may come in several parts
        self._arrays: dict[str, Array | None] = {}  # None until it is asked for
        self._classes: dict[str, dict[str, list[str]]] = {}
        self._sent: set[str] = set()

    def __getitem__(self, name: str) -> Array:
        if name not in self._arrays:
            raise Missing(self._want_of(name))
        array = self._arrays[name]
        if array is None:
            dtype, shape, _ = self._outline(name)
            array = np.frombuffer(bytearray().join(self._payloads(name)), dtype)
            array = self._arrays[name] = array if dtype.names else array.reshape(shape)
            array.flags.writeable = name not in self._sent
        return array

    def __setitem__(self, name: str, value: ArrayLike) -> None:
        self._check_unsent(check_name(name))
        if value is None or value is not self._arrays.get(name):
            self._arrays[name] = fitted(name, value, self._type(name), self._nodata(name))

    def __delitem__(self, name: str) -> None:
        if name not in self._arrays:
            raise Missing(self._want_of(name))
        self._check_unsent(name)
        del self._arrays[name]

    def __contains__(self, name: object) -> bool:
        return name in self._arrays

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._arrays))

    def __len__(self) -> int:
        return len(self._arrays)

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return self is other

    def classes(self, table: str) -> dict[str, list[str]]:
        """The names of the values 0, 1, 2 ... for each column of a table. It may be changed."""
        if table not in self._arrays:
            raise Missing(self._want_of(table))
        return self._classes.setdefault(table, self._classes_that_came(table))

    def _want_of(self, name: str) -> str:
        return f'no layer or table "{name}"; grid-info lists what the stream holds'

    def _nodata(self, name: str) -> float | None:
        return None

    def _take(self, record: Record) -> None:
        """Adds a record that has been read, or raises a ValueError."""
        self._records.append(record)
        if record.kind not in ("grid", "table"):
            return
        name = record.words[0]
        parts = self._came.setdefault(name, [])
        if parts and "grid" in (parts[0].kind, record.kind):
            raise ValueError("a second layer of one name")
        if parts and parts[0].words[2:] != record.words[2:]:
            raise ValueError("other columns than the earlier parts of that table have")
        if len(self._came) > 2 * MAX_ITEMS:
            raise ValueError("too many layers and tables")
        if parts and self._is_changed(name):
            raise Error(f'table "{name}" goes on after the tiles; change it once they are read')
        if parts or name not in self._arrays:
            self._arrays[name] = None
        parts.append(record)

    def _payloads(self, name: str) -> list[bytes]:
        return [record.payload for record in self._came[name]]

    def _outline(self, name: str) -> Outline:
        record = self._came[name][0]
        return parse_outline(record.kind, record.words)

    def _type(self, name: str) -> np.dtype[Any] | None:
        if name not in self._arrays:
            return None
        array = self._arrays[name]
        return self._outline(name).dtype if array is None else array.dtype

    def _shape(self, name: str) -> tuple[int, ...]:
        array = self._arrays[name]
        return self._outline(name).shape if array is None else array.shape

    def _classes_that_came(self, name: str) -> dict[str, list[str]]:
        classes = self._outline(name).classes if name in self._came else {}
        return {column: list(names) for column, names in classes.items() if names}

    def _is_reshaped(self, name: str) -> bool:
        return (name in self._came and self._came[name][0].kind == "grid"
                and self._shape(name) != self._outline(name).shape)

    def _is_changed(self, name: str) -> bool:
        if name in self._classes and self._classes[name] != self._classes_that_came(name):
            return True
        array = self._arrays.get(name)
        return array is not None and (
            name not in self._came or array.dtype != self._outline(name).dtype
            or self._is_reshaped(name) or array.tobytes() != b"".join(self._payloads(name)))

    def _changed(self) -> list[str]:
        """Those that are new, or differ from what came."""
        return [name for name in self._arrays if name not in self._sent and self._is_changed(name)]

    def _removed(self) -> set[str]:
        return self._came.keys() - self._arrays.keys()

    def _seal(self) -> None:
        """What has gone down the pipe must refuse a change, which could only be lost."""
        self._sent.update(self._arrays, self._came)
        for array in self._arrays.values():
            if array is not None:
                array.flags.writeable = False

    def _close(self) -> None:
        self._seal()
        self._sent.add("*")

    def _check_unsent(self, name: str) -> None:
        if name in self._sent or "*" in self._sent:
            raise Error(f'it is too late to change "{name}": that part of the stream has gone on')


class Tile(Part):
    """A part of a world that travels in tiles. A halo tile lies outside the world's window."""

    def __init__(self, area: tuple[int, int, int, int], halo: bool = False) -> None:
        super().__init__()
        self.area = Area(*area)
        self.halo = halo

    def __repr__(self) -> str:
        return f"<Tile {self.area}{' halo' * self.halo}: {' '.join(self)}>"


class Coverage:
    """Checks that tiles cover a window exactly, in rows from the north, or raises a ValueError."""

    def __init__(self, window: Area) -> None:
        self.window = window
        self.x, self.z, self.row_depth = window.x, window.z, 0

    def add(self, tile: Tile) -> None:
        x, z, width, depth = tile.area
        west, north = self.window.x, self.window.z
        east, south = west + self.window.width, north + self.window.depth
        if tile.halo:
            if x < east and x + width > west and z < south and z + depth > north:
                raise ValueError("a halo tile inside the window")
            return
        if (x, z) != (self.x, self.z):
            raise ValueError(f"a missing or repeated tile, where one at {self.x},{self.z} is due,")
        if x + width > east or z + depth > south or (x > west and depth != self.row_depth):
            raise ValueError("a tile that does not fit its row of the window")
        self.x, self.z = (west, z + depth) if x + width == east else (x + width, z)
        self.row_depth = depth

    def finish(self) -> None:
        if self.z != self.window.z + self.window.depth:
            raise ValueError(f"a missing tile, where one at {self.x},{self.z} is due,")
