#include "render/picture.h"

#include <string.h>

#include "core/fail.h"
#include "core/memory.h"
#include "render/legend.h"

struct picture {
    struct picture_sink sink;
    struct picture_frame frame;
    struct picture_plan plan;
    struct scaler *scaler; /* or NULL */
    struct overlay overlay;

    /* All that is above the legend, in pixels from the corner of the picture proper. */
    struct area sheet;
    struct image held; /* a ring of the sheet's rows, waiting in case a mark comes to reach them */
    int rows_made, rows_sent;
};

struct picture *picture_new(struct picture_sink sink, struct picture_frame frame)
{
    struct picture *picture = mem_alloc(1, sizeof *picture);

    picture->sink = sink;
    picture->frame = frame;
    return picture;
}

struct size picture_size(double width, double height, bool held_whole)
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
    return (struct size){(int)width, (int)height};
}

static struct image held_row(const struct picture *picture, int index)
{
    const struct image *held = &picture->held;

    return (struct image){held->width, 1,
                          held->pixels + (size_t)(index % held->height) * held->width};
}

static void send_row(struct picture *picture)
{
    struct image row = held_row(picture, picture->rows_sent);
    struct place start = {picture->sheet.x, picture->sheet.z + picture->rows_sent++};

    overlay_draw(&picture->overlay, &row, start);
    picture->sink.row(picture->sink.context, row.pixels);
}

/* The next row, with blank margins. Returns the pixels between them, for the caller to fill. */
static struct colour *open_row(struct picture *picture)
{
    int left = -picture->sheet.x, right = left + picture->plan.pixels.width;

    if (picture->rows_made - picture->rows_sent == PICTURE_HELD_ROWS)
        send_row(picture);

    struct image row = held_row(picture, picture->rows_made++);
    image_fill(&row, 0, 0, left, 1, COLOUR_PAPER);
    image_fill(&row, right, 0, row.width - right, 1, COLOUR_PAPER);
    return row.pixels + left;
}

static void add_blank_rows(struct picture *picture, int count)
{
    int width = picture->plan.pixels.width;

    for (; count > 0; count--)
        image_fill(&(struct image){width, 1, open_row(picture)}, 0, 0, width, 1, COLOUR_PAPER);
}

static void add_pixel_rows(struct picture *picture, const struct colour *pixels, int count)
{
    size_t width = picture->plan.pixels.width;

    for (; count > 0; count--, pixels += width)
        memcpy(open_row(picture), pixels, width * sizeof *pixels);
}

static void send_held_rows(struct picture *picture)
{
    while (picture->rows_sent < picture->rows_made)
        send_row(picture);
}

static void add_coordinates(struct picture *picture)
{
    int text_size = legend_text_size(picture->sheet.width), border = text_size / 2;

    rulers_draw(&picture->plan.rulers, text_size, COLOUR_INK, &picture->overlay);

    struct area bounds = overlay_bounds(&picture->overlay, picture->sheet);
    picture->sheet = (struct area){bounds.x - border, bounds.z - border, bounds.width + 2 * border,
                                   bounds.depth + 2 * border};
}

void picture_begin(struct picture *picture, const struct picture_plan *plan)
{
    struct size pixels = plan->pixels, cells = plan->cells.width ? plan->cells : pixels;

    picture->plan = *plan;
    picture->plan.cells = cells;
    picture->sheet = (struct area){0, 0, pixels.width, pixels.depth};
    if (cells.width != pixels.width || cells.depth != pixels.depth)
        picture->scaler = scaler_new(cells, pixels, plan->scaling);
    if (picture->frame.no_legend)
        image_free(&picture->plan.legend);
    if (picture->frame.coordinates)
        add_coordinates(picture);
    picture->held = image_new(picture->sheet.width, PICTURE_HELD_ROWS, COLOUR_PAPER);
    picture->sink.begin(
        picture->sink.context,
        (struct size){picture->sheet.width, picture->sheet.depth + picture->plan.legend.height});
    add_blank_rows(picture, -picture->sheet.z);
}

void picture_add_rows(struct picture *picture, const struct colour *cells, int rows)
{
    if (!picture->scaler) {
        add_pixel_rows(picture, cells, rows);
        return;
    }
    for (; rows > 0; rows--, cells += picture->plan.cells.width) {
        scaler_add_row(picture->scaler, cells);
        for (const struct colour *row; (row = scaler_take_row(picture->scaler));)
            add_pixel_rows(picture, row, 1);
    }
}

void picture_put(struct picture *picture, struct image *image, struct rulers rulers,
                 struct image legend)
{
    picture_begin(picture, &(struct picture_plan){.pixels = {image->width, image->height},
                                                  .rulers = rulers,
                                                  .legend = legend});
    picture_add_rows(picture, image->pixels, image->height);
    image_free(image);
}

const struct picture_plan *picture_plan_of(const struct picture *picture)
{
    return &picture->plan;
}

struct overlay *picture_overlay(struct picture *picture)
{
    return &picture->overlay;
}

static int first_pixel_of(int cell, int cells, int pixels)
{
    return (int)(((int64_t)cell * pixels + cells - 1) / cells);
}

struct area picture_pixels_of(const struct picture *picture, struct area cells)
{
    struct size from = picture->plan.cells, to = picture->plan.pixels;
    int left = first_pixel_of(cells.x, from.width, to.width);
    int top = first_pixel_of(cells.z, from.depth, to.depth);

    return (struct area){left, top,
                         first_pixel_of(cells.x + cells.width, from.width, to.width) - left,
                         first_pixel_of(cells.z + cells.depth, from.depth, to.depth) - top};
}

struct ruler_point picture_middle_of(const struct picture *picture, struct place cell)
{
    struct size from = picture->plan.cells, to = picture->plan.pixels;

    return (struct ruler_point){(cell.x + 0.5) * to.width / from.width,
                                (cell.z + 0.5) * to.depth / from.depth};
}

static struct ruler_point on_sheet(const struct picture *picture, struct ruler_point point)
{
    return (struct ruler_point){point.x - picture->sheet.x, point.y - picture->sheet.z};
}

struct rulers picture_rulers(const struct picture *picture)
{
    struct rulers rulers = picture->plan.rulers;

    for (struct ruler *edge = rulers.edges; edge < rulers.edges + RULER_EDGES; edge++) {
        edge->from = on_sheet(picture, edge->from);
        edge->to = on_sheet(picture, edge->to);
    }
    return rulers;
}

void picture_finish(struct picture *picture)
{
    struct image *legend = &picture->plan.legend;

    add_blank_rows(picture, picture->sheet.depth - picture->rows_made);
    send_held_rows(picture);
    overlay_free(&picture->overlay); /* or a mark at the foot would run into the legend */
    add_pixel_rows(picture, legend->pixels, legend->height);
    send_held_rows(picture);
    if (picture->sink.finish)
        picture->sink.finish(picture->sink.context);
    scaler_free(picture->scaler);
    image_free(legend);
    image_free(&picture->held);
    mem_free(picture);
}
