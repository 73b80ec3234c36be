#include "beta/stream/stages.h"

#include "beta/populate/populator.h"
#include "beta/schedule.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "core/memory.h"
#include "core/parallel.h"

struct pass {
    struct populator populator;
    struct area window; /* whose populations are to run */
    struct chunk_rows rows;
    bool has_seam;
    struct place seam;
};

struct row {
    struct tile **tiles;
    struct chunk_state *chunks;
    enum dimension dimension;
    const struct beta_climate *climate;
};

/* A chunk from a save has these layers already. */
static uint8_t *find_or_add(struct tile *tile, const char *name, int side, int height)
{
    if (tile_find_layer(tile, name))
        return tile_volume(tile, name, TYPE_U8, side, side, height, NULL)->samples;
    return tile_add_layer(tile, name, TYPE_U8, side, side, height)->samples;
}

static void *take_rows(struct tile *tile, const char *name, const struct layout *layout,
                       size_t *count)
{
    const struct table *table = tile_find_table(tile, name);
    void *rows = table ? table_unpack(table, layout) : NULL;

    *count = table ? table->row_count : 0;
    tile_remove(tile, name);
    return rows;
}

static void open_chunk(void *context, int index, int worker)
{
    const struct row *row = context;
    struct tile *tile = row->tiles[index];
    struct chunk_state *chunk = &row->chunks[index];
    struct chunk_climate climate;

    (void)worker;
    chunk->blocks = beta_tile_blocks(tile);
    if (!chunk->blocks)
        return;
    beta_tile_climate(tile, row->climate, &climate);
    chunk_state_set_climate(chunk, &climate);
    chunk->data = find_or_add(tile, "data", CHUNK_SIDE, CHUNK_HEIGHT);
    chunk->is_populated = chunk->came_populated = *find_or_add(tile, "populated", 1, 0);
    chunk->dungeons = take_rows(tile, "dungeons", &dungeon_layout, &chunk->dungeon_count);
    chunk->chests = take_rows(tile, "chests", &chest_layout, &chunk->chest_count);
    chunk_state_start(chunk, row->dimension);
}

static void write_row(struct chunk_rows *rows, struct row *row)
{
    if (!row->tiles)
        return;
    for (int i = 0; i < rows->count; i++) {
        struct tile *tile = row->tiles[i];
        struct chunk_state *chunk = &row->chunks[i];
        if (chunk->blocks)
            *find_or_add(tile, "populated", 1, 0) = chunk->is_populated;
        if (chunk->dungeon_count)
            tile_add_table(tile, "dungeons", &dungeon_layout, chunk->dungeons,
                           chunk->dungeon_count);
        if (chunk->chest_count)
            tile_add_table(tile, "chests", &chest_layout, chunk->chests, chunk->chest_count);
        chunk_state_free(chunk);
    }
    chunk_rows_write(rows, row->tiles);
    mem_free(row->chunks);
    row->tiles = NULL;
}

/* Every other population of a row. Their sites do not overlap. */
struct phase {
    const struct pass *pass;
    struct chunk_state *north, *south;
    int z;
    int first; /* the place in the rows of the first population */
};

static bool is_due(const struct phase *phase, int place)
{
    const struct chunk_state *north = phase->north + place, *south = phase->south + place;

    return north[0].blocks && north[1].blocks && south[0].blocks && south[1].blocks &&
           !north->is_populated &&
           schedule_needs(phase->pass->window, phase->pass->rows.x + place, phase->z);
}

static void run_population(void *context, int index, int worker)
{
    const struct phase *phase = context;
    int place = phase->first + 2 * index;
    struct chunk_state *north = phase->north + place, *south = phase->south + place;

    (void)worker;
    if (is_due(phase, place))
        populator_run(&phase->pass->populator, phase->pass->rows.x + place, phase->z,
                      (struct chunk_state *[2][2]){{north, north + 1}, {south, south + 1}});
}

static void look_for_seam(struct pass *pass, const struct phase *phase)
{
    const struct chunk_state *north = phase->north, *south = phase->south;

    for (int i = 0; i + 1 < pass->rows.count && !pass->has_seam; i++) {
        pass->has_seam =
            is_due(phase, i) &&
            (north[i + 1].came_populated || south[i].came_populated || south[i + 1].came_populated);
        pass->seam = (struct place){pass->rows.x + i, phase->z};
    }
}

static void run_row(struct pass *pass, int z, const struct row *north, const struct row *south)
{
    struct phase phase = {pass, north->chunks, south->chunks, .z = z};

    if (!north->tiles || !south->tiles)
        return;
    look_for_seam(pass, &phase);
    for (int parity = 0; parity < 2; parity++) {
        phase.first = (pass->rows.x ^ parity) & 1;
        parallel_for((pass->rows.count - phase.first) / 2, run_population, &phase);
    }
}

/* An odd row's populations wait for those of the even row south of it, which need the next. */
static void run_rows(struct pass *pass, struct row next)
{
    struct chunk_rows *rows = &pass->rows;
    struct row odd = {0}, even = {0};

    while ((next.tiles = chunk_rows_read(rows))) {
        next.chunks = mem_alloc(rows->count, sizeof *next.chunks);
        parallel_for(rows->count, open_chunk, &next);
        if (rows->z % 2 == 0) {
            even = next;
            continue;
        }
        run_row(pass, rows->z - 1, &even, &next);
        run_row(pass, rows->z - 2, &odd, &even);
        write_row(rows, &odd);
        write_row(rows, &even);
        odd = next;
    }
    run_row(pass, rows->z - 1, &odd, &even);
    write_row(rows, &odd);
    write_row(rows, &even);
    chunk_rows_flush(rows);
}

bool populate_rows(struct world *world, struct place *seam)
{
    struct scout *scout = scout_new(beta_seed(world), beta_dimension(world));
    struct pass pass = {.rows = {.world = world}, .window = beta_whole_window(world)};

    populator_start(&pass.populator, scout);
    tile_add_table(world->map, "dungeons", &dungeon_layout, NULL, 0);
    tile_add_table(world->map, "chests", &chest_layout, NULL, 0);
    run_rows(&pass, (struct row){.dimension = scout->dimension, .climate = scout_climate(scout)});
    scout_free(scout);
    *seam = pass.seam;
    return pass.has_seam;
}
