/* The shapes of things seen from above, lit from the north-west. */
#ifndef RENDER_ISLAND_SYMBOLS_H
#define RENDER_ISLAND_SYMBOLS_H

#include "orebound/rows.h"
#include "render/image.h"

/* Where a symbol goes, in pixels. */
struct pixel_spot {
    struct image *image;
    float x, y, radius;
};

typedef void prop_symbol(struct pixel_spot spot, const struct prop *prop, struct colour colour);
prop_symbol symbol_tree, symbol_stone, symbol_dot;

void symbol_shadow(struct pixel_spot spot);
void symbol_node(struct pixel_spot spot, struct colour colour);
void symbol_depot(struct pixel_spot spot);
void symbol_waterfall(struct pixel_spot spot);

#endif
