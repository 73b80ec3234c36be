#include "expr/term.h"

#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"

enum { PIECE_CELLS = 256 * RUN_CELLS };

#define NOISE_SCALE 0.36 /* takes fractal_sample's values to within about 1 of 0 */

_Static_assert((int)RUN_CELLS <= (int)FRACTAL_RUN, "a run of noise is one call");

/* Up to RUN_CELLS cells, by their numbers in a layer of that shape. */
struct run {
    struct cells cells;
    size_t first;
    int count;
};

/* ---- One run ---- */

/* Along an axis, `length` places from `origin` on, each for `repeats` cells in turn. */
struct stride {
    int origin, length, repeats;
};

static struct stride stride_of(struct cells cells, enum axis axis)
{
    struct area area = cells.area;
    int height = max_int(cells.height, 1);

    if (axis == AXIS_X)
        return (struct stride){area.x, area.width, cells.height ? height * area.depth : 1};
    if (axis == AXIS_Z)
        return (struct stride){area.z, area.depth, cells.height ? height : area.width};
    return (struct stride){0, height, 1};
}

static void fill_places(const struct run *run, enum axis axis, double *places)
{
    struct stride stride = stride_of(run->cells, axis);
    int rise = stride.repeats == 1;

    for (int done = 0, count; done < run->count; done += count) {
        int cell = (int)run->first + done, place = cell / stride.repeats % stride.length;
        count = min_int(run->count - done,
                        rise ? stride.length - place : stride.repeats - cell % stride.repeats);
        for (int i = 0; i < count; i++)
            places[done + i] = stride.origin + place + rise * i;
    }
}

static inline double layer_cell(const struct layer *layer, int x, int z)
{
    size_t index = (size_t)z * (size_t)layer->width + (size_t)x;

    return layer->type == TYPE_F32 ? ((const float *)layer->samples)[index]
                                   : layer_get(layer, index);
}

/* Where one of the two is missing, the other stands for both. */
static double mix_known(double a, double b, double share)
{
    return share == 0 || isnan(b) ? a : isnan(a) ? b : expr_mix(a, b, share);
}

double term_layer_at(const struct layer *layer, double x, double z)
{
    if (isunordered(x, z))
        return NAN;
    x = expr_clamp(x, 0, layer->width - 1);
    z = expr_clamp(z, 0, layer->depth - 1);

    int west = (int)x, north = (int)z, east = west + (x > west), south = north + (z > north);
    double nearest =
        layer_cell(layer, x - west < 0.5 ? west : east, z - north < 0.5 ? north : south);
    if (layer->about.classes.count > 0 || isnan(nearest) || (east == west && south == north))
        return nearest;
    return mix_known(
        mix_known(layer_cell(layer, west, north), layer_cell(layer, east, north), x - west),
        mix_known(layer_cell(layer, west, south), layer_cell(layer, east, south), x - west),
        z - north);
}

static void look_up(const struct term *term, const double *xs, const double *zs, int count,
                    double *values)
{
    for (int i = 0; i < count; i++)
        values[i] = term_layer_at(term->layer, xs[i] - term->corner.x, zs[i] - term->corner.z);
}

bool term_layer_covers(const struct term *term, struct cells cells)
{
    return term->corner.x == cells.area.x && term->corner.z == cells.area.z &&
           term->layer->width == cells.area.width && term->layer->depth == cells.area.depth &&
           term->layer->height == cells.height;
}

static void sample_noise(const struct fractal *noise, const double *xs, const double *zs, int count,
                         double *values)
{
    struct fractal_points points = {.count = count};
    float samples[FRACTAL_RUN];

    for (int i = 0; i < count; i++) {
        points.x[i] = (float)xs[i];
        points.z[i] = (float)zs[i];
    }
    fractal_sample(noise, &points, samples);
    for (int i = 0; i < count; i++)
        values[i] = expr_clamp(NOISE_SCALE * samples[i], -1, 1);
}

