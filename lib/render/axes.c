#include "render/axes.h"

#include "core/file.h"
#include "core/text.h"

static void ignore_size(void *context, struct size pixels)
{
    (void)context;
    (void)pixels;
}

static void ignore_row(void *context, const struct colour *pixels)
{
    (void)context;
    (void)pixels;
}

struct picture_sink axes_sink(void)
{
    return (struct picture_sink){.begin = ignore_size, .row = ignore_row};
}

void axes_write(const struct picture *picture)
{
    struct rulers rulers = picture_rulers(picture);
    struct text table = {0};

    text_add(&table, "axis\tfirst\tcount\tfrom-x\tfrom-y\tto-x\tto-y\n");
    for (const struct ruler *edge = rulers.edges; edge < rulers.edges + RULER_EDGES; edge++)
        text_format(&table, "%c\t%d\t%d\t%g\t%g\t%g\t%g\n", edge->axis, edge->first, edge->count,
                    edge->from.x, edge->from.y, edge->to.x, edge->to.y);
    output_write(table.bytes, table.length);
    text_free(&table);
}
