"""A world: its settings, the layers and tables that are in one piece, and its tiles."""
from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ._part import Missing, Part, Tile
from ._records import About, Area, Array, Error, Record, parse_about, parse_name, parse_text

MAX_NOTES = 1024  # settings, and likewise steps and layers described


class World(Part):
    """A mapping from names to arrays. What follows the tiles joins it once they have been read."""

    def __init__(self, layers: Mapping[str, ArrayLike] | None = None, *,
                 family: str | None = "heightmap",
                 window: tuple[int, int, int, int] | None = None,
                 tiles: Iterable[Tile] = ()) -> None:
        super().__init__()
        self.settings: dict[str, str] = {"family": family} if family else {}
        self.about: defaultdict[str, About] = defaultdict(About)
        self.steps: tuple[str, ...] = ()
        self.window = Area(*window) if window else None

        self._settings_that_came: dict[str, str] = {}
        self._about_that_came: dict[str, Sequence[str]] = {}
        self._head_length: int | None = None  # in records, once its window has been read
        self._held = list(tiles) if isinstance(tiles, Sequence) else []
        self._unread = iter(() if isinstance(tiles, Sequence) else tiles)
        self._blanks = Part()
        self._declared: set[str] = set()
        self._pass_on: Callable[[], None] = lambda: None  # is told of each tile that is finished
        self._has_lost_tiles = self._is_dropped = self._is_begun = False
        for name, layer in (layers or {}).items():
            self[name] = layer

    def __repr__(self) -> str:
        return (f"<World {self.settings.get('family', 'of no family')}: {' '.join(self)}"
                + f" tiles over {self.window}" * bool(self.window) + ">")

    def __setitem__(self, name: str, value: ArrayLike) -> None:
        """A new layer lies where the first of its shape does."""
        is_new = name not in self and name not in self.about
        super().__setitem__(name, value)
        for other in self if is_new and self[name].dtype.names is None else ():
            if other in self.about and self._shape(other) == self._shape(name):
                like = self.about[other]
                self.about[name] = About(None, like.cell, like.in_degrees, like.origin)
                break

    def __delitem__(self, name: str) -> None:
        super().__delitem__(name)
        self.about.pop(name, None)

    def tiles(self, changes: str | Iterable[str] = ()) -> Iterator[Tile]:
        """Each tile in turn, halo included.

        In a filter a tile goes on when the next is taken. So name in `changes` the layers and
        tables that will be changed or added: what was derived from them must go from every tile.
        """
        self._declared.update(changes.split() if isinstance(changes, str) else changes)
        self._check_has_tiles()
        yield from self._held[:]
        self._pass_on()
        for tile in self._unread:
            self._held.append(tile)
            yield tile
            self._pass_on()

    def gather(self, name: str) -> Array:
        """A layer or table of the tiles in one piece, without the halo. It is read-only."""
        if self.window is None:
            return self[name]
        self._check_has_tiles()
        self._held.extend(self._unread)
        tiles = [tile for tile in self._held if not tile.halo and name in tile]
        if not tiles:
            return self._blanks[name] if name in self._blanks and name not in self else self[name]
        if tiles[0][name].dtype.names:
            parts: list[Part] = [self, *tiles]
            whole = np.concatenate([part[name] for part in parts if name in part])
        else:
            whole = join(name, tiles, self.window)
        whole.flags.writeable = False
        return whole

    def classes(self, table: str) -> dict[str, list[str]]:
        is_blank = table in self._blanks and table not in self
        return self._blanks.classes(table) if is_blank else super().classes(table)

    def drop(self) -> None:
        """Leaves this world out of what is written."""
        if self._is_begun:
            raise Error("it is too late to drop the world: its first tiles have gone on")
        self._is_dropped = True

    def _begin_tiles(self, window: Area, tiles: Iterator[Tile]) -> None:
        """An empty table here only announces its parts in the tiles, and must not pass for all."""
        self.window, self._unread, self._head_length = window, tiles, len(self._records)
        for name in self:
            if not any(self._payloads(name)):
                del self._arrays[name]
                self._blanks._take(self._came.pop(name)[0])

    def _forget_tiles(self) -> None:
        self._has_lost_tiles |= bool(self._held)
        self._held.clear()

    def _check_has_tiles(self) -> None:
        if self._has_lost_tiles:
            raise Error("the world's tiles have gone by; they can be read only once")

    def _want_of(self, name: str) -> str:
        if self.window is None:
            return super()._want_of(name)
        return f'no layer or table "{name}" in one piece; for tiles, use tiles() or gather()'

    def _nodata(self, name: str) -> float | None:
        return self.about[name].nodata if name in self.about else None

    def _take(self, record: Record) -> None:
        super()._take(record)
        if record.kind == "step":
            self.steps += (parse_text(record.words),)
        elif record.kind == "set":
            key = parse_name(record.words)
            self.settings[key] = self._settings_that_came[key] = parse_text(record.words[1:])
        elif record.kind == "about":
            name = parse_name(record.words)
            self.about[name] = parse_about(record.words[1:])
            self._about_that_came[name] = record.words[1:]
        if max(len(self.steps), len(self._settings_that_came), len(self.about)) > MAX_NOTES:
            raise ValueError(f"more than {MAX_NOTES} settings, steps or layers")


def join(name: str, tiles: Sequence[Tile], window: Area) -> Array:
    first = tiles[0][name]
    if sum(tile.area.width * tile.area.depth for tile in tiles) != window.width * window.depth:
        raise Missing(f'layer "{name}" is missing from some tiles; use tiles()')

    def shape_over(area: Area) -> tuple[int, ...]:
        sides = area.width, area.depth
        return sides[::-1] if first.ndim == 2 else (*sides, first.shape[2])

    if any((tile._shape(name), tile._type(name)) != (shape_over(tile.area), first.dtype)
           for tile in tiles):
        raise Error(f'layer "{name}" does not have one sample to a cell of each tile; use tiles()')
    whole = np.empty(shape_over(window), first.dtype)
    for tile in tiles:
        x, z = tile.area.x - window.x, tile.area.z - window.z
        across, down = slice(x, x + tile.area.width), slice(z, z + tile.area.depth)
        whole[(down, across) if first.ndim == 2 else (across, down)] = tile[name]
    return whole
