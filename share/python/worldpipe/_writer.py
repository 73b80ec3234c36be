"""From worlds to bytes: what is unchanged as it came, and then what is new."""
from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import contextmanager

from ._part import Coverage, Part, Tile
from ._records import (Error, Record, check_name, checked, parse_about, spell, spell_about,
                       spell_area, spell_data, spell_text)
from ._stale import SHAPE, Stale
from ._world import World


class Writer:
    """Writes the worlds of a stream, but not its opening or its end."""

    def __init__(self, write: Callable[[bytes], object], step: str,
                 notify: Callable[[str], None]) -> None:
        self.write, self.step, self.notify = write, step, notify
        self.told: set[str] = set()

    def record(self, record: Record) -> None:
        self.write(record.line)
        self.write(record.payload)

    def data(self, part: Part, name: str) -> None:
        self.write(spell_data(name, part[name], part.classes(name)))
        self.write(part[name].tobytes())

    def world(self, world: World) -> None:
        """Leaves a world that is all in memory as it is, to be changed or written again."""
        world._check_has_tiles()
        Passage(self, world, consumes=False).finish()


class Passage:
    """One world on its way out. Its head waits until its first tile is finished."""

    def __init__(self, writer: Writer, world: World, consumes: bool) -> None:
        self.writer, self.world, self.consumes = writer, world, consumes
        self.coverage = world.window and Coverage(world.window)
        self.stale = Stale(None, set())
        self.altered: set[str] = set()
        self.has_head = self.has_step = False
        self.records_sent = 0

        # What has been written in place of what came.
        self.names: set[str] = set()
        self.late_names: set[str] = set()  # or will be, in the tail
        self.settings: dict[str, str] = {}
        self.about: dict[str, bytes] = {}

    def send_held(self) -> None:
        world = self.world
        if not world._held:
            return
        if not world._is_dropped:
            self.send_head()
            for tile in world._held:
                self.send_tile(tile)
        if self.consumes:
            world._forget_tiles()

    def finish(self) -> None:
        world = self.world
        if world._is_dropped:
            return
        self.send_held()
        for tile in world._unread:
            self.send_head([tile])
            self.send_tile(tile)
            world._has_lost_tiles = True
        self.send_head()
        if self.coverage:
            with naming_misfit():
                self.coverage.finish()
            self.send_part(world._records[self.records_sent:], world._changed())
        self.writer.write(b"end world\n")
        if self.consumes:
            world._close()
        if notice := self.stale.notice(self.writer.told):
            self.writer.notify(notice)

    def send_head(self, first: Iterable[Tile] = ()) -> None:
        if self.has_head:
            return
        self.has_head = True
        world, tiles = self.world, [*self.world._held, *first]
        changed = world._changed()
        self.altered = world._declared.union(changed, *(tile._changed() for tile in tiles))
        if any(map(world._is_reshaped, changed)):
            self.altered.add(SHAPE)
        self.stale = Stale(world.settings.get("family"), self.altered)

        head = world._records[:world._head_length]
        self.records_sent = len(head)
        in_tail = {record.words[0] for record in world._records[len(head):]
                   if record.kind in ("grid", "table")}
        self.writer.write(b"world\n")
        self.late_names = in_tail.intersection(changed)
        self.send_part(head, [name for name in changed if name not in in_tail],
                       bool(self.altered) or any(tile._removed() for tile in tiles))
        if world.window:
            self.writer.write(checked(spell("window", spell_area(world.window))))
        if self.consumes:
            world._is_begun = True
            world._seal()

    def send_part(self, records: list[Record], changed: list[str], is_news: bool = False) -> None:
        """The head, or the tail."""
        world, write = self.world, self.writer.write
        names = [name for name in changed if name not in self.names]
        settings = self.new_settings()
        about = self.new_about(names)
        self.names.update(names)
        gone = world._removed() | self.names | self.late_names
        self.settings.update(settings)
        self.about.update(about)

        for record in records:
            is_kept = self.keeps(record, gone)
            is_news |= not is_kept
            if is_kept:
                self.writer.record(record)
        if not self.has_step and (is_news or names or settings or about):
            write(spell("step", spell_text(self.writer.step)))
            self.has_step = True
        for key, value in settings.items():
            write(spell("set", check_name(key), spell_text(value)))
        for name in names:
            write(about.pop(name, b""))
            self.writer.data(world, name)
        for line in about.values():
            write(line)

    def new_settings(self) -> dict[str, str]:
        before = {**self.world._settings_that_came, **self.settings}
        return {key: str(value) for key, value in self.world.settings.items()
                if before.get(key) != str(value)}

    def new_about(self, names: list[str]) -> dict[str, bytes]:
        """The lines to write. A changed layer takes its own along."""
        world, lines = self.world, {}
        for name in dict.fromkeys([*world._about_that_came, *world.about]):
            came = spell_about(name, parse_about(world._about_that_came.get(name, ())))
            line = spell_about(name, world.about[name]) if name in world.about else b""
            if name in names or line != self.about.get(name, came):
                lines[name] = line
        return lines

    def keeps(self, record: Record, gone: Set[str]) -> bool:
        if record.kind in ("grid", "table"):
            return record.words[0] not in gone and not self.stale.drops(record.words[0])
        if record.kind == "about":
            return record.words[0] not in self.about and record.words[0] not in self.stale.to_drop
        if record.kind == "set":
            key = record.words[0]
            return (key in self.world.settings and key not in self.settings
                    and not self.stale.drops(key))
        return True

    def send_tile(self, tile: Tile) -> None:
        if self.coverage is None:
            raise Error("a world with tiles needs a window")
        with naming_misfit():
            self.coverage.add(tile)
        changed = tile._changed()
        for name in changed:
            if name not in self.altered:
                raise Error(f'"{name}" was changed in a tile, after earlier ones had gone on; '
                            f'say so first, with tiles(changes="{name}")')
        gone = tile._removed().union(changed)
        self.writer.write(checked(spell("tile", spell_area(tile.area) + " halo" * tile.halo)))
        for record in tile._records:
            if self.keeps(record, gone):
                self.writer.record(record)
        for name in changed:
            self.writer.data(tile, name)
        self.writer.write(b"end tile\n")
        if self.consumes:
            tile._close()


@contextmanager
def naming_misfit() -> Iterator[None]:
    try:
        yield
    except ValueError as problem:
        raise Error(f"cannot write {problem} in this world") from None
