"""The lines of a stream, to and from what they say."""
from __future__ import annotations

import functools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

MAX_LINE = 128 << 10
MAX_PAYLOAD = 1 << 32
MAX_SIDE = 1 << 20
MAX_CELLS = MAX_COORDINATE = 1 << 29
MAX_ROWS = 1 << 27
MAX_COLUMNS = 64

TYPES: dict[str, np.dtype[Any]] = {
    f"{kind}{bits}": np.dtype(f"<{kind}{bits // 8}")
    for kind, sizes in (("u", (8, 16, 32)), ("i", (8, 16, 32)), ("f", (32, 64)))
    for bits in sizes
}
TYPE_NAMES = {dtype: name for name, dtype in TYPES.items()}

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,46}")
PLAIN_IN_TEXT = "".join(chr(code) for code in range(32, 127) if chr(code) not in "%+")
PLAIN_IN_WORD = PLAIN_IN_TEXT.replace(" ", "").replace(",", "")


class Error(Exception):
    """A failure, in one line. It is empty if an earlier stage has already told the user."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class Area(NamedTuple):
    """Cells of a world, by north-west corner and size."""

    x: int
    z: int
    width: int
    depth: int


@dataclass
class About:
    """The optional facts about a layer; see worldpipe(5)."""

    unit: str | None = None
    cell: tuple[float, float] | None = None
    in_degrees: bool = False
    origin: tuple[float, float] | None = None
    nodata: float | None = None
    classes: list[str] = field(default_factory=list)
    other: list[str] = field(default_factory=list)  # KEY=VALUE words of a later release


class Record(NamedTuple):
    """A record as it came. `words` follow its kind, and leave out the payload's length."""

    line: bytes
    kind: str
    words: tuple[str, ...]
    payload: bytes = b""

    def ends(self, what: str) -> bool:
        return self.kind == "end" and self.words == (what,)


class Outline(NamedTuple):
    """What the line of a grid or table says of its payload."""

    dtype: np.dtype[Any]
    shape: tuple[int, ...]
    classes: Mapping[str, Sequence[str]]  # by column


# Each parse_ function raises a ValueError that names the damage.


def parse_integers(text: str, separator: str, low: int, high: int) -> list[int]:
    words = text.split(separator)
    if not all(re.fullmatch(r"[-+]?[0-9]{1,19}", word) and low <= int(word) <= high
               for word in words):
        raise ValueError(f"a number that is not from {low} to {high}")
    return [int(word) for word in words]


def parse_reals(text: str, *counts: int) -> list[float]:
    reals = [float(word) for word in text.split(",")]
    if len(reals) not in counts or not all(map(math.isfinite, reals)):
        raise ValueError("a bad value")
    return reals


def parse_name(words: Sequence[str]) -> str:
    if not words or not NAME.fullmatch(words[0]):
        raise ValueError("a bad name")
    return words[0]


@functools.lru_cache(maxsize=256)
def parse_line(line: bytes) -> tuple[str, tuple[str, ...], int]:
    """Gives the kind, the words and the length of the payload."""
    if re.search(rb"[\0-\37]", line[:-1]):
        raise ValueError("a control character (is a length wrong, or are line ends CRLF?)")
    words = line[:-1].decode(errors="surrogateescape").split(" ")
    length = 0
    if len(words) > 1 and words[-1].startswith("+"):
        length = parse_integers(words.pop(), " ", 0, MAX_PAYLOAD)[0]
    kind, rest = parse_name(words), tuple(words[1:])
    if kind in ("grid", "table"):
        outline = parse_outline(kind, rest)
        if math.prod(outline.shape) * outline.dtype.itemsize != length:
            raise ValueError("a length that does not fit the shape")
    elif length and kind in ("set", "step", "about", "world", "window", "tile", "end", "abort"):
        raise ValueError("a payload where none belongs")
    return kind, rest, length


def parse_text(words: Sequence[str]) -> str:
    text = " ".join(words)
    if re.search(r"%(?![0-9A-Fa-f]{2})|%00", text):
        raise ValueError("a bad % escape")
    return unquote(text, errors="surrogateescape")


def parse_classes(text: str) -> list[str]:
    return [parse_text([name]) for name in text.split(",")] if text else []


def parse_area(words: Sequence[str]) -> Area:
    if len(words) < 2 or words[0].count(",") != 1 or words[1].count("x") != 1:
        raise ValueError("a bad place or size")
    return Area(*parse_integers(words[0], ",", -MAX_COORDINATE, MAX_COORDINATE),
                *parse_integers(words[1], "x", 1, MAX_COORDINATE))