/* How many runs' room `evaluate` needs. */
static int runs_needed(const struct term *term)
{
    int runs = 3; /* its own values, and two for the cells' places */

    for (int i = 0; i < EXPR_MAX_OPERANDS && term->operands[i]; i++)
        runs = max_int(runs, 1 + i + runs_needed(term->operands[i]));
    return runs;
}

/* The values go to the first run of `values`; the runs after it take those of the operands. */
static void evaluate(const struct term *term, const struct run *run, double *values)
{
    double *a = values + RUN_CELLS, *b = a + RUN_CELLS, *c = b + RUN_CELLS;

    for (int i = 0; i < EXPR_MAX_OPERANDS && term->operands[i]; i++)
        evaluate(term->operands[i], run, a + i * RUN_CELLS);
    switch (term->kind) {
    case TERM_NUMBER:
        SIMD_PICK_LOOPS(run_repeat)(term->value.real, run->count, values);
        break;
    case TERM_OPERATION:
        SIMD_PICK_LOOPS(run_operate)(term->operation, a, b, c, run->count, values);
        break;
    case TERM_PLACE:
        fill_places(run, term->axis, values);
        break;
    case TERM_LAYER:
        if (term_layer_covers(term, run->cells)) {
            SIMD_PICK_LOOPS(run_load)(term->layer, run->first, run->count, values);
            break;
        }
        fill_places(run, AXIS_X, a);
        fill_places(run, AXIS_Z, b);
        look_up(term, a, b, run->count, values);
        break;
    case TERM_AT:
        look_up(term, a, b, run->count, values);
        break;
    case TERM_COLUMN:
        for (int i = 0; i < run->count; i++)
            values[i] = table_get(term->table, run->first + i, term->column);
        break;
    case TERM_NOISE:
        fill_places(run, AXIS_X, a);
        fill_places(run, AXIS_Z, b);
        sample_noise(&term->noise, a, b, run->count, values);
        break;
    }
}

/* ---- Every run ---- */

struct sweep {
    const struct term *term;
    struct cells cells;
    void (*take)(const struct sweep *sweep, int piece, const struct run *run, const double *values);
    void *target;
    void *results; /* one for each piece */
};

static size_t count_cells(struct cells cells)
{
    if (cells.table)
        return cells.table->row_count;
    return (size_t)cells.area.width * (size_t)cells.area.depth * (size_t)max_int(cells.height, 1);
}

static int count_pieces(struct cells cells)
{
    return (int)((count_cells(cells) + PIECE_CELLS - 1) / PIECE_CELLS);
}

static void sweep_piece(void *context, int piece, int worker)
{
    const struct sweep *sweep = context;
    struct run run = {sweep->cells, (size_t)piece * PIECE_CELLS, 0};
    size_t rest = count_cells(run.cells) - run.first;
    double *values = mem_alloc_unset(runs_needed(sweep->term), RUN_CELLS * sizeof *values);

    (void)worker;
    for (int left = rest < PIECE_CELLS ? (int)rest : PIECE_CELLS; left > 0; left -= run.count) {
        run.count = min_int(left, RUN_CELLS);
        evaluate(sweep->term, &run, values);
        sweep->take(sweep, piece, &run, values);
        run.first += run.count;
    }
    mem_free(values);
}

static void run_sweep(struct sweep sweep)
{
    parallel_for(count_pieces(sweep.cells), sweep_piece, &sweep);
}

static void take_values(const struct sweep *sweep, int piece, const struct run *run,
                        const double *values)
{
    (void)piece;
    memcpy((double *)sweep->target + run->first, values, run->count * sizeof *values);
}

void term_fill(const struct term *term, struct cells cells, double *values)
{
    run_sweep((struct sweep){term, cells, take_values, values, NULL});
}

