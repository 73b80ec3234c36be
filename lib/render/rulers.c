#include "render/rulers.h"

#include <math.h>

#include "core/number.h"
#include "render/font.h"
#include "render/legend.h"

/* In heights of a line of text. */
#define TICK_LENGTH 0.35
#define FIGURE_GAP 0.55 /* from the edge */
#define FIGURE_SPACING 2.2

enum {
    MAX_SMALL_CELL_PIXELS = 8, /* any larger has its tick in its middle, and not where it begins */
    THICK_TICK_TEXT_PIXELS = 34,
};

struct rulers rulers_round(struct area cells, struct ruler_point corner, struct ruler_point size)
{
    struct ruler_point right = {corner.x + size.x, corner.y}, below = {corner.x, corner.y + size.y};

    return (struct rulers){.edges = {{corner, right, {0, -1}, cells.x, cells.width, .axis = 'x'},
                                     {corner, below, {-1, 0}, cells.z, cells.depth, .axis = 'z'}}};
}

struct rulers rulers_at_scale(struct area cells, double across, double down)
{
    return rulers_round(cells, (struct ruler_point){0, 0},
                        (struct ruler_point){cells.width * across, cells.depth * down});
}

struct pen {
    struct overlay *overlay;
    int size;
    struct colour ink;
};

static double cell_pixels(const struct ruler *ruler)
{
    double across = ruler->to.x - ruler->from.x, down = ruler->to.y - ruler->from.y;

    return sqrt(across * across + down * down) / ruler->count;
}

static struct ruler_point point_at(const struct ruler *ruler, double cells, double pixels_out)
{
    double share = cells / ruler->count;

    pixels_out += ruler->clearance;
    return (struct ruler_point){
        ruler->from.x + (ruler->to.x - ruler->from.x) * share + ruler->outward.x * pixels_out,
        ruler->from.y + (ruler->to.y - ruler->from.y) * share + ruler->outward.y * pixels_out};
}

static int widest_figure(const struct ruler *ruler, int size)
{
    return max_int(font_width(size, format_integer(ruler->first).text),
                   font_width(size, format_integer(ruler->first + ruler->count - 1).text));
}

/* How far a box of text reaches in the direction of a unit vector, from side to side. */
static double breadth(int width, int size, double x, double y)
{
    return fabs(x) * width + fabs(y) * size;
}

/* The text lies wholly beyond `pixels_out` from the edge. */
static void write_beside(const struct pen *pen, const struct ruler *ruler, double cells,
                         double pixels_out, const char *text)
{
    int width = font_width(pen->size, text);
    double half = breadth(width, pen->size, ruler->outward.x, ruler->outward.y) / 2;
    struct ruler_point middle = point_at(ruler, cells, pixels_out + half);
    struct place corner = {(int)rint(middle.x - width / 2.0),
                           (int)rint(middle.y - pen->size / 2.0)};

    overlay_label(pen->overlay, corner, pen->size, text, pen->ink);
}

static void draw_tick(const struct pen *pen, const struct ruler *ruler, double cells)
{
    int thickness = 1 + pen->size / THICK_TICK_TEXT_PIXELS;
    struct ruler_point from = point_at(ruler, cells, thickness);
    struct ruler_point to = point_at(ruler, cells, TICK_LENGTH * pen->size);

    /* Through the middles of pixels, so that it is sharp. */
    overlay_stroke(pen->overlay,
                   (struct stroke){(float)floor(from.x) + 0.5F, (float)floor(from.y) + 0.5F,
                                   (float)floor(to.x) + 0.5F, (float)floor(to.y) + 0.5F,
                                   (float)thickness},
                   pen->ink);
}

/* One step serves both edges, so that the figures mark out squares. */
static int choose_step(const struct rulers *rulers, int size)
{
    double least = 1;
    int power = 1;

    for (const struct ruler *ruler = rulers->edges; ruler < rulers->edges + RULER_EDGES; ruler++) {
        double room = breadth(widest_figure(ruler, size), size, ruler->outward.y, ruler->outward.x);
        least =
            fmax(least, fmin((room + FIGURE_SPACING * size) / cell_pixels(ruler), ruler->count));
    }
    while (power < least)
        power *= 2;
    return rulers->in_powers_of_two ? power : (int)legend_round_step(least);
}

static void draw_ruler(const struct pen *pen, const struct ruler *ruler, int step)
{
    double into_cell = cell_pixels(ruler) > MAX_SMALL_CELL_PIXELS ? 0.5 : 0;
    double gap = FIGURE_GAP * pen->size;
    int64_t first_marked = (int64_t)ceil_div(ruler->first, step) * step - ruler->first;

    /* An edge too short to meet a round figure tells where it starts. */
    for (int64_t cell = first_marked < ruler->count ? first_marked : 0; cell < ruler->count;
         cell += step) {
        draw_tick(pen, ruler, (double)cell + into_cell);
        write_beside(pen, ruler, (double)cell + into_cell, gap,
                     format_integer(ruler->first + cell).text);
    }
    write_beside(pen, ruler, ruler->count / 2.0,
                 1.5 * gap + breadth(widest_figure(ruler, pen->size), pen->size, ruler->outward.x,
                                     ruler->outward.y),
                 (char[]){ruler->axis, '\0'});
}

void rulers_draw(const struct rulers *rulers, int text_size, struct colour ink,
                 struct overlay *overlay)
{
    int step = choose_step(rulers, text_size);

    for (int i = 0; i < RULER_EDGES; i++)
        draw_ruler(&(struct pen){overlay, text_size, ink}, &rulers->edges[i], step);
}
