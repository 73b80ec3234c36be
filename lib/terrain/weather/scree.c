#include "terrain/weather/scree.h"

#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "terrain/weather/balance.h"
#include "terrain/weather/slide.h"

enum {
    PATCHES_PER_JOB = 16,
    SMALLEST_COPY = 8, /* cells along its longer side */

    /* A copy takes as many steps as make this many cells' work, so coarse ones settle fully. */
    STEP_CELLS = 8 << 20,
    MIN_STEPS = 6,
    MAX_STEPS = 200,
};

/* Only the patches that are awake are visited: those in or beside one that has just moved. */
struct sliding {
    struct pile pile;
    int across, down;
    bool *has_moved; /* by patch */
    int *awake, awake_count;
    struct patch_heights *next; /* for each that is awake */
};

static struct place corner_of(const struct sliding *job, int patch)
{
    return (struct place){patch % job->across * PATCH_WIDTH, patch / job->across * PATCH_DEPTH};
}

static bool is_stirred(const struct sliding *job, int column, int row)
{
    for (int z = max_int(row - 1, 0); z <= min_int(row + 1, job->down - 1); z++)
        for (int x = max_int(column - 1, 0); x <= min_int(column + 1, job->across - 1); x++)
            if (job->has_moved[z * job->across + x])
                return true;
    return false;
}

static void wake_patches(struct sliding *job)
{
    job->awake_count = 0;
    for (int row = 0; row < job->down; row++)
        for (int column = 0; column < job->across; column++)
            if (is_stirred(job, column, row))
                job->awake[job->awake_count++] = row * job->across + column;
}

static void slide_patches(void *context, int index, int worker)
{
    const struct sliding *job = context;
    slide_kernel *slide = SIMD_PICK_LOOPS(slide_patch);
    int first = index * PATCHES_PER_JOB;

    (void)worker;
    for (int i = first; i < min_int(first + PATCHES_PER_JOB, job->awake_count); i++) {
        struct patch_heights next;
        job->has_moved[job->awake[i]] = slide(&job->pile, corner_of(job, job->awake[i]), &next);
        if (job->has_moved[job->awake[i]])
            job->next[i] = next;
    }
}

static void store_patches(void *context, int index, int worker)
{
    const struct sliding *job = context;
    struct field heights = field_of_heights(&job->pile.map);
    int first = index * PATCHES_PER_JOB;

    (void)worker;
    for (int i = first; i < min_int(first + PATCHES_PER_JOB, job->awake_count); i++) {
        if (!job->has_moved[job->awake[i]])
            continue;
        struct place corner = corner_of(job, job->awake[i]);
        int width = min_int(PATCH_WIDTH, heights.width - corner.x);
        for (int z = 0; z < min_int(PATCH_DEPTH, heights.depth - corner.z); z++)
            memcpy(field_row(heights, corner.z + z) + corner.x, job->next[i].rows[z],
                   width * sizeof(float));
    }
}

bool scree_slide(const struct heightmap *map, const float *bedrock, float slope, int steps)
{
    int across = ceil_div(map->width, PATCH_WIDTH), down = ceil_div(map->depth, PATCH_DEPTH);
    size_t count = (size_t)across * down;
    struct sliding job = {
        .pile = {*map, bedrock, slope},
        .across = across,
        .down = down,
        .has_moved = memset(mem_alloc_unset(count, sizeof(bool)), true, count),
        .awake = mem_alloc_unset(count, sizeof *job.awake),
        .next = mem_alloc_unset(count, sizeof *job.next),
    };

    for (wake_patches(&job); steps > 0 && job.awake_count; wake_patches(&job), steps--) {
        parallel_for(ceil_div(job.awake_count, PATCHES_PER_JOB), slide_patches, &job);
        parallel_for(ceil_div(job.awake_count, PATCHES_PER_JOB), store_patches, &job);
    }
    mem_free(job.has_moved);
    mem_free(job.awake);
    mem_free(job.next);
    return !job.awake_count;
}

/* A slope n cells long takes n * n steps to settle. So the map takes a few, hands what is left to a
 * copy with half as many cells a side, and then smooths over the change that comes back. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each halving */
void scree_settle(const struct heightmap *map, float slope)
{
    int steps = clamp_int((int)(STEP_CELLS / heightmap_cells(map)), MIN_STEPS, MAX_STEPS);

    if (scree_slide(map, NULL, slope, steps / 2))
        return;
    if (max_int(map->width, map->depth) > SMALLEST_COPY) {
        struct field before = field_shrink(field_of_heights(map), 1);
        struct field change = field_shrink(before, 0);
        struct heightmap copy = {change.values,   change.width,   change.depth,  2 * map->cell_x,
                                 2 * map->cell_z, map->sea_level, map->has_holes};
        scree_settle(&copy, slope);
        for (size_t cell = 0; cell < field_cells(change); cell++)
            change.values[cell] =
                isnan(before.values[cell]) ? 0 : change.values[cell] - before.values[cell];
        field_free(before);
        balance_add(smooth_field_from(change, 1, map->width, map->depth), map);
    }
    scree_slide(map, NULL, slope, steps);
}
