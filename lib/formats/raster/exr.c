#include "formats/raster/exr.h"

#include <stdint.h>
#include <string.h>

enum {
    EXR_MAGIC = 20000630,
    EXR_VERSION = 2,
    PIXEL_FLOAT = 2,
};

static void add_attribute(struct text *out, const char *name, const char *type, const void *value,
                          uint32_t size)
{
    text_add_bytes(out, name, strlen(name) + 1);
    text_add_bytes(out, type, strlen(type) + 1);
    text_add_bytes(out, &size, sizeof size);
    text_add_bytes(out, value, size);
}

static void add_header(struct text *out, struct size size)
{
    /* A name; then as 32-bit words its type, flags and sampling in x and y; then the list's end. */
    static const uint8_t channels[] = {'R', 0, PIXEL_FLOAT, 0, 0, 0, 0, 0, 0, 0,
                                       1,   0, 0,           0, 1, 0, 0, 0, 0};
    static const uint32_t signature[] = {EXR_MAGIC, EXR_VERSION};
    static const uint8_t uncompressed = 0, top_first = 0, end = 0;
    static const float one = 1, centre[2] = {0, 0};
    const int32_t window[] = {0, 0, size.width - 1, size.depth - 1};

    text_add_bytes(out, signature, sizeof signature);
    add_attribute(out, "channels", "chlist", channels, sizeof channels);
    add_attribute(out, "compression", "compression", &uncompressed, sizeof uncompressed);
    add_attribute(out, "dataWindow", "box2i", window, sizeof window);
    add_attribute(out, "displayWindow", "box2i", window, sizeof window);
    add_attribute(out, "lineOrder", "lineOrder", &top_first, sizeof top_first);
    add_attribute(out, "pixelAspectRatio", "float", &one, sizeof one);
    add_attribute(out, "screenWindowCenter", "v2f", centre, sizeof centre);
    add_attribute(out, "screenWindowWidth", "float", &one, sizeof one);
    text_add_bytes(out, &end, sizeof end);
}

void exr_write(struct text *out, const void *samples, struct size size)
{
    size_t start = out->length, row_bytes = (size_t)size.width * sizeof(float);
    uint32_t row_head[] = {0, (uint32_t)row_bytes};

    add_header(out, size);
    uint64_t offset = out->length - start + (size_t)size.depth * sizeof offset;
    for (int y = 0; y < size.depth; y++, offset += sizeof row_head + row_bytes)
        text_add_bytes(out, &offset, sizeof offset);
    for (int y = 0; y < size.depth; y++) {
        row_head[0] = (uint32_t)y;
        text_add_bytes(out, row_head, sizeof row_head);
        text_add_bytes(out, (const char *)samples + (size_t)y * row_bytes, row_bytes);
    }
}
