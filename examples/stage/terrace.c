/* A stage of your own: cc terrace.c $(pkg-config --cflags --libs worldpipe) -o terrace */
#include <math.h>
#include <worldpipe/worldpipe.h>

static double rise = 10;

static const struct wp_option options[] = {
    WP_NUMBER("rise", &rise, 0.1, 1000, "the height of a step, in metres"),
    WP_END,
};
static const struct wp_stage stage = {
    .name = "terrace",
    .summary = "Cut the land into steps.",
    .example = "from-asc valley.asc | terrace --rise 5 | erode | grid-render > steps.png",
    .options = options,
    .changes = "height",
};

int main(int argc, char **argv)
{
    struct wp_stream *stream = wp_start(&stage, argc, argv);

    while (wp_next_world(stream)) {
        struct wp_layer layer = wp_get_layer(stream, "height", WP_F32);
        float *heights = layer.samples;
        for (int cell = 0; cell < layer.width * layer.depth; cell++)
            heights[cell] = (float)(rise * round(heights[cell] / rise));
    }
    return wp_finish(stream);
}
