/* worldpipe's library, for C99 and C++: stages of your own, and kernels to embed in a game.
 *
 *     cc stage.c $(pkg-config --cflags --libs worldpipe)
 *
 * x runs east, z south and y up. Cell (x, z) of a map is number z * width + x, and cell (x, y, z)
 * of a volume is number (x * depth + z) * height + y. */
#ifndef WORLDPIPE_WORLDPIPE_H
#define WORLDPIPE_WORLDPIPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)
#ifdef __cplusplus
extern "C" {
#endif

struct wp_size {
    int width, depth;
};

/* x and z are those of the north-west cell. */
struct wp_area {
    int x, z, width, depth;
};

/* Stages; see worldpipe-stage(3). These own the process and its standard streams: on bad usage or
 * a bad stream they say one line and exit, as every stage does. Call them from one thread. */

enum wp_option_kind {
    WP_OPTION_FLAG,
    WP_OPTION_INTEGER,
    WP_OPTION_NUMBER,
    WP_OPTION_CHOICE,
    WP_OPTION_SIZE,
    WP_OPTION_TEXT
};

/* Written with the macros below, which check the variable's type. Its first value is the default.
 */
struct wp_option {
    const char *name;
    enum wp_option_kind kind;
    void *variable;
    double low, high;
    const char *words, *help;
};

/* clang-format off */
#define WP_POINTER(type, to) (1 ? (to) : (type *)0) /* NOLINT(bugprone-macro-parentheses) */
#define WP_FLAG(name, to, help)               {name, WP_OPTION_FLAG, WP_POINTER(bool, to), 0, 0, NULL, help}
#define WP_INTEGER(name, to, low, high, help) {name, WP_OPTION_INTEGER, WP_POINTER(int, to), low, high, NULL, help}
#define WP_NUMBER(name, to, low, high, help)  {name, WP_OPTION_NUMBER, WP_POINTER(double, to), low, high, NULL, help}
#define WP_CHOICE(name, to, words, help)      {name, WP_OPTION_CHOICE, WP_POINTER(int, to), 0, 0, words, help}
#define WP_SIZE(name, to, low, high, help)    {name, WP_OPTION_SIZE, WP_POINTER(struct wp_size, to), low, high, NULL, help}
#define WP_TEXT(name, to, help)               {name, WP_OPTION_TEXT, WP_POINTER(const char *, to), 0, 0, "TEXT", help}
#define WP_END                                {NULL, WP_OPTION_FLAG, NULL, 0, 0, NULL, NULL}
/* clang-format on */

enum wp_role {
    WP_FILTER, /* a stream to a stream */
    WP_SOURCE, /* nothing to a stream */
    WP_REPORT  /* a stream to whatever it prints */
};

struct wp_stage {
    const char *name, *summary, *example;
    const struct wp_option *options; /* ended by WP_END; or NULL */
    enum wp_role role;

    /* The layers and tables that it handles, parted by spaces. Any other passes through unread. */
    const char *reads, *changes, *makes;
};

enum wp_type { WP_U8, WP_I8, WP_U16, WP_I16, WP_U32, WP_I32, WP_F32, WP_F64 };

/* The names of the values 0, 1, 2 ... */
struct wp_classes {
    const char *const *names;
    int count;
};

struct wp_layer {
    enum wp_type type;
    int width, depth, height; /* the height is 0 for a map */
    void *samples;

    /* These are 0 if nothing is said. */
    const char *unit;
    double cell_x, cell_z; /* metres */
    bool has_nodata;
    double nodata; /* a missing cell of an integer layer; one of a real layer is NaN */
    struct wp_classes classes;
};

struct wp_column {
    const char *name;
    enum wp_type type; /* in the stream */
    size_t rows;
    const double *values;
    struct wp_classes classes;
};

struct wp_tile {
    struct wp_area area;
    bool halo; /* lies outside the world's window */
};

/* A stream has one world in hand, and one part of that: first all that is in one piece, then each
 * tile, then whatever follows the tiles. What these return lasts until the stream moves on. */
struct wp_stream;

struct wp_stream *wp_start(const struct wp_stage *stage, int argc, char **argv);
bool wp_next_world(struct wp_stream *stream);
void wp_new_world(struct wp_stream *stream, const char *family); /* for a source */
bool wp_next_tile(struct wp_stream *stream, struct wp_tile *tile);
int wp_finish(struct wp_stream *stream); /* returns the exit status */
void wp_fail(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));

const char *wp_get_setting(struct wp_stream *stream, const char *name); /* or NULL */
void wp_add_setting(struct wp_stream *stream, const char *name, const char *value);

