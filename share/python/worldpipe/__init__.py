"""Stages in Python for worldpipe's pipelines, and its worlds as NumPy arrays.

    for world in worldpipe.filter():
        world["height"] += 1

    heights = worldpipe.run("orebound-world --seed 7 --preview")["height"]

The manual is worldpipe-python(3), and the stream is worldpipe(5).
"""
from ._part import Part, Tile
from ._pipeline import batch, export, run
from ._records import About, Area, Error
from ._stage import Options, fail
from ._streams import filter, read, write
from ._world import World

__version__ = "0.1.0"

__all__ = [
    "About", "Area", "Error", "Options", "Part", "Tile", "World",
    "batch", "export", "fail", "filter", "read", "run", "write",
]
