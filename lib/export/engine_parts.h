/* The parts of an engine's folder. Each adds its files, and tells of them in the README. */
#ifndef EXPORT_ENGINE_PARTS_H
#define EXPORT_ENGINE_PARTS_H

#include "export/engine_plan.h"
#include "terrain/ground.h"

struct engine_job {
    struct folder *folder;
    struct world *world;
    struct ground ground;
    struct frame frame; /* of the world's tables */
    struct engine_plan plan;
    struct text readme;
};

/* What to type into the importer, for heights in the file of that name. */
void engine_add_settings(struct engine_job *job, const char *file_name);

/* From the layers of paint, or else from "biome"; nothing if the world has neither. */
void engine_add_weights(struct engine_job *job);

/* Every table that has places, and the settings that are places. */
void engine_add_tables(struct engine_job *job);

#endif
