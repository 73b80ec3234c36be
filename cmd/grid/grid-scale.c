#include <float.h>
#include <math.h>

#include "formats/raster/encode.h"
#include "grid/scale.h"

static struct scale_request request = {"height", {NAN, NAN}, {NAN, NAN}, .type = -1, .nodata = NAN};

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &request.layer, "NAME", "the layer to change"),
    OPTION_RANGE("from", &request.from, "the old range, if not its lowest to its highest value"),
    OPTION_RANGE("to", &request.to, "the new range"),
    OPTION_FLAG("clamp", &request.clamp, "hold values within the new range"),
    OPTION_CHOICE("type", &request.type, TYPE_WORDS, "of the new samples, if not a real"),
    OPTION_DOUBLE("nodata", &request.nodata, -DBL_MAX, DBL_MAX, "the sample for a missing cell"),
    OPTION_END,
};

static struct program program = {
    .name = "grid-scale",
    .summary = "Map a layer's values from one range to another.",
    .example = "from-png sketch.png | grid-scale --to -20..140 | erode > hills.wp",
    .role = ROLE_FILTER,
    .options = options,
};

static void scale(struct world *world)
{
    scale_world(world, &request);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (!name_is_valid(request.layer))
        fail_usage("\"%s\" is not the name of a layer", request.layer);
    if (!options_given("to") && (request.type < 0 || options_given("from") || request.clamp))
        fail_usage("give the new range with --to, such as 0..200");
    if (request.from.low == request.from.high)
        fail_usage("--from needs two different ends");
    if (isinf(request.from.high - request.from.low) || isinf(request.to.high - request.to.low))
        fail_usage("a range is too wide to measure");
    if (request.type >= 0)
        encode_check(&(struct encoding){request.type, {NAN, NAN}, request.nodata});
    program.changes = request.layer;
    program.spares = scale_keeps_order(&request) ? "water direction flow" : NULL;
    return stream_each_world(stream, scale);
}
