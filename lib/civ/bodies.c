/* Continents and oceans are ranked by size, and those of one size by a tag. The game hands tags out
 * as it scans the rows, and takes one back whenever two patches turn out to be one body. This
 * replays that with a union-find over the runs of each row, and so never retags a square. */
#include "civ/survey.h"

#include <string.h>

#include "core/memory.h"

struct run {
    int start, end; /* in x, the end excluded */
    bool is_land;
    uint8_t id;
    int parent;
    int tag, squares; /* of the whole body, if this run is its own parent */
};

struct tags {
    int issued;
    int *returned; /* a heap, lowest first */
    int returned_count;
};

struct scan {
    struct run *runs;
    int count;
    struct tags tags[2]; /* of oceans and of continents */
};

static void return_tag(struct tags *tags, int tag)
{
    int at = tags->returned_count++;
    int *heap = tags->returned = mem_grow(tags->returned, (size_t)at + 1, sizeof *heap);

    for (; at > 0 && heap[(at - 1) / 2] > tag; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = tag;
}

static int take_lowest_tag(struct tags *tags)
{
    if (tags->returned_count == 0)
        return ++tags->issued;
    int *heap = tags->returned;
    int lowest = heap[0], count = --tags->returned_count, at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] > heap[count])
            break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return lowest;
}

static struct run *body_of(struct run *runs, int run)
{
    while (runs[run].parent != run)
        run = runs[run].parent = runs[runs[run].parent].parent;
    return &runs[run];
}

/* Tags the newest run. The runs above it start at `above`, the first that touches it, and stop
 * short of `row_start`. */
static void join_to_row_above(struct scan *scan, int above, int row_start)
{
    struct run *run = &scan->runs[scan->count - 1], *body = run;
    struct tags *tags = &scan->tags[run->is_land];

    for (; above < row_start && scan->runs[above].start <= run->end; above++) {
        if (scan->runs[above].is_land != run->is_land)
            continue;
        /* A first square that touches nothing has taken a tag before this neighbour is seen. */
        if (!body->tag && scan->runs[above].start > run->start + 1)
            body->tag = take_lowest_tag(tags);
        struct run *other = body_of(scan->runs, above);
        if (other == body)
            continue;
        if (body->tag)
            return_tag(tags, body->tag);
        other->squares += body->squares;
        body->parent = other->parent;
        body = other;
    }
    if (!body->tag)
        body->tag = take_lowest_tag(tags);
}

static int end_of_run(struct civ_map map, int x, int z)
{
    const uint8_t *row = &map.terrain[z * map.width];
    bool is_ocean = row[x] == CIV_OCEAN;

    if (civ_is_polar(map, z))
        return map.width;
    while (x < map.width && (row[x] == CIV_OCEAN) == is_ocean)
        x++;
    return x;
}

static void scan_rows(struct scan *scan, struct civ_map map)
{
    for (int z = 0, above = 0; z < map.depth; z++) {
        int row_start = scan->count;
        scan->runs = mem_grow(scan->runs, (size_t)row_start + map.width, sizeof *scan->runs);
        for (int x = 0, end; x < map.width; x = end) {
            end = end_of_run(map, x, z);
            scan->runs[scan->count] = (struct run){
                x, end, civ_is_surveyed_land(map, x, z), CIV_BODY_IDS, scan->count, 0, end - x};
            scan->count++;
            while (above < row_start && scan->runs[above].end < x)
                above++;
            join_to_row_above(scan, above, row_start);
        }
        above = row_start;
    }
}

static bool outranks(const struct run *a, const struct run *b)
{
    return a->squares != b->squares ? a->squares > b->squares : a->tag < b->tag;
}

static void rank_bodies(struct scan *scan, bool is_land, struct civ_bodies *bodies)
{
    struct run *ranked[CIV_BODY_IDS]; /* the last place is for those that drop out */
    int count = 0;

    *bodies = (struct civ_bodies){0};
    for (int i = 0; i < scan->count; i++) {
        struct run *body = &scan->runs[i];
        if (body->parent != i || body->is_land != is_land)
            continue;
        int place = count;
        for (; place > 0 && outranks(body, ranked[place - 1]); place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = body;
        count += count < CIV_BODY_IDS - 1;
        bodies->count++;
    }
    for (int place = 0; place < CIV_BODY_IDS; place++) {
        bodies->by_id[place].id = (uint8_t)(place + 1);
        if (place < count)
            ranked[place]->id = (uint8_t)(place + 1);
    }
}

void civ_number_bodies(struct civ_map map, uint8_t *ids, struct civ_census *census)
{
    struct scan scan = {0};

    scan_rows(&scan, map);
    rank_bodies(&scan, true, &census->continents);
    rank_bodies(&scan, false, &census->oceans);
    for (int i = 0; i < scan.count; i++) {
        const struct run *body = body_of(scan.runs, i);
        struct civ_bodies *bodies = body->is_land ? &census->continents : &census->oceans;
        size_t length = (size_t)(scan.runs[i].end - scan.runs[i].start);
        bodies->by_id[body->id - 1].squares += (uint32_t)length;
        memset(ids, body->id, length);
        ids += length;
    }
    mem_free(scan.tags[0].returned);
    mem_free(scan.tags[1].returned);
    mem_free(scan.runs);
}
