#include "export/splat.h"

#include <math.h>
#include <stddef.h>

#include "core/maths.h"

enum {
    CONTROL_BASE_SHIFT = 27,
    CONTROL_OVERLAY_SHIFT = 22,
    CONTROL_BLEND_SHIFT = 14,
};

/* Kept strongest first. */
struct shares {
    int count;
    struct share {
        uint8_t look;
        double weight;
    } of[SPLAT_MAX_MIXED];
};

static void add_share(struct shares *shares, uint8_t look, double weight)
{
    int at = 0;

    if (weight <= 0)
        return;
    while (at < shares->count && shares->of[at].look != look)
        at++;
    if (at == shares->count)
        shares->count++;
    else
        weight += shares->of[at].weight;
    for (; at > 0 && shares->of[at - 1].weight < weight; at--)
        shares->of[at] = shares->of[at - 1];
    shares->of[at] = (struct share){look, weight};
}

struct splat_mix splat_mix_at(const struct splat_source *source, double x, double z)
{
    struct shares shares = {0};

    x = x < source->width - 1 ? x : source->width - 1;
    z = z < source->depth - 1 ? z : source->depth - 1;
    int west = min_int((int)x, source->width - 2), north = min_int((int)z, source->depth - 2);
    for (int row = north; row <= north + 1; row++)
        for (int column = west; column <= west + 1; column++) {
            size_t cell = (size_t)row * source->width + column;
            double nearness = (1 - fabs(x - column)) * (1 - fabs(z - row));
            int blend = source->blend ? source->blend[cell] : 0;
            add_share(&shares, source->look[cell], nearness * (SPLAT_WHOLE - blend));
            if (blend)
                add_share(&shares, source->under[cell], nearness * blend);
        }

    /* The weaker looks are rounded down, and the strongest takes what that leaves. */
    struct splat_mix mix = {.count = shares.count, .weights = {SPLAT_WHOLE}};
    for (int i = 0; i < shares.count; i++)
        mix.looks[i] = shares.of[i].look;
    for (int i = 1; i < shares.count; i++) {
        mix.weights[i] = (uint8_t)(shares.of[i].weight + 1e-9);
        mix.weights[0] -= mix.weights[i];
    }
    return mix;
}

uint32_t splat_control_word(const struct splat_mix *mix)
{
    uint32_t base = mix->looks[0], overlay = mix->weights[1] ? mix->looks[1] : base;
    uint32_t both = mix->weights[0] + mix->weights[1];
    uint32_t blend = (SPLAT_WHOLE * mix->weights[1] + both / 2) / both;

    return base << CONTROL_BASE_SHIFT | overlay << CONTROL_OVERLAY_SHIFT |
           blend << CONTROL_BLEND_SHIFT;
}
