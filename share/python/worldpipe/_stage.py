"""The manners of a stage, for a process that has become one."""
from __future__ import annotations

import argparse
import atexit
import io
import os
import re
import select
import signal
import stat
import sys
import traceback
from contextlib import suppress
from types import TracebackType
from typing import Any, NoReturn

from ._records import Error

BUFFER_BYTES = 256 << 10


def stage_name() -> str:
    name = os.path.basename(sys.argv[0]).removesuffix(".py")
    return name if name and not name.startswith("-") else "python"


def say(message: str) -> None:
    shown = re.sub(r"[\0-\37\177]", lambda found: f"\\x{ord(found[0]):02x}", message)
    with suppress(OSError, AttributeError):
        sys.stderr.write(f"{stage_name()}: {shown}\n")
        sys.stderr.flush()


def is_pipe(descriptor: int) -> bool:
    mode = os.fstat(descriptor).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)


class Inlet(io.RawIOBase):
    """Reads a descriptor that may be non-blocking.

    Nothing added to a file later is read, since it may be this very pipeline's output.
    """

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        status = os.fstat(descriptor)
        has_size = stat.S_ISREG(status.st_mode) and status.st_size > 0
        self.unread = status.st_size - os.lseek(descriptor, 0, os.SEEK_CUR) if has_size else 1 << 62

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while True:
            try:
                count = os.readv(self.descriptor, [memoryview(buffer)[:min(self.unread, 1 << 30)]])
            except BlockingIOError:
                select.select([self.descriptor], [], [])
            else:
                self.unread -= count
                return count


class Outlet:
    """The stream on standard output. What the program prints goes to standard error instead."""

    def __init__(self) -> None:
        self.descriptor = os.dup(1)
        os.dup2(2, 1)
        self.waiting = bytearray(b"worldpipe 1\n")
        self.is_whole = False

    def write(self, data: bytes) -> None:
        if len(self.waiting) + len(data) <= BUFFER_BYTES:
            self.waiting += data
        else:
            self.flush()
            self.send(data)

    def flush(self) -> None:
        waiting, self.waiting = self.waiting, bytearray()
        self.send(waiting)

    def send(self, data: bytes) -> None:
        rest = memoryview(data)
        while rest:
            try:
                rest = rest[os.write(self.descriptor, rest[:1 << 30]):]
            except BlockingIOError:
                select.select([], [self.descriptor], [])
            except BrokenPipeError:
                raise
            except OSError as problem:
                raise Error(f"cannot write the output: {problem.strerror}") from None

    def finish(self) -> None:
        if not self.is_whole:
            raise Error("stopped before the end of the stream; "
                        "to pass a world by, use continue or drop()")
        self.write(b"end stream\n")
        self.flush()

    def abort(self, status: int) -> None:
        """A file is left cut short, so that whoever reads it later is told."""
        with suppress(OSError, Error):
            if is_pipe(self.descriptor):
                self.write(b"abort %d\n" % status)
                self.flush()


class Stage:
    """A loop over a generator cannot learn how its body ended, so this watches the whole process.

    The stream is closed only as the program exits, and only if nothing has gone wrong.
    """

    current: Stage | None = None

    def __init__(self) -> None:
        self.outlet: Outlet | None = None
        self.status = 0
        self.process = os.getpid()
        self.usual_exit = sys.exit
        sys.excepthook = self.on_exception
        sys.exit = self.on_exit
        atexit.register(self.close)

    @classmethod
    def begin(cls) -> Stage:
        cls.current = cls.current or cls()
        return cls.current

    def open_outlet(self) -> Outlet:
        if self.outlet:
            raise Error("a stage writes one stream; give it all the worlds at once")
        if os.isatty(1):
            raise Error("a stream is not for a terminal; "
                        "add | grid-info or | grid-render > world.png", 2)
        self.outlet = Outlet()
        return self.outlet

    def on_exit(self, status: Any = None, /) -> NoReturn:
        if status is not None and not isinstance(status, int):
            say(str(status))
            status = 1
        self.status = (status or 0) & 255
        self.usual_exit(status)

    def on_exception(self, kind: type[BaseException], problem: BaseException,
                     trace: TracebackType | None) -> None:
        if isinstance(problem, (BrokenPipeError, KeyboardInterrupt)):
            number = signal.SIGPIPE if kind is BrokenPipeError else signal.SIGINT
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
        if sys.flags.dev_mode:
            traceback.print_exception(kind, problem, trace)
        elif not isinstance(problem, Error):
            lines = [f"line {line}: " for frame, line in traceback.walk_tb(trace)
                     if frame.f_globals.get("__name__") == "__main__"]
            say("".join(lines[-1:]) + f"{kind.__name__}: {problem}")
        elif str(problem):
            say(str(problem))
        self.status = problem.status if isinstance(problem, Error) else 1

    def close(self) -> None:
        if os.getpid() != self.process:
            return
        if self.outlet and not self.status:
            try:
                self.outlet.finish()
            except (Error, BrokenPipeError) as problem:
                self.on_exception(type(problem), problem, None)
        if not self.status:
            return
        if self.outlet:
            self.outlet.abort(self.status)
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        os._exit(self.status)  # the only way to choose the status, so late


def fail(message: str, status: int = 1) -> NoReturn:
    """Ends a stage with one line, before or after its stream has begun. Status 2 is bad usage."""
    if Stage.current is None:
        stage = Stage.begin()
        if is_pipe(1):
            stage.open_outlet()
    raise Error(message, status)


class Options(argparse.ArgumentParser):
    """An ArgumentParser that fails as a stage does."""

    def __init__(self, description: str | None = None) -> None:
        super().__init__(stage_name(), description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        fail(f"{message}; try --help", 2)
