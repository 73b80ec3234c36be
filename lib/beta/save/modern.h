/* Beta's chests and spawners as the block entities of a modern game, for a schematic. */
#ifndef BETA_SAVE_MODERN_H
#define BETA_SAVE_MODERN_H

#include "formats/block_volume.h"
#include "formats/schematic.h"

/* Adds those of the piece in hand, from a volume of Beta's numbered blocks. */
void modern_add_entities(struct schematic *schematic, const struct schematic_header *header,
                         const struct block_volume *volume);

#endif
