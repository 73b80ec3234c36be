/* What every view of a heightmap shares: the part drawn, the light on it, and the way from colours
 * of cells to pixels. */
#ifndef RENDER_ISLAND_CANVAS_H
#define RENDER_ISLAND_CANVAS_H

#include "render/view.h"
#include "terrain/field.h"
#include "terrain/ground.h"

#define ISLAND_PALETTE "island"
#define COLOUR_HOLE HEX(0xB9B6AE)

struct canvas {
    struct world *world;
    const struct view_request *request;
    struct ground ground;
    struct area area;       /* cells */
    float scale_x, scale_z; /* pixels to a cell */
    struct image image;
};

/* Frames what the user asked for, or else `usual`; an empty `usual` is the whole map. */
struct canvas canvas_open(struct world *world, const struct view_request *request,
                          const struct ground *ground, struct area usual);

static inline bool canvas_is_enlarged(const struct canvas *canvas)
{
    return min_float(canvas->scale_x, canvas->scale_z) >= 1 &&
           canvas->scale_x * canvas->scale_z > 1;
}

/* Sends the image with its legend, and frees both. */
void canvas_finish(struct canvas *canvas, struct image legend, struct picture *picture);

/* A colour on its way to a pixel, with channels from 0 to 255. */
struct tint {
    float red, green, blue;
};

static inline struct tint tint_of(struct colour colour)
{
    return (struct tint){colour.red, colour.green, colour.blue};
}

static inline struct tint tint_mix(struct tint from, struct tint to, float share)
{
    return (struct tint){mix_float(from.red, to.red, share), mix_float(from.green, to.green, share),
                         mix_float(from.blue, to.blue, share)};
}

/* Under a `light` of 1, as on level ground, a colour is itself. Shade is cool and sunlight warm. */
static inline struct tint tint_lit(struct tint tint, float light)
{
    float more = light - 1;

    return (struct tint){tint.red * (1 + 1.06F * more), tint.green * light,
                         tint.blue * (1 + 0.8F * more)};
}

/* Land and water are kept apart until the last, so that a shore stays sharp at any scale. */
struct texel {
    struct tint land, water;
    float wetness; /* the shore is where this, between cells, passes 0 */
};

struct lit_cell {
    int x, z;
    size_t index;
    float height, light, steepness; /* the last is rise over run, as it is drawn */
};

/* Called from several threads, and never for a hole. */
typedef struct texel cell_painter(const void *context, const struct lit_cell *cell);

/* When enlarged, cells are blended unless they are to stay `crisp`. */
void canvas_paint(struct canvas *canvas, cell_painter *paint, const void *context, bool crisp);

#endif
