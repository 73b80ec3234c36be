#include "beta/stream/request.h"

#include <limits.h>
#include <strings.h>

#include "beta/query/box_options.h"
#include "beta/schedule.h"
#include "beta/stream/tiles.h"
#include "core/maths.h"
#include "core/number.h"

enum {
    REGION_LIMIT = CHUNK_LIMIT / REGION_SIDE,
    FULL_MARGIN = 5, /* no halo is wider */
    UNSET = INT_MIN,
};

static const char *at = "0,0";
static struct size size = {16, 16};
static struct place region = {UNSET, UNSET};
static int margin = FULL_MARGIN;
static struct corners corners = CORNER_DEFAULTS;

const struct option_rule beta_request_options[] = {
    OPTION_TEXT("at", &at, "X,Z", "the north-west chunk; \"spawn\" centres the window there"),
    OPTION_SIZE("size", &size, 1, 2 * CHUNK_LIMIT, "the window, in chunks"),
    CORNER_OPTIONS(corners),
    OPTION_PLACE("region", &region, -REGION_LIMIT, REGION_LIMIT - 1,
                 "grow only this region's share of the window"),
    OPTION_INT("margin", &margin, 0, FULL_MARGIN,
               "the most chunks of halo; 0 will do until populate"),
    OPTION_END,
};

static bool is_at_spawn(void)
{
    return strcasecmp(at, "spawn") == 0;
}

void beta_request_check(bool wants_halo)
{
    struct place corner;
    struct area chunks;

    if (corners_chunks(&corners, &chunks)) {
        at = NULL;
        size = (struct size){0, 0};
    } else if (!is_at_spawn() && !parse_place(at, -CHUNK_LIMIT, CHUNK_LIMIT - 1, &corner)) {
        fail_usage("--at takes \"spawn\" or a chunk X,Z from %d to %d, not \"%s\"", -CHUNK_LIMIT,
                   CHUNK_LIMIT - 1, at);
    }
    if (!wants_halo && !options_given("margin"))
        margin = 0;
}

/* The first of `count` chunks that have the block as near their middle as can be. */
static int first_around(int block, int count)
{
    return floor_div(block - (count - 1) * (CHUNK_SIDE / 2), CHUNK_SIDE);
}

static struct area whole_window(struct place spawn)
{
    struct area chunks;

    if (corners_chunks(&corners, &chunks))
        return chunks;
    struct place corner = {first_around(spawn.x, size.width), first_around(spawn.z, size.depth)};
    if (!is_at_spawn())
        parse_place(at, -CHUNK_LIMIT, CHUNK_LIMIT - 1, &corner);
    if (min_int(corner.x, corner.z) < -CHUNK_LIMIT ||
        max_int(corner.x + size.width, corner.z + size.depth) > CHUNK_LIMIT)
        fail_usage(
            "the window passes the edge of the game's world, %d chunks out; move or shrink it",
            CHUNK_LIMIT);
    return (struct area){corner.x, corner.z, size.width, size.depth};
}

static struct area part_in_region(struct area whole)
{
    struct area part =
        area_overlap(whole, (struct area){region.x * REGION_SIDE, region.z * REGION_SIDE,
                                          REGION_SIDE, REGION_SIDE});

    if (part.width == 0)
        fail_usage("region %d,%d has none of the window, which lies in regions %d,%d to %d,%d",
                   region.x, region.z, floor_div(whole.x, REGION_SIDE),
                   floor_div(whole.z, REGION_SIDE),
                   floor_div(whole.x + whole.width - 1, REGION_SIDE),
                   floor_div(whole.z + whole.depth - 1, REGION_SIDE));
    return part;
}

struct beta_request beta_request_for(struct place spawn)
{
    struct area whole = whole_window(spawn);
    struct beta_request request = {
        .whole = whole,
        .window = whole,
        .extent = area_overlap(schedule_extent(whole), area_grown(whole, margin)),
        .is_region = region.x != UNSET,
    };

    if (request.is_region) {
        request.window = part_in_region(whole);
        request.extent =
            area_overlap(request.extent, schedule_extent(schedule_share(whole, request.window)));
    }
    if (request.window.width > BETA_MAX_WIDTH)
        fail_usage("a window may be at most %d chunks wide; grow a wider one with --region",
                   BETA_MAX_WIDTH);
    return request;
}
