/* The table by which the game's computer players plan long marches. */
#ifndef CIV_SAVE_ROUTES_H
#define CIV_SAVE_ROUTES_H

#include "civ/map.h"

enum { CIV_ROUTE_COLUMNS = 20, CIV_ROUTE_ROWS = 13 };

/* For each block of 4 x 4 squares, by columns, a bit for each neighbour that a short walk reaches:
 * 1 for north, and on clockwise. The map is 80 x 50. */
void civ_land_routes(struct civ_map map, uint8_t routes[CIV_ROUTE_COLUMNS * CIV_ROUTE_ROWS]);

#endif
