/* An expression whose names have been bound to samples, and its values over many cells. These are
 * worked out a run at a time, on all threads, in pieces that do not depend on their number. */
#ifndef EXPR_TERM_H
#define EXPR_TERM_H

#include "core/geometry.h"
#include "core/table.h"
#include "expr/expr.h"
#include "expr/runs.h"
#include "terrain/fractal.h"

enum axis { AXIS_X, AXIS_Y, AXIS_Z };

enum term_kind {
    TERM_NUMBER,    /* `value` */
    TERM_OPERATION, /* `operation` on the operands */
    TERM_PLACE,     /* the cell's place along `axis` */
    TERM_LAYER,     /* `layer` at the cell, or at its own nearest */
    TERM_AT,        /* a 2D `layer` at the x and z that two operands give */
    TERM_COLUMN,    /* `column` of `table` */
    TERM_NOISE,     /* `noise` at the cell, held within 1 of 0 */
};

/* What a term has a value for: the cells of an area, or else the rows of a table. */
struct cells {
    struct area area;
    int height; /* 0 for 2D */
    const struct table *table;
};

struct term {
    enum term_kind kind;
    struct expr_value value;
    enum expr_operation operation;
    const struct term *operands[EXPR_MAX_OPERANDS];
    enum axis axis;
    const struct layer *layer;
    struct place corner; /* of the layer */
    const struct table *table;
    int column;
    struct fractal noise;

    /* For the binder. */
    struct cells cells;        /* all 0 if it would do for any */
    int dimensions;            /* 2 if it uses a cell's x and z, 3 if y too, and otherwise 0 */
    struct classes classes;    /* if its values have names */
    const struct layer *like;  /* the layer that lends it a cell size and origin, or NULL */
    const struct expr *varies; /* the first part of it that is no single number */
};

/* The value of a 2D layer at a place counted from its corner. Between cells it is interpolated, or
 * else the nearest if the layer has classes; beyond the edge it is that of the edge. */
double term_layer_at(const struct layer *layer, double x, double z);

/* Whether the samples of a TERM_LAYER are just those of these cells. */
bool term_layer_covers(const struct term *term, struct cells cells);

/* Writes the value of each cell, in the order of a layer's samples. */
void term_fill(const struct term *term, struct cells cells, double *values);

void term_tally(const struct term *term, struct cells cells, struct tally *tally);

/* A value that an integer layer cannot hold, or that is none of its classes. */
struct misfit {
    bool is_found;
    struct place place;
    double value;
};

/* Writes a 2D layer whose corner is at `corner`, and returns the first misfit. Integers are
 * rounded; a missing one becomes the layer's nodata or, if it has none, leaves the sample as it
 * was. */
struct misfit term_store(const struct term *term, struct layer *layer, struct place corner);

#endif
