/* Where a cell's water goes: the values of the layer "direction". */
#ifndef TERRAIN_DRAINAGE_DIRECTION_H
#define TERRAIN_DRAINAGE_DIRECTION_H

enum direction {
    DIRECTION_E,
    DIRECTION_SE,
    DIRECTION_S,
    DIRECTION_SW,
    DIRECTION_W,
    DIRECTION_NW,
    DIRECTION_N,
    DIRECTION_NE,
    DIRECTION_COUNT,
    DIRECTION_OUTLET = 255 /* it leaves the map, or the cell is missing */
};

static inline int direction_x(int direction)
{
    static const int east[DIRECTION_COUNT] = {1, 1, 0, -1, -1, -1, 0, 1};
    return east[direction];
}

static inline int direction_z(int direction)
{
    static const int south[DIRECTION_COUNT] = {0, 1, 1, 1, 0, -1, -1, -1};
    return south[direction];
}

/* From a cell's index to its neighbour's, on a grid of this width. */
static inline int direction_step(int direction, int width)
{
    return direction_z(direction) * width + direction_x(direction);
}

static inline int direction_opposite(int direction)
{
    return direction ^ 4;
}

#endif
