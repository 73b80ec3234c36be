#include "core/stream.h"
#include "render/axes.h"
#include "render/png_sink.h"
#include "render/view.h"

static struct view_request request = VIEW_DEFAULTS;
static bool axes;

static const struct option_rule options[] = {
    VIEW_OPTIONS(request),
    OPTION_FLAG("coordinates", &request.frame.coordinates, "write x and z along the edges"),
    OPTION_FLAG("axes", &axes, "in place of the picture, say where in it the cells lie"),
    OPTION_END,
};

static const struct program program = {
    .name = "grid-render",
    .summary = "Draw a world as a PNG, for people to look at.",
    .example = "orebound-world --seed ksdyfnwt | grid-render > island.png",
    .role = ROLE_EXPORT,
    .options = options,
    .reads = "*",
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct picture *picture = picture_new(axes ? axes_sink() : png_sink(), request.frame);

    view_world(stream_only_world(stream), &request, picture);
    stream_no_more_worlds(stream);
    if (axes)
        axes_write(picture);
    picture_finish(picture);
    return stream_finish(stream);
}
