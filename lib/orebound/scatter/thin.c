/* Keeps props apart, through a hash of the squares that they stand in. */
#include "orebound/scatter/scatter.h"

#include "core/memory.h"
#include "core/random.h"

struct squares {
    const struct prop *props;
    float side;
    size_t mask;
    size_t *last;    /* for each hash, one more than the index of its latest prop */
    size_t *earlier; /* for each prop, likewise of the one before it */
};

static size_t hash_of(const struct squares *squares, const struct prop *prop, int east, int south)
{
    int64_t x = (int64_t)(prop->x / squares->side) + east,
            z = (int64_t)(prop->z / squares->side) + south;

    return (size_t)((random_scramble((uint64_t)z) + (uint64_t)x) & squares->mask);
}

static bool is_crowded(const struct squares *squares, const struct prop *prop)
{
    for (int around = 0; around < 9; around++) {
        size_t link = squares->last[hash_of(squares, prop, around % 3 - 1, around / 3 - 1)];

        for (; link; link = squares->earlier[link - 1]) {
            const struct prop *other = &squares->props[link - 1];
            if (point_distance_squared((struct point){prop->x, prop->z},
                                       (struct point){other->x, other->z}) <
                squares->side * squares->side)
                return true;
        }
    }
    return false;
}

void props_thin(struct props *props, float gap)
{
    struct squares squares = {.props = props->list, .side = gap};
    size_t kept = 0;

    while (squares.mask < 4 * props->count)
        squares.mask = 2 * squares.mask + 1;
    squares.last = mem_alloc(squares.mask + 1, sizeof *squares.last);
    squares.earlier = mem_alloc_unset(props->count, sizeof *squares.earlier);
    for (size_t i = 0; i < props->count; i++) {
        struct prop prop = props->list[i];
        size_t *last = &squares.last[hash_of(&squares, &prop, 0, 0)];

        if (is_crowded(&squares, &prop))
            continue;
        props->list[kept] = prop;
        squares.earlier[kept] = *last;
        *last = ++kept;
    }
    props->count = kept;
    mem_free(squares.earlier);
    mem_free(squares.last);
}