static void take_tally(const struct sweep *sweep, int piece, const struct run *run,
                       const double *values)
{
    SIMD_PICK_LOOPS(run_tally)((struct tally *)sweep->results + piece, values, run->count);
}

/* The commonest question, count(LAYER == CLASS) or its opposite, is answered from the bytes as they
 * are. Returns false for any other. */
static bool count_class(const struct term *term, struct cells cells, struct tally *tally)
{
    if (tally->kind != TALLY_COUNT || term->kind != TERM_OPERATION ||
        (term->operation != EXPR_EQUAL && term->operation != EXPR_UNEQUAL))
        return false;

    const struct term *left = term->operands[0], *right = term->operands[1];
    if (left->kind != TERM_LAYER || left->layer->type != TYPE_U8 || left->layer->about.has_nodata ||
        !term_layer_covers(left, cells) || right->kind != TERM_NUMBER || !right->value.is_whole ||
        right->value.whole != (uint8_t)right->value.whole)
        return false;

    size_t all = count_cells(cells);
    size_t equal =
        SIMD_PICK_LOOPS(count_bytes)(left->layer->samples, all, (uint8_t)right->value.whole);
    tally_add(tally, (double)(term->operation == EXPR_EQUAL ? equal : all - equal), 0);
    return true;
}

void term_tally(const struct term *term, struct cells cells, struct tally *tally)
{
    if (count_class(term, cells, tally))
        return;

    int count = count_pieces(cells);
    struct tally *pieces = mem_alloc(count, sizeof *pieces);

    for (int i = 0; i < count; i++)
        pieces[i].kind = tally->kind;
    run_sweep((struct sweep){term, cells, take_tally, NULL, pieces});
    for (int i = 0; i < count; i++)
        tally_add(tally, pieces[i].cells, pieces[i].total);
    mem_free(pieces);
}

static void take_reals(const struct sweep *sweep, int piece, const struct run *run,
                       const double *values)
{
    (void)piece;
    SIMD_PICK_LOOPS(run_store_reals)(sweep->target, run->first, run->count, values);
}

static bool fits(const struct layer *layer, double whole)
{
    struct classes classes = layer->about.classes;

    if (whole < type_facts[layer->type].low || whole > type_facts[layer->type].high)
        return false;
    return classes.count == 0 || (layer->about.has_nodata && whole == layer->about.nodata) ||
           (whole >= 0 && whole < classes.count);
}

static void take_integers(const struct sweep *sweep, int piece, const struct run *run,
                          const double *values)
{
    struct layer *layer = sweep->target;
    struct misfit *misfit = (struct misfit *)sweep->results + piece;
    double wholes[RUN_CELLS];

    SIMD_PICK_LOOPS(run_operate)(EXPR_ROUND, values, NULL, NULL, run->count, wholes);
    for (int i = 0; i < run->count && !misfit->is_found; i++) {
        size_t index = run->first + i;
        if (isnan(wholes[i])) {
            if (layer->about.has_nodata)
                sample_put(layer->samples, layer->type, index, layer->about.nodata);
        } else if (fits(layer, wholes[i])) {
            sample_put(layer->samples, layer->type, index, wholes[i]);
        } else {
            struct area area = run->cells.area;
            struct place place = {area.x + (int)index % area.width,
                                  area.z + (int)index / area.width};
            *misfit = (struct misfit){true, place, values[i]};
        }
    }
}

struct misfit term_store(const struct term *term, struct layer *layer, struct place corner)
{
    struct cells cells = {.area = {corner.x, corner.z, layer->width, layer->depth}};
    int count = count_pieces(cells);
    struct misfit first = {0}, *pieces = mem_alloc(count, sizeof *pieces);

    run_sweep((struct sweep){
        term, cells, type_facts[layer->type].is_real ? take_reals : take_integers, layer, pieces});
    for (int i = 0; i < count && !first.is_found; i++)
        first = pieces[i];
    mem_free(pieces);
    return first;
}
