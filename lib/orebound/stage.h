/* Where the island's stages meet the stream. */
#ifndef OREBOUND_STAGE_H
#define OREBOUND_STAGE_H

#include "core/options.h"
#include "core/world.h"
#include "orebound/climate.h"
#include "orebound/paint/paint.h"
#include "terrain/ground.h"

/* The scene of what the program reads. It needs "height", "water" and "biome". If `road` or
 * `blocked` is missing, none of the map is either. */
struct scene stage_scene(struct world *world);

/* The same with the layer of --mask, which may be NULL. The caller is to mem_free scene.mask. */
struct scene stage_masked_scene(struct world *world, const char *mask);

/* The rows of the table "nodes", which last as long as the world. */
const struct node *stage_nodes(struct world *world, const struct layout *layout, int *count);

/* The layer "water-level" if rivers(1) has sealed the water's edges, and otherwise NULL. */
const float *stage_sealed_levels(const struct world *world);

/* A layer of bytes over the ground, with these classes or {0}. */
uint8_t *stage_add_layer(struct world *world, const char *name, struct classes classes);

/* Adds climate_noise to the world as the layer `name`, and returns its samples. */
float *stage_add_field(struct world *world, const struct ground *ground, const char *seed,
                       const char *name, const struct climate_params *params, float scale);

/* Adds whichever of the layers "moisture" and "temperature" the world lacks, to suit its ground. */
void stage_supply_climate(struct world *world, const struct ground *ground, const char *seed);

#define PAINT_PREFIX "paint-" /* of the settings that record its rules */
extern const char *const paint_layer_names[PAINT_LAYERS];

/* Adds the four layers of paint. */
void stage_paint(struct world *world, const struct paint_rules *rules);

/* A setting of the form X,Z. stage_point fails without it, saying "run `maker` first". */
void stage_set_point(struct world *world, const char *key, struct point point);
struct point stage_point(const struct world *world, const char *key, const char *maker);

/* Rules that a later stage must know travel as settings, each named as `prefix` and its option. The
 * options are all of OPTION_FLOAT. stage_recall leaves alone those that the command line gave. If
 * another is missing it fails, or leaves that too if `maker` is NULL. */
#define STAGE_KNOBS(...) ((const struct option_rule[]){__VA_ARGS__, OPTION_END})
void stage_record(struct world *world, const char *prefix, const struct option_rule *options);
void stage_recall(const struct world *world, const char *prefix, const struct option_rule *options,
                  const char *maker);

#endif
