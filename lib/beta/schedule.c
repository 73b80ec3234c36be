#include "beta/schedule.h"

#include "core/maths.h"

struct area area_grown(struct area area, int margin)
{
    return (struct area){area.x - margin, area.z - margin, area.width + 2 * margin,
                         area.depth + 2 * margin};
}

static struct area area_between(int west, int north, int east, int south)
{
    return (struct area){west, north, east - west + 1, south - north + 1};
}

/* The populations that touch the chunks, widened to even bounds: one at an odd place needs its
 * neighbours on both sides. */
static struct area core_of(struct area chunks)
{
    return area_between(2 * floor_div(chunks.x - 1, 2), 2 * floor_div(chunks.z - 1, 2),
                        2 * ceil_div(chunks.x + chunks.width - 1, 2),
                        2 * ceil_div(chunks.z + chunks.depth - 1, 2));
}

enum {
    /* The ends of an odd row need the odd x beyond them in the even rows, and those the next. */
    EVEN_ROW_OVERHANG = 2,
    LIGHT_REACH = 1,
};

int schedule_phase(int x, int z)
{
    return (x & 1) + 2 * (z & 1);
}

bool schedule_blocks_need(struct area chunks, int x, int z)
{
    struct area core = core_of(chunks);
    int overhang = z % 2 == 0 ? EVEN_ROW_OVERHANG : 0;

    return area_holds(
        (struct area){core.x - overhang, core.z, core.width + 2 * overhang, core.depth}, x, z);
}

struct area schedule_blocks_extent(struct area chunks)
{
    struct area core = core_of(chunks);

    return (struct area){core.x - EVEN_ROW_OVERHANG, core.z, core.width + 2 * EVEN_ROW_OVERHANG + 1,
                         core.depth + 1};
}

bool schedule_needs(struct area window, int x, int z)
{
    return schedule_blocks_need(area_grown(window, LIGHT_REACH), x, z);
}

struct area schedule_extent(struct area window)
{
    return schedule_blocks_extent(area_grown(window, LIGHT_REACH));
}

struct area schedule_share(struct area whole, struct area part)
{
    struct area extent = schedule_extent(whole);
    struct area east = part.x + part.width == whole.x + whole.width ? extent : part;
    struct area south = part.z + part.depth == whole.z + whole.depth ? extent : part;

    return area_between(part.x == whole.x ? extent.x : part.x,
                        part.z == whole.z ? extent.z : part.z, east.x + east.width - 1,
                        south.z + south.depth - 1);
}