bool wp_has(struct wp_stream *stream, const char *name);
struct wp_layer wp_get_layer(struct wp_stream *stream, const char *name, enum wp_type type);
struct wp_column wp_get_column(struct wp_stream *stream, const char *table, const char *name);

/* Returns the samples of a new layer that is otherwise as `like`. They start as zeros. */
void *wp_add_layer(struct wp_stream *stream, const char *name, const struct wp_layer *like);
void wp_add_table(struct wp_stream *stream, const char *name, const struct wp_column *columns,
                  int count);

/* Kernels; see worldpipe-kernels(3). Each fills the caller's arrays with the bytes that its program
 * would give, or returns false and says why in `error`, unless that is NULL. None prints, exits or
 * starts a thread, and any number may run at once. */

struct wp_error {
    char text[512];
};

/* An option of the kernel's program, without its dashes. A list ends with a NULL name. A list that
 * is itself NULL leaves every default. */
struct wp_knob {
    const char *name;
    double value;
};

enum wp_dimension { WP_OVERWORLD, WP_NETHER, WP_SKY };

/* clang-format off */
enum wp_biome {
    WP_BIOME_RAINFOREST, WP_BIOME_SWAMPLAND, WP_BIOME_SEASONAL_FOREST, WP_BIOME_FOREST,
    WP_BIOME_SAVANNA, WP_BIOME_SHRUBLAND, WP_BIOME_TAIGA, WP_BIOME_DESERT, WP_BIOME_PLAINS,
    WP_BIOME_ICE_DESERT, WP_BIOME_TUNDRA, WP_BIOME_HELL, WP_BIOME_SKY
};

enum wp_civ_terrain {
    WP_CIV_DESERT, WP_CIV_PLAINS, WP_CIV_GRASSLAND, WP_CIV_FOREST, WP_CIV_HILLS, WP_CIV_MOUNTAINS,
    WP_CIV_TUNDRA, WP_CIV_ARCTIC, WP_CIV_SWAMP, WP_CIV_JUNGLE, WP_CIV_OCEAN, WP_CIV_RIVER
};
/* clang-format on */

enum wp_water { WP_DRY, WP_SEA, WP_LAKE, WP_RIVER };
enum wp_side { WP_NORTH = 1, WP_EAST = 2, WP_SOUTH = 4, WP_WEST = 8 };
enum { WP_CHUNK_BLOCKS = 16 * 16 * 128 };

/* The number that the game makes of what a player types. NULL counts as no text. */
int64_t wp_beta_seed(const char *text);

/* An enum wp_biome for each column of an area, which is in blocks. */
bool wp_beta_biomes(int64_t seed, enum wp_dimension dimension, struct wp_area columns,
                    uint8_t *biomes, struct wp_error *error);

/* Populated chunks, row by row, each of WP_CHUNK_BLOCKS bytes. `data` may be NULL. */
bool wp_beta_chunks(int64_t seed, enum wp_dimension dimension, struct wp_area chunks,
                    uint8_t *blocks, uint8_t *data, struct wp_error *error);

struct wp_heightmap {
    float *heights; /* metres; NaN in a hole */
    int width, depth;
    double cell_x, cell_z; /* metres */
    bool has_sea;
    float sea_level;
};

/* Fills the map's heights, and two more arrays of its shape, either of which may be NULL. */
bool wp_island_noise(const char *seed, const struct wp_heightmap *map, const struct wp_knob *knobs,
                     float *moisture, float *temperature, struct wp_error *error);

/* Changes the map's heights. */
bool wp_erode(const char *seed, const struct wp_heightmap *map, const struct wp_knob *knobs,
              struct wp_error *error);

/* Gives each cell its spill level and an enum wp_water. */
bool wp_flood(const struct wp_heightmap *map, const struct wp_knob *knobs, float *filled,
              uint8_t *water, struct wp_error *error);

/* Takes what wp_flood gave, and marks the rivers in `water`. */
bool wp_flow(const struct wp_heightmap *map, const struct wp_knob *knobs, const float *filled,
             uint8_t *water, uint8_t *direction, uint32_t *flow, struct wp_error *error);

/* An enum wp_civ_terrain for each square. */
bool wp_civ_map(int seed, struct wp_size size, const struct wp_knob *knobs, uint8_t *terrain,
                struct wp_error *error);

struct wp_door {
    int x, z;
    enum wp_side side;
};

/* The sum of each cell's open sides; and the entrance and the exit, unless `doors` is NULL. */
bool wp_maze(int64_t seed, struct wp_size size, const struct wp_knob *knobs, uint8_t *cells,
             struct wp_door doors[2], struct wp_error *error);

#ifdef __cplusplus
}
#endif
#pragma GCC visibility pop

#endif
