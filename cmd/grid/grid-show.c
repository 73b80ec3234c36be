#include <sys/ioctl.h>
#include <unistd.h>

#include "core/file.h"
#include "core/stream.h"
#include "render/preview.h"
#include "render/view.h"

enum {
    USUAL_COLUMNS = 80,
    SPARE_ROWS = 2, /* for a caption and the next prompt */
};

static struct view_request request = VIEW_DEFAULTS;
static struct preview preview;
static int few_colours;

static const struct option_rule options[] = {
    OPTION_INT("columns", &preview.columns, 1, PREVIEW_MAX_SIDE, "the most, if not the terminal's"),
    OPTION_INT("rows", &preview.rows, 1, PREVIEW_MAX_SIDE, "likewise"),
    OPTION_CHOICE("colours", &few_colours, "all|256", "that the terminal has"),
    VIEW_OPTIONS(request),
    OPTION_END,
};

static const struct program program = {
    .name = "grid-show",
    .summary = "Draw a world in the terminal, in colour.",
    .example = "civ-world --seeds 1..3 | grid-show",
    .role = ROLE_REPORT,
    .options = options,
    .reads = "*",
};

static void fit_to_terminal(void)
{
    struct winsize terminal;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) != 0 || terminal.ws_col == 0)
        terminal = (struct winsize){.ws_col = USUAL_COLUMNS, .ws_row = PREVIEW_MAX_SIDE};
    if (!preview.rows)
        preview.rows = clamp_int(preview.columns ? PREVIEW_MAX_SIDE : terminal.ws_row - SPARE_ROWS,
                                 1, PREVIEW_MAX_SIDE);
    if (!preview.columns)
        preview.columns = min_int(terminal.ws_col, PREVIEW_MAX_SIDE);
}

static void show(struct world *world)
{
    struct picture *picture = picture_new(preview_sink(&preview), request.frame);
    struct text lines = {0};

    view_world(world, &request, picture);
    picture_finish(picture);
    preview_finish(&preview, &lines);
    if (world_find(world, "seed")) {
        text_add(&lines, "seed ");
        text_add_escaped(&lines, world_find(world, "seed"));
        text_add(&lines, "\n");
    }
    output_write(lines.bytes, lines.length);
    text_free(&lines);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    request.frame.no_legend = true;
    preview.few_colours = few_colours;
    fit_to_terminal();
    return stream_each_world(stream, show);
}
