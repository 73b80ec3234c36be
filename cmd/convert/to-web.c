#include "core/stream.h"
#include "export/web/site.h"

static const char *path;
static bool replace;
static struct view_request request = VIEW_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_OPERAND("DIR", &path, "the folder to make"),
    VIEW_OPTIONS(request),
    OPTION_FLAG("replace", &replace, "write over an earlier map in the folder"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-web",
    .summary = "Write a zoomable map as static files, to open at DIR/index.html.",
    .example = "beta-world --seed gargamel --at spawn --size 64x64 | to-web map",
    .role = ROLE_REPORT,
    .options = options,
    .reads = "*",
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct folder *folder = folder_open(path, replace);
    bool zooms = site_export(folder, stream_only_world(stream), &request);

    stream_no_more_worlds(stream);
    folder_publish(folder);
    if (!zooms)
        notice("the page is a still picture, for want of Leaflet; for a map that zooms, run "
               "`make vendor` in worldpipe's source, and then this again");
    return stream_finish(stream);
}
