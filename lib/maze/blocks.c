#include "maze/blocks.h"

#include <string.h>

#include "core/maths.h"
#include "core/parallel.h"
#include "maze/dice.h"

enum {
    MIN_INLAID_HEIGHT = 4,
    STRIP_WIDTH = 256, /* columns of blocks to a job */
};

/* The plugin's hash of a position; y has RANDOM_STEP. */
#define HASH_PER_X UINT64_C(0x632BE59BD9B4E019)
#define HASH_PER_Z UINT64_C(0xC6BC279692B5CC83)

/* A column of blocks, as a plan shows it. */
enum footing {
    OUTSIDE,
    SOLID,
    OPEN,
    LIT,
    ENTRANCE_WAY,
    EXIT_WAY,
};

/* Along either axis the build is a wall, a path, a wall ... and a last wall. Lane 2n is the wall
 * before cell n, and lane 2n + 1 that cell's path. */
struct lane {
    int number;
    bool is_middle; /* the block is the middle one of a path */
};

static struct lane lane_of(const struct maze_style *style, int block)
{
    int pitch = style->path_width + style->wall_thickness;
    int into_path = block % pitch - style->wall_thickness;

    return (struct lane){2 * (block / pitch) + (into_path >= 0),
                         into_path == style->path_width / 2};
}

static bool is_doorway(const struct maze_build *build, struct maze_door door, int lane_x,
                       int lane_z)
{
    struct place at = maze_place(build->maze, door.cell);

    return lane_x == 2 * at.x + 1 + maze_step_x(door.side) &&
           lane_z == 2 * at.z + 1 + maze_step_z(door.side);
}

/* Where two lanes cross there is a room, a wall between two cells, or a post among four. */
static enum footing crossing(const struct maze_build *build, int lane_x, int lane_z)
{
    struct maze maze = build->maze;
    int east = lane_x / 2, west = east - 1 + lane_x % 2;
    int south = lane_z / 2, north = south - 1 + lane_z % 2;
    uint8_t south_east = maze_at(maze, east, south), north_west = maze_at(maze, west, north);

    if (east == west && north == south)
        return south_east ? OPEN : OUTSIDE;
    if (east != west && north != south) {
        bool touched =
            south_east | north_west | maze_at(maze, east, north) | maze_at(maze, west, south);
        return touched ? SOLID : OUTSIDE;
    }
    if (south_east && north_west)
        return south_east >> (east == west ? MAZE_NORTH : MAZE_WEST) & 1 ? OPEN : SOLID;
    if (is_doorway(build, build->doors.entrance, lane_x, lane_z))
        return ENTRANCE_WAY;
    if (is_doorway(build, build->doors.exit, lane_x, lane_z))
        return EXIT_WAY;
    return south_east || north_west ? SOLID : OUTSIDE;
}

static enum footing column_at(const struct maze_build *build, struct lane x, struct lane z)
{
    enum footing column = crossing(build, x.number, z.number);
    int spacing = build->style->light_spacing;

    if (column == OPEN && x.is_middle && z.is_middle && spacing > 0 &&
        (x.number / 2 + z.number / 2) % spacing == 0)
        return LIT;
    return column;
}

/* What the blocks of one column have in common. */
struct site {
    const struct maze_build *build;
    uint64_t key; /* the seed, x and z of their hashes */
    int section;
};

static uint64_t hash_at(const struct site *site, int y)
{
    return random_scramble(site->key ^ (uint64_t)y * RANDOM_STEP);
}

static bool comes_up(const struct site *site, int y, double chance)
{
    return maze_unit_of(random_scramble(hash_at(site, y))) < chance;
}

static inline uint16_t pick(const struct site *site, enum maze_part part, int y)
{
    const struct maze_style *style = site->build->style;
    const struct maze_palette *palette = &style->palettes[part];
    int entry = 0;

    if (style->pattern == MAZE_SECTIONS && part != MAZE_INLAY) {
        entry = site->section % palette->count;
    } else if (palette->count > 1) {
        /* One subtraction at a time, for that is how the plugin rounds. */
        double left = maze_unit_of(hash_at(site, y)) * palette->total;
        for (int i = 0; i < palette->count - 1; i++) {
            left -= palette->entries[i].weight;
            entry += left >= 0;
        }
    }
    return site->build->states->of_entry[part][entry];
}

