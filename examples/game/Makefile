# A game's asset build: from a recipe to a folder for the engine, a map and a table.
# Edit island.recipe and run make again: only that stage and the later ones are redone.

SEED   = ksdyfnwt
ENGINE = unity

island.pipeline    = orebound-world --seed $(SEED) --recipe island.recipe
island.png.options = --scale 0.5

all: island.$(ENGINE) island.png island.nodes.tsv

include $(shell worldpipe makefile)

clean:
	rm -rf .worldpipe island.wp island.$(ENGINE) island.png island.nodes.tsv

.PHONY: all clean
