/* The parts of an engine's folder. Each adds its files, and tells of them in the README. */
#ifndef EXPORT_ENGINE_PARTS_H
#define EXPORT_ENGINE_PARTS_H

#include "export/engine_plan.h"
#include "formats/raster/png_write.h"
#include "terrain/ground.h"

struct engine_job {
    struct folder *folder;
    struct world *world;
    struct ground ground;
    struct frame frame; /* of the world's tables */
    struct engine_plan plan;
    struct text readme;
};

/* Samples over the whole terrain, which become one file or one for each tile. */
struct engine_image {
    const char *stem; /* of the files' names */
    struct png_samples whole;
    bool is_raw;
};

/* Adds their files, and frees their samples. */
void engine_add_images(struct engine_job *job, const struct engine_image *images, int count);

/* The name of an image's file, or of its first tile's; and that as the start of a README line. */
void engine_name_image(struct text *name, const struct engine_plan *plan,
                       const struct engine_image *image);
void engine_list_image(struct engine_job *job, const struct engine_image *image);

/* What to type into the importer, for heights in the file of that name. */
void engine_add_settings(struct engine_job *job, const char *file_name);

/* From the layers of paint, or else from "biome"; nothing if the world has neither. */
void engine_add_weights(struct engine_job *job);

/* Colours, normals and occlusion. `palette` is a path or NULL. */
void engine_add_maps(struct engine_job *job, const char *palette);

/* Every table that has places, and the settings that are places. */
void engine_add_tables(struct engine_job *job);

#endif
