/* What is drawn over the ground: roads, rocks, trees, waterfalls, nodes and the Depot. */
#ifndef RENDER_ISLAND_MARKS_H
#define RENDER_ISLAND_MARKS_H

#include "render/island/canvas.h"
#include "render/legend.h"

enum { KEY_MAX_ENTRIES = 64 };

/* A legend in the making. Start it as {0}. */
struct key {
    struct legend_entry entries[KEY_MAX_ENTRIES];
    struct image icons[KEY_MAX_ENTRIES];
    int count;
};

void key_add_colour(struct key *key, const char *label, struct colour colour);

/* Frees the icons. */
struct image key_finish(struct key *key, int width, const char *title);

/* Each draws what the world has of its things, and adds to the key those that came into view. */
void marks_draw_roads(struct canvas *canvas, struct key *key);
void marks_draw_props(struct canvas *canvas, struct key *key); /* cover, rocks and trees */
void marks_draw_sites(struct canvas *canvas, struct key *key); /* waterfalls, nodes, the Depot */

/* Trees as dots in colours that tell the species apart. */
void marks_draw_species(struct canvas *canvas, struct key *key);

/* The Depot's place in metres, if there is one. */
bool marks_find_depot(const struct world *world, double place[2]);

#endif
