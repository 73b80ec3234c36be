#include <string.h>

#include "beta/area.h"
#include "beta/biome.h"
#include "beta/exact/seed.h"
#include "beta/seek/store.h"
#include "core/layer.h"
#include "worldpipe/kernel.h"

_Static_assert(WP_SKY == (int)DIMENSION_SKY && WP_BIOME_SKY == BETA_BIOME_COUNT - 1 &&
                   WP_CHUNK_BLOCKS == (int)CHUNK_BLOCKS,
               "the public numbers are ours");

struct request {
    int64_t seed;
    int dimension;
    struct wp_area area;
    uint8_t *bytes, *data;
};

/* The world runs from -`edge` to just under `edge`, in the area's units. */
static struct area checked_area(const struct request *request, int edge)
{
    struct wp_area area = request->area;

    kernel_check(request->dimension, DIMENSION_OVERWORLD, DIMENSION_SKY, "the dimension");
    kernel_check_size(area.width, area.depth, 1, LAYER_MAX_SIDE);
    kernel_check(area.x, -edge, edge - area.width, "x");
    kernel_check(area.z, -edge, edge - area.depth, "z");
    return (struct area){area.x, area.z, area.width, area.depth};
}

int64_t wp_beta_seed(const char *text)
{
    return beta_seed_of_text(text ? text : "");
}

static void find_biomes(const void *context)
{
    const struct request *request = context;
    struct area area = checked_area(request, CHUNK_LIMIT * CHUNK_SIDE);
    struct area chunks = chunks_holding(area);

    kernel_need(request->bytes, "biomes");
    struct scout *scout = scout_new(request->seed, request->dimension);
    for (int i = 0; i < chunks.width * chunks.depth; i++) {
        struct place chunk = area_place(chunks, i);
        struct place corner = {chunk.x * CHUNK_SIDE - area.x, chunk.z * CHUNK_SIDE - area.z};
        struct area part = chunk_part(chunk, area);
        struct chunk_climate climate;

        beta_climate_at(scout_climate(scout), chunk.x, chunk.z, &climate);
        for (int z = part.z; z < part.z + part.depth; z++)
            memcpy(&request->bytes[(corner.z + z) * area.width + corner.x + part.x],
                   &climate.biome[chunk_map_index(part.x, z)], part.width);
    }
    scout_free(scout);
}

bool wp_beta_biomes(int64_t seed, enum wp_dimension dimension, struct wp_area columns,
                    uint8_t *biomes, struct wp_error *error)
{
    return kernel_run(find_biomes, &(struct request){seed, dimension, columns, biomes, NULL},
                      error);
}

static void copy_chunk(void *context, const struct chunk_state *chunk, struct area part)
{
    const struct request *request = context;
    struct wp_area area = request->area;
    struct place place = chunk_store_place(chunk);
    size_t start = (size_t)((place.z - area.z) * area.width + place.x - area.x) * CHUNK_BLOCKS;

    (void)part;
    memcpy(request->bytes + start, chunk->blocks, CHUNK_BLOCKS);
    if (request->data)
        memcpy(request->data + start, chunk->data, CHUNK_BLOCKS);
}

static void grow_chunks(const void *context)
{
    struct request request = *(const struct request *)context;
    struct area chunks = checked_area(&request, CHUNK_LIMIT);

    kernel_need(request.bytes, "blocks");
    struct scout *scout = scout_new(request.seed, request.dimension);
    struct chunk_store *store = chunk_store_new(scout);
    chunk_store_visit(store, chunk_area(chunks), copy_chunk, &request);
    chunk_store_free(store);
    scout_free(scout);
}

bool wp_beta_chunks(int64_t seed, enum wp_dimension dimension, struct wp_area chunks,
                    uint8_t *blocks, uint8_t *data, struct wp_error *error)
{
    return kernel_run(grow_chunks, &(struct request){seed, dimension, chunks, blocks, data}, error);
}
