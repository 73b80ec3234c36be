#include "expr/calc.h"

#include <ctype.h>

#include "core/memory.h"
#include "core/names.h"
#include "expr/functions.h"
#include "expr/sheet.h"
#include "expr/shelf.h"
#include "grid/patch.h"

/* The work on one world. */
struct job {
    struct calc *calc;
    struct world *world;
    bool *in_tiles;     /* for each assignment; otherwise it is for the map */
    struct text inputs; /* the layers of the window's first tile that those mention */
    struct shelf shelf;
};

/* Among several assignments, a column alone does not say which. */
static bool blame_assignment(struct calc *calc, int index)
{
    struct problem cause = calc->problem;

    if (index > 0 || calc->count > 1)
        problem_say(&calc->problem, "assignment %d, %s", index + 1, cause.text);
    return false;
}

bool calc_add(struct calc *calc, const char *text)
{
    struct assignment assignment;
    struct name target = {0};

    if (!assignment_parse(&assignment, text, &calc->arena, &calc->problem))
        return blame_assignment(calc, calc->count);
    calc->assignments = mem_grow(calc->assignments, calc->count + 1, sizeof assignment);
    calc->assignments[calc->count++] = assignment;

    const char *typed = assignment.target->name;
    for (int i = 0; typed[i]; i++)
        target.text[i] = (char)(typed[i] == '_' ? '-' : tolower(typed[i]));
    names_add(&calc->targets, target.text);
    return true;
}

void calc_set_other(struct calc *calc, struct world *world)
{
    struct tile *sheet = calc->other_sheet = tile_new(world->window, false);

    sheet_add_tables(sheet, world->map);
    for (struct tile *tile; (tile = world_read_tile(world)); tile_free(tile)) {
        for (int i = 0; i < tile->layer_count; i++)
            if (sheet_takes(tile, tile->layers[i]))
                sheet_add_layer(sheet, tile, tile->layers[i]);
        sheet_add_tables(sheet, tile);
    }
    sheet_add_tables(sheet, world->tail);
    calc->other = (struct scope){.world = world, .tile = sheet};
}

enum use calc_use(const struct calc *calc, const char *name)
{
    enum use use = USE_PASS;

    for (int i = 0; i < calc->count; i++) {
        if (scope_find_mention(calc->assignments[i].target, name))
            return USE_CHANGE;
        if (scope_find_mention(calc->assignments[i].value, name))
            use = USE_READ;
    }
    return use;
}

/* Applies the map's assignments to the map, or the tiles' to a tile or a sheet. */
static bool apply_all(const struct job *job, struct tile *tile)
{
    struct calc *calc = job->calc;
    bool is_map = tile == job->world->map;
    struct scope scope = {job->world, is_map ? NULL : tile,
                          calc->other.world ? &calc->other : NULL};
    int index = 0;

    calc->binder.scope = &scope;
    calc->binder.problem = &calc->problem;
    while (index < calc->count &&
           (job->in_tiles[index] == is_map ||
            assignment_apply(&calc->assignments[index], &calc->binder, tile)))
        index++;
    calc->binder.scope = NULL;
    return index == calc->count || blame_assignment(calc, index);
}

/* ---- Tiles ---- */

/* An assignment is for the tiles if it mentions one of their layers, or if the map has none. */
static void sort_assignments(struct job *job, const struct tile *first)
{
    const struct calc *calc = job->calc;
    bool map_is_bare = !scope_grid(&(struct scope){.world = job->world}).name[0];

    for (int i = 0; i < calc->count; i++) {
        const struct assignment *assignment = &calc->assignments[i];
        job->in_tiles[i] = map_is_bare;
        for (int layer = 0; layer < first->layer_count; layer++)
            if (assignment_mentions(assignment, first->layers[layer]->name)) {
                job->in_tiles[i] = true;
                names_add(&job->inputs, first->layers[layer]->name);
            }
        for (int earlier = 0; earlier < i; earlier++)
            if (job->in_tiles[earlier] &&
                assignment_mentions(assignment, calc->assignments[earlier].target->name))
                job->in_tiles[i] = true;
    }
}

/* The map's new layers are gone once a tile is written, so tiles that may need them must wait. */
static bool needs_sheet(const struct job *job)
{
    bool follows_map = false;

    for (int i = 0; i < job->calc->count; i++) {
        if (job->in_tiles[i] &&
            (follows_map || !functions_are_local(job->calc->assignments[i].value)))
            return true;
        follows_map |= !job->in_tiles[i];
    }
    return false;
}

static bool gets_values(const struct job *job, const struct tile *tile)
{
    const char *inputs = job->inputs.bytes;

    for (struct name input; tile->halo && names_next(&inputs, &input);)
        if (!tile_find_layer(tile, input.text))
            return false;
    return true;
}