def parse_about(words: Sequence[str]) -> About:
    about = About()
    for word in words:
        key, _, value = word.partition("=")
        if key == "unit":
            about.unit = parse_text([value])
        elif key == "cell" and min(sides := parse_reals(value, 1, 2)) > 0:
            about.cell = sides[0], sides[-1]
        elif key == "cell-unit" and value in ("degree", "m"):
            about.in_degrees = value == "degree"
        elif key == "origin":
            west, north = parse_reals(value, 2)
            about.origin = west, north
        elif key == "nodata":
            about.nodata = parse_reals(value, 1)[0]
        elif key == "classes":
            about.classes = parse_classes(value)
        elif key in ("cell", "cell-unit") or not NAME.fullmatch(key):
            raise ValueError("a bad value")
        else:
            about.other.append(word)
    return about


@functools.lru_cache(maxsize=256)
def parse_outline(kind: str, words: tuple[str, ...]) -> Outline:
    parse_name(words)
    return parse_grid(words[1:]) if kind == "grid" else parse_table(words[1:])


def parse_grid(words: Sequence[str]) -> Outline:
    if len(words) != 2 or words[0] not in TYPES:
        raise ValueError("an unknown type, or no shape")
    sides = parse_integers(words[1], "x", 1, MAX_SIDE)
    if len(sides) not in (2, 3) or math.prod(sides) > MAX_CELLS:
        raise ValueError(f"a bad shape, or more than {MAX_CELLS} cells,")
    return Outline(TYPES[words[0]], tuple(sides[::-1] if len(sides) == 2 else sides), {})


def parse_table(words: Sequence[str]) -> Outline:
    if not 1 <= len(words) - 1 <= MAX_COLUMNS:
        raise ValueError("no columns, or too many,")
    fields, classes = [], {}
    for word in words[1:]:
        name, type_name, names, *_ = *word.split(":", 2), "", ""
        if not NAME.fullmatch(name) or type_name not in TYPES or (names and "f" in type_name):
            raise ValueError("a bad column")
        fields.append((name, TYPES[type_name]))
        classes[name] = parse_classes(names)
    return Outline(np.dtype(fields), tuple(parse_integers(words[0], " ", 0, MAX_ROWS)), classes)


def check_name(name: str) -> str:
    if not NAME.fullmatch(name):
        raise Error(f'"{name}" is not a name; use a letter, then up to 46 letters, digits, - or _')
    return name


def spell(*words: object) -> bytes:
    line = " ".join(map(str, words)).encode(errors="surrogateescape") + b"\n"
    if len(line) > MAX_LINE:
        raise Error(f'cannot write a line of more than {MAX_LINE} bytes: "{line[:40].decode()}..."')
    return line


def spell_text(text: str, plain: str = PLAIN_IN_TEXT) -> str:
    if "\0" in text:
        raise Error("text in a stream cannot hold a NUL")
    return quote(text, plain, errors="surrogateescape")


def spell_reals(*reals: float) -> str:
    return ",".join(repr(float(real)).removesuffix(".0") for real in reals)


def spell_classes(names: Sequence[str]) -> str:
    return ",".join(spell_text(name, PLAIN_IN_WORD) for name in names)


def spell_area(area: Area) -> str:
    return f"{area.x},{area.z} {area.width}x{area.depth}"


def spell_about(name: str, about: About) -> bytes:
    """Gives no line if there is nothing to say."""
    words = []
    if about.unit is not None:
        words.append("unit=" + spell_text(about.unit, PLAIN_IN_WORD))
    if about.cell is not None:
        words.append("cell=" + spell_reals(*dict.fromkeys(np.ravel(about.cell))))
    if about.in_degrees:
        words.append("cell-unit=degree")
    if about.origin is not None:
        words.append("origin=" + spell_reals(*about.origin))
    if about.nodata is not None:
        words.append("nodata=" + spell_reals(about.nodata))
    if about.classes:
        words.append("classes=" + spell_classes(about.classes))
    words += about.other
    return checked(spell("about", check_name(name), *words)) if words else b""


def spell_data(name: str, array: Array, classes: Mapping[str, Sequence[str]]) -> bytes:
    if array.dtype.names is None:
        shape = "x".join(map(str, array.shape[::-1] if array.ndim == 2 else array.shape))
        return checked(spell("grid", name, TYPE_NAMES[array.dtype], shape, f"+{array.nbytes}"))
    columns = [
        f"{check_name(column)}:{TYPE_NAMES[array.dtype[column]]}"
        + (":" + spell_classes(classes[column]) if classes.get(column) else "")
        for column in array.dtype.names
    ]
    return checked(spell("table", name, len(array), *columns, f"+{array.nbytes}"))


def checked(line: bytes) -> bytes:
    """A line is fit to write if it could be read."""
    try:
        kind, words, _ = parse_line(line)
        if kind == "about":
            parse_about(words[1:])
        elif kind in ("window", "tile"):
            parse_area(words)
    except ValueError as problem:
        raise Error(f"cannot write {problem} in {quoted(line)}") from None
    return line


def quoted(line: bytes) -> str:
    text = line[:-1].decode(errors="backslashreplace")
    return f'"{text[:60]}"' + "..." * (len(text) > 60)
