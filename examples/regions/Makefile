# `make -j` grows the world of world.conf, a region to a job, into the folder `save`.
# Stop it at any time: the next run does only what is left.

PARTS := $(patsubst %,parts/%.tar,$(shell ./regions.sh list))

save: $(PARTS)
	./regions.sh gather $@

parts/%.tar: world.conf
	./regions.sh grow $*
