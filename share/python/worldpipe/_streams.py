"""Worlds from and to files and the standard streams."""
from __future__ import annotations

import io
import os
import shlex
import shutil
import stat
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Union

from ._reader import Reader
from ._records import Error
from ._stage import BUFFER_BYTES, Inlet, Stage, is_pipe, say, stage_name
from ._world import World
from ._writer import Passage, Writer

File = Union[str, "os.PathLike[str]", IO[bytes]]


def own_step() -> str:
    return shlex.join([stage_name(), *sys.argv[1:]])


def is_standard(file: File | None) -> bool:
    return file is None or file == "-"


@contextmanager
def reader_of(source: File | None, output: int | None = None) -> Iterator[Reader]:
    if source is not None and not isinstance(source, (str, os.PathLike)):
        yield Reader(source, "the input", is_live=False)
        return
    path = None if source is None or source == "-" else os.fspath(source)
    name = "the input" if path is None else path
    try:
        descriptor = os.dup(0) if path is None else os.open(path, os.O_RDONLY)
    except OSError as problem:
        raise Error(f"cannot open {name}: {problem.strerror}") from None
    try:
        if os.isatty(descriptor):
            raise Error("no stream to read; pipe one in or name a file", 2)
        if (output is not None and stat.S_ISREG(os.fstat(output).st_mode)
                and os.path.sameopenfile(descriptor, output)):
            raise Error(f"{name} is also the output; write to another file")
        is_live = Stage.current is not None and is_pipe(descriptor)
        yield Reader(io.BufferedReader(Inlet(descriptor), BUFFER_BYTES), name, is_live)
    finally:
        os.close(descriptor)


def filter(source: File | None = None, *, step: str | None = None) -> Iterator[World]:
    """Makes this program a stage. Each world goes to standard output when the loop moves on.

    `step` is the provenance of the worlds that it changes, in place of its own command line.
    """
    outlet = Stage.begin().open_outlet()
    writer = Writer(outlet.write, step or own_step(), say)

    def each_world() -> Iterator[World]:
        with reader_of(source, outlet.descriptor) as reader:
            for world in reader.worlds(writer.record):
                passage = Passage(writer, world, consumes=True)
                world._pass_on = passage.send_held
                yield world
                passage.finish()
                outlet.flush()
        outlet.is_whole = True

    return each_world()


def whole_worlds(reader: Reader, keep_tiles: bool) -> Iterator[World]:
    for world in reader.worlds():
        if keep_tiles:
            world._held.extend(world._unread)
        else:
            world._pass_on = world._forget_tiles
        yield world


def read(source: File | None = None, *, keep_tiles: bool = True) -> Iterator[World]:
    """The worlds of a path, a binary file, or else standard input.

    Without `keep_tiles`, a world's tiles are read one at a time, and only until the next world.
    """
    if is_standard(source):
        Stage.begin()
    with reader_of(source) as reader:
        yield from whole_worlds(reader, keep_tiles)


def write(worlds: World | Iterable[World], file: File | None = None, *,
          step: str | None = None) -> None:
    """Writes a stream to a path, a binary file, or else standard output."""
    each = [worlds] if isinstance(worlds, World) else worlds
    if file is None or file == "-":
        outlet = Stage.begin().open_outlet()
        writer = Writer(outlet.write, step or own_step(), say)
        for world in each:
            writer.world(world)
            outlet.flush()
        outlet.is_whole = True
    elif isinstance(file, (str, os.PathLike)):
        try:
            with replacing(os.path.realpath(file)) as draft:
                write(each, draft, step=step)
        except OSError as problem:
            raise Error(f"cannot write {file}: {problem.strerror}") from problem
    else:
        writer = Writer(file.write, step or "python", warnings.warn)
        file.write(b"worldpipe 1\n")
        for world in each:
            writer.world(world)
        file.write(b"end stream\n")


@contextmanager
def replacing(path: str) -> Iterator[IO[bytes]]:
    """A file takes the place of the old one only once it is whole."""
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:
            yield device
        return
    draft = f"{path}.{os.urandom(4).hex()}.part"
    try:
        with open(draft, "xb") as file:
            if os.path.exists(path):
                shutil.copymode(path, draft)
            yield file
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)
