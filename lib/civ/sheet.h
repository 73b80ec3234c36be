/* The picture in a .MAP file: a sheet of panels, each a layer of the game's 80 x 50 map. */
#ifndef CIV_SHEET_H
#define CIV_SHEET_H

#include "civ/map.h"
#include "civ/pic.h"
#include "core/geometry.h"

struct civ_sheet {
    uint8_t pixels[CIV_PIC_PIXELS];
};

/* Writes the panels of a world in which nobody has played. The corner where the game parks its
 * artwork is left as it was. */
void civ_sheet_put_map(struct civ_sheet *sheet, struct civ_map map, int seed);

/* The game finds its units, and draws what the player has seen, by these marks. */
void civ_sheet_put_unit(struct civ_sheet *sheet, struct place place, int slot);
void civ_sheet_reveal_around(struct civ_sheet *sheet, struct civ_map map, struct place place);

/* Fills the map's terrain. Returns -1, or else the first square whose pixel is no terrain. */
int civ_sheet_get_map(const struct civ_sheet *sheet, struct civ_map map);

#endif
