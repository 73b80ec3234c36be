"""A stage of your own: raises a volcano in the middle of a heightmap. See worldpipe(5)."""
import array, math, sys

def raise_volcano(heights: "array.array[float]", width: int, depth: int) -> None:
    for cell, ground in enumerate(heights):
        reach = math.hypot(cell % width / width - 0.5, cell // width / depth - 0.5) / 0.36
        cone = min(130 * max(1 - reach, 0) ** 2, 55 + 1100 * reach**2)  # with a bowl in its top
        heights[cell] = ground * min(0.6 + reach, 1) + cone

source, sink, line = sys.stdin.buffer, sys.stdout.buffer, b""
sink.write(source.readline())
for line in source:
    words = line.split()
    payload = source.read(int(words[-1])) if words[-1].startswith(b"+") else b""
    if words[:3] == [b"grid", b"height", b"f32"]:
        raise_volcano(heights := array.array("f", payload), *map(int, words[3].split(b"x")))
        payload = heights.tobytes()
    if line not in (b"worldpipe 1\n", b"end stream\n"):
        sink.write(line + payload)
sink.write(line if line == b"end stream\n" else b"")  # only a whole input makes a whole output