/* `blocks` starts as air. */
static void raise_column(const struct site *site, enum footing column, bool buried,
                         uint16_t *blocks)
{
    static const enum maze_part floors[] = {
        [SOLID] = MAZE_FLOOR,
        [OPEN] = MAZE_FLOOR,
        [LIT] = MAZE_LIGHT,
        [ENTRANCE_WAY] = MAZE_ENTRANCE_MARKER,
        [EXIT_WAY] = MAZE_EXIT_MARKER,
    };
    const struct maze_style *style = site->build->style;
    int top = style->wall_height;

    blocks[0] = pick(site, floors[column], 0);
    if (style->roof)
        blocks[top + 1] = pick(site, MAZE_CEILING, top + 1);
    if (column != SOLID)
        return;
    for (int y = 1; y < top; y++)
        blocks[y] = pick(site, MAZE_WALL, y);
    blocks[top] = pick(site, comes_up(site, top, style->cap_chance) ? MAZE_CAP : MAZE_WALL, top);
    if (buried && comes_up(site, top / 2, style->inlay_chance))
        blocks[top / 2] = pick(site, MAZE_INLAY, top / 2);
}

struct band_job {
    const struct maze_build *build;
    int north;
    struct layer *band;
};

/* The plan of a strip of one row, with a column more at each end. */
struct plan_row {
    uint8_t columns[STRIP_WIDTH + 2];
};

static struct plan_row plan_row(const struct maze_build *build, const struct lane *lanes, int count,
                                int z)
{
    struct plan_row row = {{OUTSIDE}};
    struct lane lane_z = lane_of(build->style, z);

    for (int i = 0; z >= 0 && i < count; i++)
        if (lanes[i].number >= 0)
            row.columns[i] = (uint8_t)column_at(build, lanes[i], lane_z);
    return row;
}

static void store_column(struct layer *band, size_t first, const uint16_t *blocks)
{
    if (band->type == TYPE_U16) {
        memcpy((uint16_t *)band->samples + first, blocks, band->height * sizeof *blocks);
        return;
    }
    uint8_t *bytes = (uint8_t *)band->samples + first;
    for (int y = 0, height = band->height; y < height; y++)
        bytes[y] = (uint8_t)blocks[y];
}

static void build_strip(void *context, int strip, int worker)
{
    const struct band_job *job = context;
    const struct maze_build *build = job->build;
    const struct maze_style *style = build->style;
    bool inlaid = style->palettes[MAZE_INLAY].count > 0 && style->wall_height >= MIN_INLAID_HEIGHT;
    int west = strip * STRIP_WIDTH, width = min_int(STRIP_WIDTH, job->band->width - west);
    struct lane lanes[STRIP_WIDTH + 2];
    uint16_t open[MAZE_MAX_WALL_HEIGHT + 2] = {MAZE_AIR}, solid[MAZE_MAX_WALL_HEIGHT + 2] = {0};

    (void)worker;
    for (int i = 0, x = west - 1; i < width + 2; i++, x++)
        lanes[i] = x < 0 ? (struct lane){-1, false} : lane_of(style, x);
    struct plan_row above = plan_row(build, lanes, width + 2, job->north - 1);
    struct plan_row here = plan_row(build, lanes, width + 2, job->north);
    for (int row = 0, z = job->north; row < job->band->depth; row++, z++) {
        struct plan_row below = plan_row(build, lanes, width + 2, z + 1);
        for (int i = 1, x = west; i <= width; i++, x++) {
            enum footing column = here.columns[i];
            if (column == OUTSIDE)
                continue;
            struct site site = {build,
                                build->seed ^ (uint64_t)x * HASH_PER_X ^ (uint64_t)z * HASH_PER_Z,
                                x / style->section_size + z / style->section_size};
            bool buried = inlaid && above.columns[i] == SOLID && below.columns[i] == SOLID &&
                          here.columns[i - 1] == SOLID && here.columns[i + 1] == SOLID;
            uint16_t *blocks = column == SOLID ? solid : open;
            raise_column(&site, column, buried, blocks);
            store_column(job->band, ((size_t)x * job->band->depth + row) * job->band->height,
                         blocks);
        }
        above = here;
        here = below;
    }
}

void maze_build_band(const struct maze_build *build, int north, struct layer *band)
{
    struct band_job job = {build, north, band};

    parallel_for(ceil_div(band->width, STRIP_WIDTH), build_strip, &job);
}

void maze_number_states(const struct maze_style *style, struct maze_states *states)
{
    *states = (struct maze_states){.names = {[MAZE_AIR] = "minecraft:air"}, .count = 1};
    for (int part = 0; part < MAZE_PARTS; part++) {
        for (int entry = 0; entry < style->palettes[part].count; entry++) {
            const char *block = style->palettes[part].entries[entry].block;
            int state = 0;
            while (state < states->count && strcmp(states->names[state], block) != 0)
                state++;
            if (state == states->count)
                states->names[states->count++] = block;
            states->of_entry[part][entry] = (uint16_t)state;
        }
    }
}