/* What an assignment for the tiles has made in this tile or sheet; NULL for one of the map's. */
static const struct layer *result_of(const struct job *job, int index, const struct tile *tile)
{
    const char *target = job->calc->assignments[index].target->name;

    return job->in_tiles[index] ? scope_tile_layer(tile, target) : NULL;
}

static void describe_results(const struct job *job, const struct tile *tile)
{
    for (int i = 0; i < job->calc->count; i++) {
        const struct layer *result = result_of(job, i, tile);
        if (result)
            world_describe(job->world, result->name, &result->about);
    }
}

static bool pass_tile(const struct job *job, struct tile *tile)
{
    if (gets_values(job, tile) && !apply_all(job, tile)) {
        tile_free(tile);
        return false;
    }
    world_write_tile(job->world, tile);
    return true;
}

/* The window's first tile, which is the last on the shelf, shows what the results are like. */
static bool work_tile_by_tile(struct job *job)
{
    int first = job->shelf.count - 1;

    if (!apply_all(job, job->shelf.tiles[first]))
        return false;
    describe_results(job, job->shelf.tiles[first]);
    for (int i = 0; i < first; i++)
        if (!pass_tile(job, shelf_take(&job->shelf, i)))
            return false;
    world_write_tile(job->world, shelf_take(&job->shelf, first));
    for (struct tile *tile; (tile = world_read_tile(job->world));)
        if (!pass_tile(job, tile))
            return false;
    return true;
}

static bool check_inputs(const struct job *job, const struct tile *first)
{
    struct calc *calc = job->calc;

    for (int i = 0; i < calc->count; i++)
        for (int layer = 0; layer < first->layer_count; layer++) {
            const char *name = first->layers[layer]->name;
            const struct expr *mention = scope_find_mention(calc->assignments[i].target, name);
            mention = mention ? mention : scope_find_mention(calc->assignments[i].value, name);
            if (mention && !sheet_check(first, first->layers[layer], mention, &calc->problem))
                return blame_assignment(calc, i);
        }
    return true;
}

/* Reads the rest of the tiles onto the shelf. */
static struct tile *gather_sheet(struct job *job)
{
    struct shelf *shelf = &job->shelf;
    struct area bounds = job->world->window;

    for (struct tile *tile; (tile = world_read_tile(job->world));)
        shelf_add(shelf, tile);
    for (int i = 0; i < shelf->count; i++)
        bounds = patch_bounds(bounds, shelf->tiles[i]->area);

    struct tile *sheet = tile_new(bounds, false);
    sheet_add_tables(sheet, job->world->map);
    for (int i = 0; i < shelf->count; i++) {
        const struct tile *tile = shelf->tiles[i];
        for (int layer = 0; layer < tile->layer_count; layer++)
            if (names_have(job->inputs.bytes, tile->layers[layer]->name))
                sheet_add_layer(sheet, tile, tile->layers[layer]);
        if (!tile->halo)
            sheet_add_tables(sheet, tile);
    }
    sheet_add_tables(sheet, job->world->tail);
    return sheet;
}

static void write_from_sheet(struct job *job, const struct tile *sheet)
{
    describe_results(job, sheet);
    for (int i = 0; i < job->shelf.count; i++) {
        struct tile *tile = shelf_take(&job->shelf, i);
        for (int index = 0; index < job->calc->count && gets_values(job, tile); index++)
            if (job->in_tiles[index])
                sheet_cut_layer(sheet, result_of(job, index, sheet), tile);
        world_write_tile(job->world, tile);
    }
}

static bool work_on_sheet(struct job *job)
{
    struct tile *sheet = gather_sheet(job);
    bool is_good = apply_all(job, sheet);

    if (is_good)
        write_from_sheet(job, sheet);
    tile_free(sheet);
    return is_good;
}

static bool work_on_tiles(struct job *job)
{
    struct tile *first;

    do {
        first = world_read_tile(job->world);
        shelf_add_whole(&job->shelf, first);
    } while (first->halo);
    sort_assignments(job, first);
    return check_inputs(job, first) && apply_all(job, job->world->map) &&
           (needs_sheet(job) ? work_on_sheet(job) : work_tile_by_tile(job));
}

bool calc_world(struct calc *calc, struct world *world)
{
    struct job job = {calc, world, mem_alloc(calc->count, sizeof(bool)), {0}, {0}};
    bool is_good = world->window.width ? work_on_tiles(&job) : apply_all(&job, world->map);

    mem_free(job.in_tiles);
    text_free(&job.inputs);
    shelf_free(&job.shelf);
    return is_good;
}
