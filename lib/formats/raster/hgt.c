#include "formats/raster/hgt.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "core/fail.h"
#include "core/memory.h"
#include "formats/raster/bare.h"
#include "formats/raster/signature.h"

#define METRES_PER_DEGREE 111195.0

enum {
    VOID_SAMPLE = -32768,
    MAX_SIDE = 3601,
};

/* Three arc seconds, one, and one by two as used near the poles. */
static const struct size sizes[] = {{1201, 1201}, {3601, 3601}, {1801, 3601}};

/* A letter of `signs`, the positive one first, then exactly `digits` digits. */
static bool parse_angle(const char *text, const char signs[2], size_t digits, int *angle)
{
    int sign = toupper((unsigned char)text[0]);

    if ((sign != signs[0] && sign != signs[1]) || strspn(text + 1, "0123456789") != digits)
        return false;
    *angle = (int)strtol(text + 1, NULL, 10) * (sign == signs[0] ? 1 : -1);
    return true;
}

bool hgt_parse_name(const char *path, struct hgt_corner *corner)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;

    return parse_angle(name, "NS", 2, &corner->latitude) &&
           parse_angle(name + 3, "EW", 3, &corner->longitude) && corner->latitude >= -90 &&
           corner->latitude < 90 && corner->longitude >= -180 && corner->longitude < 180;
}

/* Samples lie on the tile's edges, so its cells reach half their size beyond them. */
static void place(struct layer *layer, const struct hgt_corner *corner)
{
    struct about *about = &layer->about;
    double degree = corner ? 1 : METRES_PER_DEGREE;

    about->cell_x = degree / (layer->width - 1);
    about->cell_z = degree / (layer->depth - 1);
    if (corner) {
        about->in_degrees = about->has_origin = true;
        about->west = corner->longitude - about->cell_x / 2;
        about->north = corner->latitude + 1 + about->cell_z / 2;
    }
}

void hgt_read(FILE *file, const char *name, const struct hgt_corner *corner, struct layer *layer)
{
    size_t most = sizeof(int16_t) * MAX_SIDE * MAX_SIDE;

    *layer = (struct layer){.name = "height",
                            .type = TYPE_I16,
                            .samples = mem_alloc_unset(most, 1),
                            .about = {.has_nodata = true, .nodata = VOID_SAMPLE}};
    size_t length = bare_read_and_measure(file, name, layer->samples, most);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        layer->width = sizes[i].width;
        layer->depth = sizes[i].depth;
        if (length == layer_bytes(layer)) {
            bare_swap(layer->samples, layer_cells(layer), sizeof(int16_t));
            place(layer, corner);
            return;
        }
    }
    signature_refuse_known(name, layer->samples, length < most ? length : most);
    fail("%s has %s%zu bytes, but an SRTM tile has 2884802, 12970802 or 25934402; %s", name,
         length == SIZE_MAX ? "over " : "", length == SIZE_MAX ? most : length,
         "unpack it if it is zipped, or use from-raw");
}
