"""From bytes to worlds."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from ._part import Coverage, Tile
from ._records import MAX_LINE, Error, Record, parse_area, parse_integers, parse_line, quoted
from ._world import World

MAGIC = b"worldpipe "
FRAMING = ("world", "window", "tile", "end")
NOTES = ("set", "step", "about")


class Reader:
    def __init__(self, file: IO[bytes], name: str, is_live: bool) -> None:
        """A live stream comes from stages that share our standard error."""
        self.file, self.name, self.is_live = file, name, is_live
        self.line = b""

    def worlds(self, between: Callable[[Record], None] = lambda record: None) -> Iterator[World]:
        """`between` is given the unknown records that lie outside any world."""
        is_first = True
        while self.open_stream(is_first):
            is_first = False
            while True:
                with self.naming_damage():
                    record = self.next_record()
                    if record.ends("stream"):
                        break
                    if record.kind != "world":
                        if record.kind in ("grid", "table", *FRAMING, *NOTES):
                            raise ValueError("a record outside any world")
                        between(record)
                        continue
                    world = self.read_head()
                yield world
                for _ in world._unread:
                    world._has_lost_tiles = True

    @contextmanager
    def naming_damage(self) -> Iterator[None]:
        try:
            yield
        except ValueError as problem:
            raise Error(f"{self.name} is damaged: {problem} in {quoted(self.line)}") from None
        except OSError as problem:
            raise Error(f"cannot read {self.name}: {problem.strerror or problem}") from None

    def cut_short(self) -> Error:
        return Error(f"{self.name} is cut short; an earlier stage died, or the file is incomplete")

    def open_stream(self, is_first: bool) -> bool:
        with self.naming_damage():
            line = self.file.readline(len(MAGIC) + 20)
        if not line and is_first:
            raise Error(f"{self.name} is empty; an earlier stage died, or nothing was piped in")
        if not MAGIC.startswith(line[:len(MAGIC)]):
            raise Error(f"{self.name} is not a worldpipe stream; unzip it, or convert it with one "
                        "of the from- programs" if is_first else
                        f"{self.name} is damaged: other bytes follow the end of the stream")
        if line and not line.endswith(b"\n"):
            raise self.cut_short()
        if line and line != MAGIC + b"1\n":
            raise Error(f"{self.name} is a stream of version {quoted(line[len(MAGIC):])}, "
                        "but this release reads only version 1")
        return bool(line)

    def next_record(self) -> Record:
        line = self.line = self.file.readline(MAX_LINE)
        if len(line) == MAX_LINE and not line.endswith(b"\n"):
            raise ValueError(f"a line longer than {MAX_LINE} bytes")
        if not line.endswith(b"\n"):
            raise self.cut_short()
        kind, words, length = parse_line(line)
        if kind == "worldpipe":
            raise Error(f"{self.name} is cut short: "
                        "another stream starts before this one has ended")
        if kind == "abort":
            status = parse_integers(words[0] if words else "", " ", 1, 255)[0]
            if self.is_live:
                raise Error("", status)
            raise Error(f"{self.name} was saved from a pipeline that failed; make it again")
        payload = self.file.read(length)
        if len(payload) < length:
            raise self.cut_short()
        return Record(line, kind, words, payload)

    def read_head(self) -> World:
        world = World(family=None)
        while not (record := self.next_record()).ends("world"):
            if record.kind == "window":
                window = parse_area(record.words)
                world._begin_tiles(window, self.read_tiles(world, Coverage(window)))
                break
            self.give(world, record)
        return world

    @staticmethod
    def give(world: World, record: Record) -> None:
        if record.kind in FRAMING:
            raise ValueError("a record out of place")
        world._take(record)

    def read_tiles(self, world: World, coverage: Coverage) -> Iterator[Tile]:
        with self.naming_damage():
            while (record := self.next_record()).kind == "tile":
                if record.words[2:] not in ((), ("halo",)):
                    raise ValueError("an unknown mark")
                tile = Tile(parse_area(record.words), halo=len(record.words) > 2)
                coverage.add(tile)
                while not (record := self.next_record()).ends("tile"):
                    if record.kind in FRAMING or record.kind in NOTES:
                        raise ValueError("a record that cannot be inside a tile")
                    tile._take(record)
                yield tile
            while not record.ends("world"):
                self.give(world, record)
                record = self.next_record()
            coverage.finish()
