/* The one way out for a picture. Its rows are scaled, marked, framed with coordinates and followed
 * by its legend, a few at a time, so that it need never be held whole. */
#ifndef RENDER_PICTURE_H
#define RENDER_PICTURE_H

#include "render/rulers.h"
#include "render/scaler.h"

enum {
    PICTURE_MAX_SIDE = 1 << 16,
    PICTURE_HELD_ROWS = 13, /* a mark may reach back into this many that have been added */
};

/* Where a picture's rows go, top first. */
struct picture_sink {
    void (*begin)(void *context, struct size pixels);
    void (*row)(void *context, const struct colour *pixels);
    void (*finish)(void *context); /* may be NULL */
    void *context;
};

/* What the user wants round it. */
struct picture_frame {
    bool no_legend, coordinates;
};

struct picture *picture_new(struct picture_sink sink, struct picture_frame frame);

/* Fails if a picture this large cannot be written or, if `held_whole`, kept in one image. The sides
 * are reals so that an absurd scale is refused here. */
struct size picture_size(double width, double height, bool held_whole);

struct picture_plan {
    struct size pixels; /* from picture_size; the frame comes on top */
    struct size cells;  /* of the rows to be added, if those are not pixels already */
    enum scaling scaling;
    struct rulers rulers;
    struct image legend; /* as wide as the pixels, or {0}; the picture takes it over */
};

void picture_begin(struct picture *picture, const struct picture_plan *plan);
void picture_add_rows(struct picture *picture, const struct colour *cells, int rows);

/* picture_begin and all the rows, for an image that is held whole. Frees the image. */
void picture_put(struct picture *picture, struct image *image, struct rulers rulers,
                 struct image legend);

/* For a sink that treats the legend apart, or needs to know where the cells lie. */
const struct picture_plan *picture_plan_of(const struct picture *picture);

/* For marks, once the picture has begun. */
struct overlay *picture_overlay(struct picture *picture);
struct area picture_pixels_of(const struct picture *picture, struct area cells);
struct ruler_point picture_middle_of(const struct picture *picture, struct place cell);

/* In pixels from the corner of the whole picture, frame included. */
struct rulers picture_rulers(const struct picture *picture);

/* Only this makes the picture whole. Frees the picture. */
void picture_finish(struct picture *picture);

#endif
