#include "terrain/mask.h"

#include "core/maths.h"
#include "core/memory.h"
#include "core/names.h"

#define SURELY_OVER_ONE 1.5F /* resampling can overshoot a little, which is no mistake */

void mask_declare(struct program *program, const char *name)
{
    static struct text reads;

    if (!name)
        return;
    if (!name_is_valid(name))
        fail_usage("--mask takes the name of a layer, not \"%s\"; make one with grid-calc", name);
    text_add(&reads, program->reads ? program->reads : "");
    names_add(&reads, name);
    program->reads = reads.bytes;
}

float *mask_shares(const struct world *world, const char *name, const struct layer *like)
{
    if (!name)
        return NULL;
    const struct layer *mask = tile_find_layer(world->map, name);
    if (!mask)
        fail_missing("layer", name, "grid-calc");
    layer_check_shape(mask, like->width, like->depth, 0);

    size_t cells = layer_cells(mask);
    float *shares = mem_alloc_unset(cells, sizeof *shares), highest = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        float value = (float)layer_get(mask, cell);
        highest = max_float(value, highest);
        shares[cell] = clamp_float(value, 0, 1);
    }
    if (highest > SURELY_OVER_ONE && world->number == 0)
        notice("mask \"%s\" goes up to %g, but all above 1 counts as 1; grid-scale can rescale it",
               name, highest);
    return shares;
}
