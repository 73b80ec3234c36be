/* A heightmap as a mesh in binary glTF. */
#ifndef FORMATS_GLB_H
#define FORMATS_GLB_H

#include <stdint.h>

/* Each cell is a vertex at its centre: x east, y up and z south of the north-west corner. */
struct glb_terrain {
    const char *name;
    const float *heights;   /* metres, by rows; finite, or NaN for a hole in the mesh */
    const uint8_t *colours; /* sRGB red, green and blue for each cell */
    int width, depth;
    float cell_x, cell_z; /* metres */
};

/* The rise per cell through a sample, from whichever of its neighbours are not NaN. */
float glb_rise(float before, float here, float after);

/* Writes to standard output. Fails if there is no triangle, or more than the format can hold. */
void glb_write(const struct glb_terrain *terrain);

#endif
