#include "beta/query/box_options.h"

#include <math.h>
#include <stdlib.h>

#include "core/maths.h"

bool corners_area(const struct corners *corners, struct area *area)
{
    struct place from = corners->from, to = corners->to;

    if (options_given("from") != options_given("to"))
        fail_usage("--from and --to are opposite corners; give both");
    if (!options_given("from"))
        return false;
    *area = (struct area){min_int(from.x, to.x), min_int(from.z, to.z), abs(from.x - to.x) + 1,
                          abs(from.z - to.z) + 1};
    return true;
}

bool corners_chunks(const struct corners *corners, struct area *chunks)
{
    struct area blocks;

    if (!corners_area(corners, &blocks))
        return false;
    if (options_given("at") || options_given("size"))
        fail_usage("give the window by --at and --size or by --from and --to, not both");
    *chunks = chunks_holding(blocks);
    return true;
}

void box_check_meets(struct area window, struct area wanted, const char *what)
{
    if (area_overlap(window, wanted).width == 0)
        fail("%s would lie at %d,%d, but the world holds only blocks %d,%d to %d,%d; move one or "
             "the other",
             what, wanted.x, wanted.z, window.x, window.z, window.x + window.width - 1,
             window.z + window.depth - 1);
}

static bool is_height(double y)
{
    return y >= 0 && y < CHUNK_HEIGHT && y == floor(y);
}

/* An answer about less than was asked must not pass for the whole answer. */
static struct area keep_within(struct area window, struct area wanted)
{
    static bool has_warned;
    struct area kept = area_overlap(window, wanted);
    int east = window.x + window.width - 1, south = window.z + window.depth - 1;

    if (kept.width == 0)
        fail("the world holds only blocks %d,%d to %d,%d, and none of those asked for; grow it "
             "with the same --from and --to, or with --at spawn",
             window.x, window.z, east, south);
    if ((kept.width < wanted.width || kept.depth < wanted.depth) && !has_warned) {
        notice("the world holds only blocks %d,%d to %d,%d, so the answer leaves out some that "
               "were asked for",
               window.x, window.z, east, south);
        has_warned = true;
    }
    return kept;
}

struct box box_requested(const struct box_request *request, const struct world *world)
{
    struct area window = chunk_area(beta_window(world)), wanted = window;
    bool has_corners = corners_area(&request->corners, &wanted);
    struct range heights = request->heights;
    int radius = request->radius;
    struct box box = {.radius = radius};

    if (!is_height(heights.low) || !is_height(heights.high))
        fail_usage("--heights takes whole numbers from 0 to %d, such as 5..16", CHUNK_HEIGHT - 1);
    box.low = min_int((int)heights.low, (int)heights.high);
    box.high = max_int((int)heights.low, (int)heights.high);

    if (radius >= 0) {
        if (has_corners)
            fail_usage("give either --near-spawn or --from and --to");
        if (!spot_from_setting(world, "spawn", &box.centre))
            fail_missing("setting", "spawn", NULL);
        wanted = (struct area){box.centre.x - radius, box.centre.z - radius, 2 * radius + 1,
                               2 * radius + 1};
    }
    box.area = keep_within(window, wanted);
    return box;
}
