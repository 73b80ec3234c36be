#include "orebound/forms.h"

#include "orebound/guide.h"
#include "terrain/fractal.h"

#define SEA 0.0F
#define SHORE 0.05F /* the shade of the lowest land */

/* A point of the sketch, from -1 to 1 each way on axes that the seed turns and bends. */
struct spot {
    float x, z, out;   /* `out` is its distance from the middle */
    float broad, fine; /* noise */
};

static float land(float rise)
{
    return mix_float(SHORE, 1, clamp_float(rise, 0, 1));
}

/* 1 on a line, and 0 from `reach` to either side of it. */
static float along(float aside, float reach)
{
    return smoothstep(reach, 0, fabsf(aside));
}

/* A cone that steepens to its rim, with a crater. */
static float volcano(struct spot at)
{
    float up = clamp_float((0.74F - at.out) / 0.6F, 0, 1);

    if (at.out > 0.8F + 0.05F * at.broad + 0.015F * at.fine)
        return SEA;
    return land(up * up - 0.36F * smoothstep(0.14F, 0.07F, at.out));
}

/* A ring, broken by passes, with cays in its lagoon. */
static float atoll(struct spot at)
{
    float half_width = 0.075F + 0.016F * at.broad + 0.018F * at.fine;
    bool is_pass = fabsf(at.z - 0.3F * at.x * at.x) < 0.03F;
    bool is_cay = at.out < 0.45F && at.fine > 1.9F;

    if (!is_cay && (is_pass || fabsf(at.out - 0.62F) > half_width))
        return SEA;
    return land(half_width * 6);
}

/* High ground, which long, winding arms of the sea run into from one side. */
static float fjords(struct spot at)
{
    float wave = fabsf((float)portable_sin(6.0 * at.x + 0.75 * at.broad));
    float open = 0.3F - 0.26F * at.z + 0.05F * at.fine;
    bool is_branch = fabsf(at.fine) < 0.17F && wave < 0.45F - 0.7F * at.z;

    if (wave < open || is_branch || at.z < -0.72F + 0.1F * at.broad)
        return SEA;
    return land(smoothstep(0, 0.35F, wave - open) * (0.75F + 0.25F * at.z));
}

/* A plateau, cut by a canyon and its branches, which breaks up into mesas on one side. */
static float canyon(struct spot at)
{
    float aside = at.z + 0.25F + 0.2F * (float)portable_sin(5.0 * at.x + 0.6 * at.broad);
    float standing = smoothstep(-0.12F, 0.12F, 0.8F * at.fine + 1.3F - 3.4F * max_float(at.z, 0));
    float trunk = smoothstep(0.05F, 0.2F, fabsf(aside) + 0.025F * at.fine);
    float branches = 1 - along(at.broad, 0.3F) * along(aside, 0.9F);

    return land(0.06F * (at.x + 1) + 0.12F * min_float(fabsf(aside), 1) +
                0.7F * min_float(standing, min_float(trunk, branches)));
}

/* One river, which forks and forks again across a fan of its own silt. */
static float delta(struct spot at)
{
    float down = at.z + 0.45F, reach = sqrtf(at.x * at.x + down * down);
    float bearing = (float)portable_atan2(at.x + 0.012F * at.fine, max_float(down, 1e-3F));
    float aside = down < 0 ? fabsf(at.x + 0.012F * at.fine) : INFINITY, spread = 0.62F;

    for (int fork = 0; down >= 0 && fork < 3; fork++, spread /= 2) {
        float start = 0.33F * (float)fork;
        bearing = fabsf(bearing) - spread * smoothstep(start - 0.1F, start + 0.3F, reach);
        aside = fabsf(bearing) * reach;
    }
    bool is_fan =
        reach < 1.2F - 0.5F * at.x * at.x + 0.06F * at.fine - 1.2F * min_float(aside, 0.15F);
    if (aside < 0.024F - 0.009F * reach || !(is_fan || down < 0.12F + 0.08F * at.broad))
        return SEA;
    return land(smoothstep(0.05F, -0.6F, down) * smoothstep(0.05F, 0.5F, fabsf(at.x)));
}

/* A chain of mountains from edge to edge, between plains. */
static float range(struct spot at)
{
    return land(along(at.z + 0.1F * at.broad, 0.7F) * (0.8F + 0.1F * at.fine));
}

static const struct form_rule {
    float (*shade)(struct spot at);
    float warp; /* in the units of a spot */
} form_rules[] = {
    [FORM_VOLCANO] = {volcano, 0.025F}, [FORM_ATOLL] = {atoll, 0.04F},
    [FORM_FJORDS] = {fjords, 0.04F},    [FORM_CANYON] = {canyon, 0.04F},
    [FORM_DELTA] = {delta, 0.04F},      [FORM_RANGE] = {range, 0.06F},
};

struct sketching {
    struct form_rule rule;
    struct fractal warp, broad, fine;
    float turn_cos, turn_sin;
};

static void sample_form(const void *context, struct fractal_points *points, float *shades)
{
    const struct sketching *job = context;
    float broad[FRACTAL_RUN], fine[FRACTAL_RUN];

    fractal_sample(&job->broad, points, broad);
    fractal_sample(&job->fine, points, fine);
    fractal_warp(&job->warp, job->rule.warp, points);
    for (int i = 0; i < points->count; i++) {
        float x = points->x[i] - 1, z = points->z[i] - 1;

        shades[i] = job->rule.shade((struct spot){x * job->turn_cos - z * job->turn_sin,
                                                  x * job->turn_sin + z * job->turn_cos,
                                                  sqrtf(x * x + z * z), broad[i], fine[i]});
    }
}

struct field form_sketch(enum form form, struct random random)
{
    const float cell = 2.0F / GUIDE_SIDE;
    double turn = 2 * PI * random_unit(&random);
    struct sketching job = {
        form_rules[form],
        .warp = {random_at(random, 0, 0), 0.7F, 3, 0.4F},
        .broad = {random_at(random, 1, 0), 0.75F, 2, 0.4F},
        .fine = {random_at(random, 2, 0), 0.33F, 3, 0.4F},
        .turn_cos = (float)portable_cos(turn),
        .turn_sin = (float)portable_sin(turn),
    };

    return lattice_sample((struct lattice){GUIDE_SIDE, GUIDE_SIDE, cell, cell, 0}, sample_form,
                          &job);
}
