#include "render/png_sink.h"

#include "core/memory.h"
#include "formats/raster/png_write.h"

struct sink {
    struct png_writer *writer;
};

static void begin(void *context, struct size pixels)
{
    struct sink *sink = context;

    sink->writer = png_writer_open(
        NULL, &(struct png_samples){
                  .width = pixels.width, .height = pixels.depth, .type = TYPE_U8, .channels = 3});
}

static void add_row(void *context, const struct colour *pixels)
{
    const struct sink *sink = context;

    png_writer_add_row(sink->writer, pixels);
}

static void finish(void *context)
{
    struct sink *sink = context;

    png_writer_close(sink->writer);
    mem_free(sink);
}

struct picture_sink png_sink(void)
{
    return (struct picture_sink){begin, add_row, finish, mem_alloc(1, sizeof(struct sink))};
}
