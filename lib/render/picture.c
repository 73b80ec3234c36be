#include "render/picture.h"

#include "core/fail.h"
#include "core/memory.h"

struct picture {
    struct picture_sink sink;
    struct image legend;
};

struct picture *picture_new(struct picture_sink sink)
{
    struct picture *picture = mem_alloc(1, sizeof *picture);

    picture->sink = sink;
    return picture;
}

void picture_check_size(double width, double height, bool held_whole)
{
    if (!(width >= 1 && height >= 1 && width <= PICTURE_MAX_SIDE && height <= PICTURE_MAX_SIDE))
        fail("the picture would be %.0fx%.0f pixels, but a side must be 1 to %d; change --scale or "
             "--size",
             width, height, PICTURE_MAX_SIDE);
    if (held_whole && width * height > IMAGE_MAX_PIXELS)
        fail(
            "the picture would be %.0fx%.0f pixels, past the limit of %d in all; change --scale or "
            "--size",
            width, height, IMAGE_MAX_PIXELS);
}

void picture_begin(struct picture *picture, double width, double height, struct image *legend)
{
    picture_check_size(width, height, false);
    if (legend) {
        picture->legend = *legend;
        *legend = (struct image){0};
    }
    picture->sink.begin(picture->sink.context, (int)width, (int)height + picture->legend.height);
}

void picture_add_rows(struct picture *picture, const struct colour *pixels, int rows)
{
    if (rows > 0)
        picture->sink.rows(picture->sink.context, pixels, rows);
}

void picture_put(struct picture *picture, struct image *image, struct image *legend)
{
    picture_begin(picture, image->width, image->height, legend);
    picture_add_rows(picture, image->pixels, image->height);
    image_free(image);
}

void picture_finish(struct picture *picture)
{
    picture_add_rows(picture, picture->legend.pixels, picture->legend.height);
    if (picture->sink.finish)
        picture->sink.finish(picture->sink.context);
    image_free(&picture->legend);
    mem_free(picture);
}
