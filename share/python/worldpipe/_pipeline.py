"""Running pipelines, for notebooks and scripts."""
from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, Union

from ._reader import Reader
from ._records import Error
from ._streams import whole_worlds, write
from ._world import World

Input = Union[World, Iterable[World], None]


def search_path() -> str:
    """PATH, led by the programs of the tree that holds this module, or of `worldpipe` on PATH."""
    path = os.environ.get("PATH", os.defpath)
    own = Path(__file__).resolve().parent.joinpath("../../../../bin")
    front = shutil.which("worldpipe", path=f"{own}{os.pathsep}{path}")
    if front is None:
        return path
    stages = subprocess.run([front, "path"], stdout=subprocess.PIPE, check=True).stdout
    return os.fsdecode(stages[:-1]) + os.pathsep + path


@contextmanager
def output_of(pipeline: str, arguments: Iterable[object], worlds: Input) -> Iterator[IO[bytes]]:
    """If the pipeline fails, what it said takes the place of any Error in reading its output."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as said:
        if worlds is not None:
            write(worlds, given)
            given.seek(0)
        with subprocess.Popen(
            ["/bin/sh", "-c", pipeline, "sh", *map(str, arguments)],
            stdin=given, stdout=subprocess.PIPE, stderr=said,
            env={**os.environ, "PATH": search_path()}, start_new_session=True,
        ) as shell:
            assert shell.stdout
            problem = None
            try:
                try:
                    yield shell.stdout
                except Error as error:
                    problem = error
                shell.stdout.close()
                code = shell.wait()
            finally:
                if shell.returncode is None:
                    with suppress(ProcessLookupError, PermissionError):
                        os.killpg(shell.pid, signal.SIGTERM)
        said.seek(0)
        message = said.read().decode(errors="replace")
    status = code if code >= 0 else 128 - code
    if status and not (problem and status == 128 + signal.SIGPIPE):
        problem = Error("" if message else f"the pipeline ended with status {status}", status)
    if problem:
        cause = f"{message}{problem}".strip() or "the pipeline failed"
        raise Error(cause, problem.status) from None
    sys.stderr.write(message)


def batch(pipeline: str, *arguments: object, input: Input = None,
          keep_tiles: bool = True) -> Generator[World, None, None]:
    """The worlds that a pipeline writes, as they come. The arguments are its "$1", "$2" ..."""
    with output_of(pipeline, arguments, input) as output:
        yield from whole_worlds(Reader(output, "the pipeline's output", is_live=True), keep_tiles)


def run(pipeline: str, *arguments: object, input: Input = None) -> World:
    """The one world that a pipeline writes."""
    with closing(batch(pipeline, *arguments, input=input)) as worlds:
        world = next(worlds, None)
        if world is None:
            raise Error("the pipeline wrote no world")
        if next(worlds, None) is not None:
            raise Error("the pipeline wrote several worlds; use batch()")
    return world


def export(pipeline: str, *arguments: object, input: Input = None) -> bytes:
    """Whatever a pipeline writes, such as the PNG of grid-render."""
    with output_of(pipeline, arguments, input) as output:
        return output.read()
