#include "beta/stream/tiles.h"

#include <string.h>

#include "beta/biome.h"
#include "beta/schedule.h"
#include "core/memory.h"

struct place beta_tile_place(const struct tile *tile)
{
    const struct area game = {-CHUNK_LIMIT, -CHUNK_LIMIT, 2 * CHUNK_LIMIT, 2 * CHUNK_LIMIT};
    struct area area = tile->area;
    struct place place = {area.x / CHUNK_SIDE, area.z / CHUNK_SIDE};

    if (area.width != CHUNK_SIDE || area.depth != CHUNK_SIDE || (area.x | area.z) % CHUNK_SIDE != 0)
        fail("the tile at %d,%d is not one whole chunk; crop only at multiples of %d blocks",
             area.x, area.z, CHUNK_SIDE);
    if (!area_holds(schedule_extent(game), place.x, place.z))
        fail("chunk %d,%d is beyond the edge of the game's world, %d chunks out", place.x, place.z,
             CHUNK_LIMIT);
    return place;
}

uint8_t *beta_tile_blocks(const struct tile *tile)
{
    if (beta_tile_is_missing(tile))
        return NULL;
    return tile_volume(tile, "blocks", TYPE_U8, CHUNK_SIDE, CHUNK_SIDE, CHUNK_HEIGHT, "density")
        ->samples;
}

uint8_t *beta_tile_add_bytes(struct tile *tile, const char *name)
{
    struct layer layer = {
        .type = TYPE_U8, .width = CHUNK_SIDE, .depth = CHUNK_SIDE, .height = CHUNK_HEIGHT};

    name_copy(layer.name, name);
    layer.samples = mem_parcel_unset(CHUNK_BLOCKS, 1);
    return tile_adopt_layer(tile, &layer)->samples;
}

static const struct layer *find_map(const struct tile *tile, const char *name, enum type type)
{
    return tile_find_layer(tile, name)
               ? tile_volume(tile, name, type, CHUNK_SIDE, CHUNK_SIDE, 0, NULL)
               : NULL;
}

static void take_temperatures(const struct layer *layer, struct place place, double *temperatures)
{
    bool are_sound = true;

    memcpy(temperatures, layer->samples, layer_bytes(layer));
    for (int i = 0; i < CHUNK_COLUMNS; i++)
        are_sound &= (temperatures[i] >= 0) & (temperatures[i] <= 1);
    if (!are_sound)
        fail("layer \"temperature\" must be from 0 to 1, and is not in chunk %d,%d", place.x,
             place.z);
}

void beta_tile_climate(const struct tile *tile, const struct beta_climate *climate,
                       struct chunk_climate *found)
{
    const struct layer *biome = find_map(tile, "biome", TYPE_U8);
    const struct layer *temperature = find_map(tile, "temperature", TYPE_F64);
    struct place place = beta_tile_place(tile);

    if (!biome || !temperature)
        beta_climate_at(climate, place.x, place.z, found);
    if (biome) {
        const uint8_t *given = biome->samples;
        layer_check_below(biome, BETA_BIOME_COUNT);
        for (int i = 0; i < CHUNK_COLUMNS && !temperature; i++)
            if (given[i] != found->biome[i])
                found->temperature[i] = beta_usual_temperature(given[i]);
        memcpy(found->biome, given, CHUNK_COLUMNS);
    }
    if (temperature)
        take_temperatures(temperature, place, found->temperature);
}

static _Noreturn void fail_ragged(int x, int z)
{
    fail("chunk %d,%d is missing or out of order; with their halo, chunks must fill a rectangle", x,
         z);
}

static void write_next_due(struct chunk_rows *rows)
{
    if (rows->sent < rows->due_count)
        world_write_tile(rows->world, rows->due[rows->sent++]);
}

struct tile **chunk_rows_read(struct chunk_rows *rows)
{
    bool is_first = rows->count == 0;
    struct tile **tiles = NULL;
    int count = 0;

    if (is_first)
        rows->ahead = world_read_tile(rows->world);
    if (!rows->ahead)
        return NULL;
    struct place corner =
        is_first ? beta_tile_place(rows->ahead) : (struct place){rows->x, rows->z + 1};
    for (; rows->ahead && rows->ahead->area.z == corner.z * CHUNK_SIDE; count++) {
        if (beta_tile_place(rows->ahead).x != corner.x + count)
            fail_ragged(corner.x + count, corner.z);
        if (count == BETA_MAX_ROW)
            fail("a world may be at most %d chunks wide; grow it by regions", BETA_MAX_WIDTH);
        tiles = mem_grow(tiles, count + 1, sizeof(struct tile *));
        tiles[count] = rows->ahead;
        write_next_due(rows);
        rows->ahead = world_read_tile(rows->world);
    }
    if (!is_first && count != rows->count)
        fail_ragged(corner.x + (count < rows->count ? count : rows->count), corner.z);
    rows->x = corner.x;
    rows->z = corner.z;
    rows->count = count;
    return tiles;
}

void chunk_rows_write_one(struct chunk_rows *rows, struct tile *tile)
{
    if (rows->sent > 0) {
        rows->due_count -= rows->sent;
        memmove(rows->due, rows->due + rows->sent, rows->due_count * sizeof(struct tile *));
        rows->sent = 0;
    }
    rows->due = mem_grow(rows->due, rows->due_count + 1, sizeof(struct tile *));
    rows->due[rows->due_count++] = tile;
}

void chunk_rows_write(struct chunk_rows *rows, struct tile **tiles)
{
    for (int i = 0; i < rows->count; i++)
        chunk_rows_write_one(rows, tiles[i]);
    mem_free(tiles);
}

void chunk_rows_flush(struct chunk_rows *rows)
{
    while (rows->sent < rows->due_count)
        write_next_due(rows);
    mem_free(rows->due);
    rows->due = NULL;
    rows->due_count = rows->sent = 0;
}
