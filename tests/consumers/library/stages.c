/* usage: stages NAME [OPTION]...
 * A source, a filter of tiles and a report, made with the public library. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <worldpipe/worldpipe.h>

static struct wp_size size = {3, 2};
static int first = 1, kind;
static bool is_sunk;
static const char *title = "ramp";

static const struct wp_option ramp_options[] = {
    WP_SIZE("size", &size, 1, 9, "in cells"),
    WP_INTEGER("first", &first, 0, 9, "the first height"),
    WP_CHOICE("kind", &kind, "oak|old pine", "of the tree"),
    WP_FLAG("sunk", &is_sunk, "go downward"),
    WP_TEXT("title", &title, "a setting"),
    WP_END,
};

static void ramp(struct wp_stream *stream)
{
    static const char *const kinds[] = {"oak", "old pine"};
    struct wp_layer like = {WP_F32, size.width, size.depth, .unit = "m", .cell_x = 2, .cell_z = 5};
    const struct wp_column columns[] = {
        {"x", WP_F32, 2, .values = (double[]){0.5, 1.5}},
        {"kind", WP_U8, 2, (double[]){0, kind}, {kinds, 2}},
    };

    wp_new_world(stream, "heightmap");
    wp_add_setting(stream, "title", title);
    float *heights = wp_add_layer(stream, "height", &like);
    for (int cell = 0; cell < size.width * size.depth; cell++)
        heights[cell] = (float)(is_sunk ? first - cell : first + cell);
    wp_add_table(stream, "trees", columns, 2);
}

/* Turns sand to gravel, marks each column's count of it, and totals that in the tail. */
static void gravel(struct wp_stream *stream)
{
    double total = 0;

    for (struct wp_tile tile; wp_next_tile(stream, &tile);) {
        uint8_t *blocks = wp_get_layer(stream, "blocks", WP_U8).samples;
        uint8_t *counts =
            wp_add_layer(stream, "sand", &(struct wp_layer){WP_U8, 16, 16, .unit = "blocks"});
        for (int i = 0; i < WP_CHUNK_BLOCKS; i++)
            if (blocks[i] == 12) {
                blocks[i] = 13;
                counts[i / 128 % 16 * 16 + i / 128 / 16]++;
                total += !tile.halo;
            }
    }
    wp_add_table(stream, "total", &(struct wp_column){"sand", WP_U32, 1, .values = &total}, 1);
}

static void twin(struct wp_stream *stream)
{
    struct wp_layer height = wp_get_layer(stream, "height", WP_F32);

    memcpy(wp_add_layer(stream, "twin", &height), height.samples,
           sizeof(float) * height.width * height.depth);
}

static void list_trees(struct wp_stream *stream)
{
    if (!wp_has(stream, "trees"))
        wp_fail("%s has no trees", wp_get_setting(stream, "family"));
    struct wp_column x = wp_get_column(stream, "trees", "x");
    struct wp_column kinds = wp_get_column(stream, "trees", "kind");
    for (size_t row = 0; row < x.rows; row++)
        printf("%g %s\n", x.values[row], kinds.classes.names[(int)kinds.values[row]]);
}

static const struct {
    struct wp_stage stage;
    void (*work)(struct wp_stream *stream);
} stages[] = {
    {{"ramp", .options = ramp_options, .role = WP_SOURCE}, ramp},
    {{"gravel", .changes = "blocks", .makes = "sand total"}, gravel},
    {{"twin", .reads = "height", .makes = "twin"}, twin},
    {{"list-trees", .role = WP_REPORT, .reads = "trees"}, list_trees},
    {{"unread", .makes = "twin"}, twin},
    {{"unmade", .reads = "height"}, twin},
};

int main(int argc, char **argv)
{
    int i = 0;

    while (strcmp(stages[i].stage.name, argv[1]) != 0)
        i++;
    struct wp_stream *stream = wp_start(&stages[i].stage, argc - 1, argv + 1);
    if (stages[i].stage.role == WP_SOURCE)
        stages[i].work(stream);
    else
        while (wp_next_world(stream))
            stages[i].work(stream);
    return wp_finish(stream);
}
