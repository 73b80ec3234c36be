/* usage: kernel NAME SEED WIDTH DEPTH [KNOB VALUE]...
 * Writes the arrays that a public kernel fills. It is C and C++ both. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <worldpipe/worldpipe.h>

/* A user's names may be those that the library uses inside. */
int erode, fail, mem_alloc, maze_grow;

static const char *seed;
static struct wp_size size;
static size_t cells;
static struct wp_knob knobs[8];
static struct wp_error error;

static void *room(size_t cell_bytes)
{
    void *bytes = calloc(cells, cell_bytes);

    if (!bytes)
        abort();
    return bytes;
}

static bool put(const void *bytes, size_t cell_bytes)
{
    return fwrite(bytes, cell_bytes, cells, stdout) == cells;
}

/* The knobs stand for x, z and the dimension. */
static bool beta(bool biomes_only)
{
    static uint8_t *bytes, *data;
    struct wp_area area = {(int)knobs[0].value, (int)knobs[1].value, size.width, size.depth};
    enum wp_dimension dimension = (enum wp_dimension)(int)knobs[2].value;

    bytes = (uint8_t *)room(biomes_only ? 1 : WP_CHUNK_BLOCKS);
    if (biomes_only)
        return wp_beta_biomes(wp_beta_seed(seed), dimension, area, bytes, &error) && put(bytes, 1);
    data = (uint8_t *)room(WP_CHUNK_BLOCKS);
    return wp_beta_chunks(wp_beta_seed(seed), dimension, area, bytes, data, &error) &&
           put(bytes, WP_CHUNK_BLOCKS) && put(data, WP_CHUNK_BLOCKS);
}

/* Cells are 3 m, and the sea is at 9 m. All but the noise take their heights from stdin. */
static bool terrain(const char *name)
{
    static float *heights, *filled, *other;
    static uint8_t *water, *direction;

    heights = (float *)room(4), filled = (float *)room(4), other = (float *)room(4);
    water = (uint8_t *)room(1), direction = (uint8_t *)room(1);
    struct wp_heightmap map = {heights, size.width, size.depth, 3, 3, true, 9};
    if (strcmp(name, "noise") == 0)
        return wp_island_noise(seed, &map, knobs, filled, other, &error) && put(heights, 4) &&
               put(filled, 4) && put(other, 4);
    if (fread(heights, 4, cells, stdin) != cells)
        abort();
    if (strcmp(name, "erode") == 0)
        return wp_erode(seed, &map, knobs, &error) && put(heights, 4);
    if (strcmp(name, "flood") == 0)
        return wp_flood(&map, knobs, filled, water, &error) && put(filled, 4) && put(water, 1);
    return wp_flood(&map, NULL, filled, water, &error) &&
           wp_flow(&map, knobs, filled, water, direction, (uint32_t *)other, &error) &&
           put(water, 1) && put(direction, 1) && put(other, 4);
}

static bool board(bool is_maze)
{
    static uint8_t *bytes;
    struct wp_door doors[2];

    bytes = (uint8_t *)room(1);
    if (!is_maze)
        return wp_civ_map(atoi(seed), size, knobs, bytes, &error) && put(bytes, 1);
    if (!wp_maze(atoll(seed), size, knobs, bytes, doors, &error) || !put(bytes, 1))
        return false;
    for (int i = 0; i < 2; i++)
        printf("%d\n%c\n", doors[i].z * size.width + doors[i].x, "?NE?S???W"[doors[i].side]);
    return true;
}

static bool run(const char *name)
{
    if (strcmp(name, "chunks") == 0 || strcmp(name, "biomes") == 0)
        return beta(name[0] == 'b');
    if (strcmp(name, "civ") == 0 || strcmp(name, "maze") == 0)
        return board(name[0] == 'm');
    return terrain(name);
}

/* Asks for more than there is, again and again, and then for something that fits. */
static bool recover(void)
{
    static uint8_t *bytes;
    struct wp_size large = size;

    bytes = (uint8_t *)room(1);
    for (int turn = 0; turn < 20; turn++)
        if (wp_maze(1, large, NULL, bytes, NULL, &error))
            abort();
    puts(error.text);
    large.depth /= 40;
    return wp_maze(1, large, NULL, bytes, NULL, &error);
}

int main(int argc, char **argv)
{
    seed = argv[2];
    size.width = atoi(argv[3]);
    size.depth = atoi(argv[4]);
    cells = (size_t)size.width * size.depth;
    for (int i = 5; i + 1 < argc; i += 2) {
        knobs[(i - 5) / 2].name = argv[i];
        knobs[(i - 5) / 2].value = atof(argv[i + 1]);
    }
    if (strcmp(argv[1], "recover") == 0 ? recover() : run(argv[1]))
        return 0;
    printf("returned: %s\n", error.text);
    return 0;
}
