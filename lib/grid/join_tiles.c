#include "grid/join_tiles.h"

#include "core/maths.h"
#include "core/memory.h"
#include "grid/gather.h"
#include "grid/patch.h"

static bool comes_before(const struct join_candidate *a, const struct join_candidate *b)
{
    if (a->tile->area.z != b->tile->area.z)
        return a->tile->area.z < b->tile->area.z;
    if (a->tile->area.x != b->tile->area.x)
        return a->tile->area.x < b->tile->area.x;
    return a->distance != b->distance ? a->distance < b->distance : a->arrival > b->arrival;
}

static void push(struct tile_join *join, struct join_candidate candidate)
{
    size_t at = join->count++;

    join->heap = mem_grow(join->heap, join->count, sizeof candidate);
    for (; at > 0 && comes_before(&candidate, &join->heap[(at - 1) / 2]); at = (at - 1) / 2)
        join->heap[at] = join->heap[(at - 1) / 2];
    join->heap[at] = candidate;
}

static struct join_candidate pop(struct tile_join *join)
{
    struct join_candidate *heap = join->heap, first = heap[0], last = heap[--join->count];
    size_t at = 0;

    for (size_t child; (child = 2 * at + 1) < join->count; at = child) {
        child += child + 1 < join->count && comes_before(&heap[child + 1], &heap[child]);
        if (!comes_before(&heap[child], &last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* 0 for a tile inside the window. */
static int distance_from(struct area window, struct area tile)
{
    struct area both = patch_bounds(window, tile);

    return both.width - window.width + both.depth - window.depth;
}

/* Queues the part's next tile. After its last, takes its totals and returns false. */
static bool advance(struct tile_join *join, struct world *world, struct join_candidate like)
{
    like.tile = world_read_tile(like.part);
    if (!like.tile) {
        gather_tables(world->tail, like.part->tail);
        if (world->tail->unknown.length == 0) /* such as a save's level, of which one will do */
            text_add_bytes(&world->tail->unknown, like.part->tail->unknown.bytes,
                           like.part->tail->unknown.length);
        return false;
    }
    like.distance = distance_from(like.part->window, like.tile->area);
    push(join, like);
    return true;
}

static struct join_candidate begin_part(struct tile_join *join, struct world *world,
                                        struct world *part)
{
    if (part->map->layer_count > 0)
        fail("layer \"%s\" is in one piece, beside the tiles; drop it with grid-pick",
             part->map->layers[0]->name);
    gather_tables(world->map, part->map);
    world->window = world->window.width ? patch_bounds(world->window, part->window) : part->window;
    return (struct join_candidate){.part = part, .arrival = join->arrivals++};
}

void join_tiles_hold(struct tile_join *join, struct world *world, struct world *part)
{
    struct join_candidate like = begin_part(join, world, part);

    while (advance(join, world, like))
        continue;
}

void join_tiles_follow(struct tile_join *join, struct world *world, struct world *part)
{
    join->follows = true;
    advance(join, world, begin_part(join, world, part));
}

static void finish_stream(struct stream *stream)
{
    if (stream_next_world(stream))
        fail("one of the files holds several windows; pipe them all in with cat");
    stream_finish(stream);
}

/* Where the window's next tile must lie, after `last`. */
static struct place next_corner(struct area window, struct area last)
{
    if (last.x + last.width == window.x + window.width)
        return (struct place){window.x, last.z + last.depth};
    return (struct place){last.x + last.width, last.z};
}

static _Noreturn void refuse_gap(struct place due)
{
    fail("the windows do not fit together at %d,%d; they must fill a rectangle, tile to tile",
         due.x, due.z);
}

static void check_fit(struct area window, struct area last, struct area area)
{
    struct place due = next_corner(window, last);

    if (area.x != due.x || area.z != due.z || (area.x != window.x && area.depth != last.depth))
        refuse_gap(due);
}

void join_tiles_finish(struct tile_join *join, struct world *world)
{
    struct area window = world->window, written = {0};
    struct area last_inside = {window.x, window.z, window.width, 0};

    while (join->count > 0) {
        struct join_candidate next = pop(join);
        struct area area = next.tile->area;
        bool repeats = area.x == written.x && area.z == written.z && area.width == written.width &&
                       area.depth == written.depth;

        if (repeats || (next.tile->halo && area_overlap(area, window).width > 0)) {
            tile_free(next.tile);
        } else {
            if (!next.tile->halo) {
                check_fit(window, last_inside, area);
                last_inside = area;
            }
            written = area;
            world_write_tile(world, next.tile);
        }
        if (join->follows && !advance(join, world, next))
            finish_stream(next.part->stream);
    }
    if (next_corner(window, last_inside).z != window.z + window.depth)
        refuse_gap(next_corner(window, last_inside));
    mem_free(join->heap);
}
