#include "beta/stream/request.h"

#include <strings.h>

#include "beta/schedule.h"
#include "beta/stream/tiles.h"
#include "core/maths.h"
#include "core/number.h"

static bool is_at_spawn(const struct window_options *options)
{
    return strcasecmp(options->at, "spawn") == 0;
}

void window_options_settle(struct window_options *options, bool wants_halo)
{
    struct place corner;
    struct area chunks;

    if (corners_chunks(&options->corners, &chunks)) {
        options->at = NULL;
        options->size = (struct size){0, 0};
    } else if (!is_at_spawn(options) &&
               !parse_place(options->at, -CHUNK_LIMIT, CHUNK_LIMIT - 1, &corner)) {
        fail_usage("--at takes \"spawn\" or a chunk X,Z from %d to %d, not \"%s\"", -CHUNK_LIMIT,
                   CHUNK_LIMIT - 1, options->at);
    }
    if (!wants_halo && !options_given("margin"))
        options->margin = 0;
}

/* The first of `count` chunks that have the block as near their middle as can be. */
static int first_around(int block, int count)
{
    return floor_div(block - (count - 1) * (CHUNK_SIDE / 2), CHUNK_SIDE);
}

static struct area whole_window(const struct window_options *options, struct place spawn)
{
    struct area chunks;

    if (corners_chunks(&options->corners, &chunks))
        return chunks;
    struct place corner = {first_around(spawn.x, options->size.width),
                           first_around(spawn.z, options->size.depth)};
    if (!is_at_spawn(options))
        parse_place(options->at, -CHUNK_LIMIT, CHUNK_LIMIT - 1, &corner);
    if (min_int(corner.x, corner.z) < -CHUNK_LIMIT ||
        max_int(corner.x + options->size.width, corner.z + options->size.depth) > CHUNK_LIMIT)
        fail_usage(
            "the window passes the edge of the game's world, %d chunks out; move or shrink it",
            CHUNK_LIMIT);
    return (struct area){corner.x, corner.z, options->size.width, options->size.depth};
}

static struct area part_in_region(struct area whole, struct place region)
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

struct beta_request beta_request_for(const struct window_options *options, struct place spawn)
{
    struct area whole = whole_window(options, spawn);
    struct beta_request request = {
        .whole = whole,
        .window = whole,
        .extent = area_overlap(schedule_extent(whole), area_grown(whole, options->margin)),
        .is_region = options->region.x != NO_REGION,
    };

    if (request.is_region) {
        request.window = part_in_region(whole, options->region);
        request.extent =
            area_overlap(request.extent, schedule_extent(schedule_share(whole, request.window)));
    }
    if (request.window.width > BETA_MAX_WIDTH)
        fail_usage("a window may be at most %d chunks wide; grow a wider one with --region",
                   BETA_MAX_WIDTH);
    return request;
}
