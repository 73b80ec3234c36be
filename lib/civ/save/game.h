/* The .SVE half of a saved game, for a world in which nobody has played. */
#ifndef CIV_SAVE_GAME_H
#define CIV_SAVE_GAME_H

#include "civ/save/setup.h"
#include "civ/sheet.h"

enum { CIV_GAME_BYTES = 37856 };

/* An open game: it is at turn 0, so the game runs its own set-up on loading. The map is 80 x 50. */
void civ_game_open(uint8_t game[CIV_GAME_BYTES], struct civ_map map,
                   const struct civ_survey *survey, int seed);

/* Makes an open game ready to play, and marks its settlers on the sheet of its .MAP. */
void civ_game_make_ready(uint8_t game[CIV_GAME_BYTES], struct civ_sheet *sheet, struct civ_map map,
                         const struct civ_setup *setup);

#endif
