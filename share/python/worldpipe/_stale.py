"""What goes out of date when a layer changes; see worldpipe(5)."""
from __future__ import annotations

from collections.abc import Sequence, Set
from typing import NamedTuple

SHAPE = "(shape)"


class Derivation(NamedTuple):
    stage: str
    products: str
    sources: str  # a change in one drops the products
    influences: str = ""  # a change in one is only reported
    is_quiet: bool = False


# The tables of lib/family, to which a test holds these.
DERIVATIONS = {
    "beta": [
        Derivation("light", "skylight blocklight", "blocks", is_quiet=True),
        Derivation("beta-find", "found", "blocks data"),
        Derivation("beta-count", "counts", f"blocks {SHAPE}"),
        Derivation("beta-peak", "peak", f"blocks data {SHAPE}"),
        Derivation("beta-spawners", "pairs", f"blocks dungeons {SHAPE}"),
        Derivation("beta-loot", "loot", "blocks chests"),
    ],
    "civ": [
        Derivation("civ-survey",
                   "ids values overlays continents oceans continent-count largest-continent",
                   f"terrain {SHAPE}"),
    ],
    "maze": [
        Derivation("maze-route", "entrance entrance-side exit exit-side", SHAPE),
        Derivation("maze-route", "route distance route-length dead-ends", f"cells {SHAPE}"),
        Derivation("maze-build", "blocks", "cells"),
        Derivation("maze-build", "bounds", f"cells {SHAPE}"),
    ],
    "heightmap": [
        Derivation("biomes", "biome", "", "height moisture temperature"),
        Derivation("flood", "filled water", "height"),
        Derivation("flow", "direction flow", "height filled"),
        Derivation("roads", "road places roads bridges", "", "height water biome"),
        Derivation("rivers", "water-level waterfalls sealed", "height water"),
        Derivation("depot", "blocked", "height water"),
        Derivation("nodes", "nodes", "height", "water biome road blocked"),
        Derivation("trees", "trees", "height",
                   "water biome road blocked nodes moisture temperature flow"),
        Derivation("rocks", "rocks", "height", "water biome road nodes"),
        Derivation("paint", "paint paint-under paint-blend paint-variant",
                   "height water biome road"),
        Derivation("varieties", "variety", "biome", "height moisture temperature"),
        Derivation("cover", "cover", "height", "water biome road nodes"),
    ],
}


class Stale:
    """For one world. Products that are themselves `altered` have been made afresh."""

    def __init__(self, family: str | None, altered: Set[str]) -> None:
        self.derivations = DERIVATIONS.get(family or "", DERIVATIONS["heightmap"])
        self.to_drop: set[str] = set()
        self.to_report: set[str] = set()
        self.met: set[str] = set()
        for row in self.derivations if altered else ():
            if not altered.isdisjoint(row.sources.split()):
                self.to_drop |= set(row.products.split()) - altered
            elif not altered.isdisjoint(row.influences.split()):
                self.to_report |= set(row.products.split()) - altered

    def drops(self, name: str) -> bool:
        """For a layer, table or setting that the world has."""
        if name in self.to_drop or name in self.to_report:
            self.met.add(name)
        return name in self.to_drop

    def notice(self, told: set[str]) -> str:
        """What the user has yet to be told, which is added to `told`."""
        stages = {product: row.stage for row in self.derivations if not row.is_quiet
                  for product in row.products.split() if product in self.met - told}
        told.update(stages)
        lists = {"dropped": [name for name in stages if name in self.to_drop],
                 "kept": [name for name in stages if name not in self.to_drop]}
        news = ", and ".join(f"{verb} {listed(names)}" for verb, names in lists.items() if names)
        again = listed(list(dict.fromkeys(stages.values())))
        return news and f"{news}, now out of date; run {again} again"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
