/* A scout: the terrain of one seed, looked at here and there. It starts each part of the generator
 * only when that is first wanted, and its answers are the pipeline's to the bit. It serves one
 * thread. */
#ifndef BETA_TERRAIN_SCOUT_H
#define BETA_TERRAIN_SCOUT_H

#include "beta/terrain/surface.h"
#include "beta/terrain/sweep.h"

struct scout {
    int64_t seed;
    enum dimension dimension;

    /* Reach these through the functions below. */
    bool has_climate, has_landscape, has_surface;
    struct beta_climate *climate;
    struct world_stacks stacks;
    struct landscape landscape;
    struct surface surface;
    struct carver *carver;
};

struct scout *scout_new(int64_t seed, enum dimension dimension);
void scout_free(struct scout *scout);

/* Forgets the seed in hand. This costs next to nothing. */
void scout_change_seed(struct scout *scout, int64_t seed);

const struct beta_climate *scout_climate(struct scout *scout);
const struct landscape *scout_landscape(struct scout *scout);
const struct surface *scout_surface(struct scout *scout);
struct carver *scout_carver(struct scout *scout);

/* These grow a chunk as far as the surface pass: alone, or as number `index` of a sweep's row. */
void scout_grow_uncarved(struct scout *scout, struct place chunk, uint8_t blocks[CHUNK_BLOCKS]);
void scout_grow_swept(struct scout *scout, const struct sweep *sweep, int index, struct place chunk,
                      struct chunk_climate *climate, uint8_t blocks[CHUNK_BLOCKS]);

/* One column after the density pass, from just the four lattice columns around it. */
struct borehole {
    struct lattice_shape shape;
    int x, z; /* within its chunk */
    double lattice[LATTICE_MAX_POINTS];
};

/* From here on, places are in blocks. The hole may be asked of y from `low` to `high`. */
void scout_bore(struct scout *scout, struct place place, int low, int high, struct borehole *hole);
bool borehole_has_rock(const struct borehole *hole, int y);

/* The blocks after the density pass, at a place where the lattice has a column. Returns its
 * biome. */
int scout_core(struct scout *scout, struct place place, uint8_t blocks[CHUNK_HEIGHT]);

/* The highest y of rock after the density pass, or -1 if there is none. */
int scout_height(struct scout *scout, struct place place);
int scout_peak(struct scout *scout, struct area area);

int scout_count_biome(struct scout *scout, int biome, struct area area);

#endif
