#include "beta/query/query.h"

#include <stdlib.h>
#include <string.h>

#include "beta/block.h"
#include "core/memory.h"

static const struct column block_columns[] = {
    COLUMN(struct block_row, x),     COLUMN(struct block_row, y),    COLUMN(struct block_row, z),
    COLUMN(struct block_row, block), COLUMN(struct block_row, data),
};

static const struct column pair_columns[] = {
    COLUMN(struct pair_row, x),   COLUMN(struct pair_row, y),    COLUMN(struct pair_row, z),
    COLUMN(struct pair_row, mob), COLUMN(struct pair_row, x2),   COLUMN(struct pair_row, y2),
    COLUMN(struct pair_row, z2),  COLUMN(struct pair_row, mob2), COLUMN(struct pair_row, distance),
};

static const struct column count_columns[][3] = {
    [COUNT_BY_BOTH] = {COLUMN(struct count_row, block), COLUMN(struct count_row, y),
                       COLUMN(struct count_row, count)},
    [COUNT_BY_BLOCK] = {COLUMN(struct count_row, block), COLUMN(struct count_row, count)},
    [COUNT_BY_HEIGHT] = {COLUMN(struct count_row, y), COLUMN(struct count_row, count)},
};

static const struct layout block_layout = LAYOUT(struct block_row, block_columns);
static const struct layout pair_layout = LAYOUT(struct pair_row, pair_columns);

/* Gives blocks and mobs their names, which a constant layout cannot take from another file. */
static struct table *new_table(const char *name, struct layout layout)
{
    struct column columns[TABLE_MAX_COLUMNS];

    for (int i = 0; i < layout.column_count; i++) {
        columns[i] = layout.columns[i];
        if (strcmp(columns[i].name, "block") == 0)
            columns[i].classes = block_classes;
        if (strncmp(columns[i].name, "mob", strlen("mob")) == 0)
            columns[i].classes = mob_classes;
    }
    layout.columns = columns;
    return table_new(name, &layout);
}

struct table *query_block_table(const char *name)
{
    return new_table(name, block_layout);
}

struct search {
    const struct box *box;
    const struct contents *chunk;
    const bool *is_picked;
    struct table *found;
    struct block_row *peak;
    struct block_counts *counts;
};

static struct block_row row_at(const struct contents *chunk, int x, int y, int z, int index)
{
    return (struct block_row){x, y, z, chunk->blocks[index + y], chunk->data[index + y]};
}

static void find_in_column(void *context, int x, int z, int index)
{
    const struct search *search = context;
    const uint8_t *column = search->chunk->blocks + index;
    const bool *is_picked = search->is_picked;

    for (int y = search->box->low, high = search->box->high; y <= high; y++)
        if (is_picked[column[y]]) {
            struct block_row row = row_at(search->chunk, x, y, z, index);
            table_append(search->found, &block_layout, &row, 1);
        }
}

void query_find(const struct box *box, const struct contents *chunk,
                const bool is_picked[BLOCK_COUNT], struct table *found)
{
    struct search search = {box, chunk, .is_picked = is_picked, .found = found};

    box_each_column(box, chunk, find_in_column, &search);
}

static void climb_column(void *context, int x, int z, int index)
{
    const struct search *search = context;
    const struct block_row *peak = search->peak;
    int y = column_ground(search->chunk->blocks + index, search->box->high);

    if (y < search->box->low || y < peak->y)
        return;
    if (y > peak->y || z < peak->z || (z == peak->z && x < peak->x))
        *search->peak = row_at(search->chunk, x, y, z, index);
}

void query_peak(const struct box *box, const struct contents *chunk, struct block_row *peak)
{
    struct search search = {box, chunk, .peak = peak};

    box_each_column(box, chunk, climb_column, &search);
}

struct table *query_peak_table(const char *name, const struct block_row *peak)
{
    struct table *table = query_block_table(name);

    table_append(table, &block_layout, peak, peak->y >= 0);
    return table;
}

static void count_column(void *context, int x, int z, int index)
{
    const struct search *search = context;
    const uint8_t *column = search->chunk->blocks + index;
    struct block_counts *counts = search->counts;

    (void)x;
    (void)z;
    for (int y = search->box->low, high = search->box->high; y <= high; y++)
        counts->of[column[y]][y]++;
}

void query_count(const struct box *box, const struct contents *chunk, struct block_counts *counts)
{
    struct search search = {box, chunk, .counts = counts};

    box_each_column(box, chunk, count_column, &search);
}

struct table *query_count_table(const char *name, const struct block_counts *counts,
                                const bool is_picked[BLOCK_COUNT], enum count_by by)
{
    struct layout layout = {count_columns[by], by == COUNT_BY_BOTH ? 3 : 2,
                            sizeof(struct count_row)};
    struct table *table = new_table(name, layout);
    struct block_counts *sums = mem_alloc(1, sizeof *sums);

    for (int block = 0; block < BLOCK_COUNT; block++)
        for (int y = 0; is_picked[block] && y < CHUNK_HEIGHT; y++)
            sums->of[by == COUNT_BY_HEIGHT ? 0 : block][by == COUNT_BY_BLOCK ? 0 : y] +=
                counts->of[block][y];
    for (int block = 0; block < BLOCK_COUNT; block++)
        for (int y = 0; y < CHUNK_HEIGHT; y++) {
            struct count_row row = {(uint8_t)block, (uint8_t)y, (double)sums->of[block][y]};
            if (row.count > 0)
                table_append(table, &layout, &row, 1);
        }
    mem_free(sums);
    return table;
}

static int north_first(const void *left, const void *right)
{
    const struct dungeon_row *a = left, *b = right;

    if (a->z != b->z)
        return a->z < b->z ? -1 : 1;
    if (a->x != b->x)
        return a->x < b->x ? -1 : 1;
    if (a->y != b->y)
        return a->y < b->y ? -1 : 1;
    return a->mob - b->mob;
}

struct table *query_pair_table(const char *name, struct dungeon_row *spawners, size_t count,
                               double within)
{
    struct table *table = new_table(name, pair_layout);

    if (count > 1)
        qsort(spawners, count, sizeof *spawners, north_first);
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count && (double)spawners[j].z - spawners[i].z <= within; j++) {
            const struct dungeon_row *a = &spawners[i], *b = &spawners[j];
            double distance = spawner_distance(a, b);
            struct pair_row row = {a->x, a->y, a->z,   a->mob,         b->x,
                                   b->y, b->z, b->mob, (float)distance};
            if (distance <= within)
                table_append(table, &pair_layout, &row, 1);
        }
    return table;
}
