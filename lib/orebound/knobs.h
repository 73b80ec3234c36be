/* The rules that several programs must agree on, with their options. The first stage to use them
 * records them in the stream, and the others recall them: see stage_record. */
#ifndef OREBOUND_KNOBS_H
#define OREBOUND_KNOBS_H

#include "core/options.h"
#include "orebound/paint/paint.h"
#include "orebound/sites/buildable.h"
#include "orebound/sites/guarantee.h"

extern struct tile_rules tile_knobs;
extern const struct option_rule tile_options[];

extern struct guarantee guarantee_knobs;
extern const struct option_rule reach_options[], purity_options[];

#define PAINT_PREFIX "paint-" /* of its settings */
extern struct paint_rules paint_knobs;
extern const struct option_rule paint_options[];

#endif
