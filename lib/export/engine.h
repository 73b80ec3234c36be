/* A terrain as the files that a game engine imports. */
#ifndef EXPORT_ENGINE_H
#define EXPORT_ENGINE_H

#include "core/stream.h"
#include "export/folder.h"

enum engine {
    ENGINE_UNITY,
    ENGINE_UNREAL,
    ENGINE_TERRAIN3D,
    ENGINE_COUNT,
};

#define ENGINE_WORDS "unity|unreal|terrain3d"

enum { ENGINE_MAX_SAMPLES = 16384, ENGINE_MAX_TILES = 16 };

struct engine_request {
    enum engine engine;
    int tiles;          /* along each side */
    int samples;        /* along a tile's longer side; or 0 to suit the map */
    struct range range; /* or NaN to suit the map */
    const char *palette;
};

/* Fails with a usage error if the engine cannot take what is asked. */
void engine_check(const struct engine_request *request);

/* Adds to the folder all that the world has of: heights, water levels, weights of the ground's
 * looks, maps and tables; and a README.txt with the numbers that the importer asks for. */
void engine_export(struct folder *folder, struct world *world,
                   const struct engine_request *request);

#endif
