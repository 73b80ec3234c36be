#include "render/beta/plan.h"

#include "beta/terrain/scout.h"
#include "core/memory.h"
#include "render/beta/guides.h"

/* The sun stands in the north-west, from where the rows have come. */
#define SHADOW_FALL_BLOCKS 1.1F /* for each diagonal step */
#define SHADOW_DARKNESS 0.2F
#define SHADOW_SOFTNESS_BLOCKS 3.0F
#define SLOPE_CONTRAST 0.26F
#define SLOPE_HALF_BLOCKS 3.5F /* the step that gets half of that contrast */

#define HILL_CONTRAST 0.26F
#define HILL_HALF_BLOCKS 7.0F
#define HILL_MEMORY 0.88F /* the share of the approach that each step keeps */

struct trace {
    float height;
    float shadow;   /* the level up to which the column is in shade */
    float approach; /* the mean height of the columns that lead up to it */
};

struct sheet {
    int width, ceiling;
    struct plan_cell *band; /* one row of chunks */
    struct trace *north, *here;
    struct colour *row;
    bool has_north;

    struct scout *scout; /* for the sea of a world that has no blocks yet; or NULL */
    uint8_t grown[CHUNK_BLOCKS];
};

/* From -1 to 1, and half way there at `half`. */
static float saturate(float value, float half)
{
    return value / (half + max_float(value, -value));
}

/* Single steps and whole hillsides are lit separately, so that both can be seen. */
static float light_on(struct trace *here, struct trace west, struct trace north,
                      struct trace north_west)
{
    float step = 2 * here->height - west.height - north.height;
    float cast = north_west.shadow - SHADOW_FALL_BLOCKS;

    here->shadow = max_float(here->height, cast);
    here->approach = mix_float(here->height, (west.approach + north.approach) / 2, HILL_MEMORY);
    return SLOPE_CONTRAST * saturate(step, SLOPE_HALF_BLOCKS) +
           HILL_CONTRAST * saturate(here->height - here->approach, HILL_HALF_BLOCKS) -
           SHADOW_DARKNESS * smoothstep(0, SHADOW_SOFTNESS_BLOCKS, cast - here->height);
}

static void shade_row(struct sheet *sheet, const struct plan_cell *cells)
{
    struct trace *here = sheet->here, *north = sheet->north;

    for (int x = 0; x < sheet->width; x++) {
        struct trace level = {cells[x].height, cells[x].height, cells[x].height};
        here[x] = level;
        sheet->row[x] = cells[x].colour;
        if (cells[x].relief > 0) {
            float light =
                light_on(&here[x], x > 0 ? here[x - 1] : level, sheet->has_north ? north[x] : level,
                         sheet->has_north && x > 0 ? north[x - 1] : level);
            sheet->row[x] = colour_shade(cells[x].colour, 1 + light * cells[x].relief);
        }
    }
    sheet->here = north;
    sheet->north = here;
    sheet->has_north = true;
}

static struct contents blocks_to_show(const struct beta_scene *scene, const struct beta_plan *plan,
                                      const struct tile *tile, struct sheet *sheet)
{
    static const uint8_t no_data[CHUNK_BLOCKS];
    struct place place = beta_tile_place(tile);

    if (plan->of_biomes && !scene->request->sea)
        return (struct contents){0};
    if (!plan->of_biomes || beta_tile_is_missing(tile) || tile_find_layer(tile, "blocks"))
        return contents_of(tile);
    if (!sheet->scout)
        sheet->scout = scout_new(scene->seed, scene->dimension);
    scout_grow_uncarved(sheet->scout, place, sheet->grown);
    return (struct contents){tile->area, sheet->grown, no_data};
}

static void draw_guides(const struct beta_scene *scene, struct area part)
{
    struct area cells = {part.x - scene->area.x, part.z - scene->area.z, part.width, part.depth};

    guides_draw_slime(scene, (struct place){part.x, part.z}, cells);
    guides_draw_border(scene, part.x, cells, true);
    guides_draw_border(scene, part.z, cells, false);
}

static void look_at_chunk(const struct beta_scene *scene, const struct beta_plan *plan,
                          const struct tile *tile, struct sheet *sheet)
{
    const struct plan_cell missing = {.colour = scene->paints.colours[PAINT_BACKGROUND]};
    struct area part = area_overlap(tile->area, scene->area);
    struct contents chunk = blocks_to_show(scene, plan, tile, sheet);
    const uint8_t *biomes =
        plan->of_biomes && !beta_tile_is_missing(tile) ? contents_biomes(tile) : NULL;

    for (int x = part.x; x < part.x + part.width; x++)
        for (int z = part.z; z < part.z + part.depth; z++) {
            int east = x - tile->area.x, south = z - tile->area.z;
            struct plan_column column = {.ceiling = sheet->ceiling};
            if (biomes)
                column.biome = biomes[chunk_map_index(east, south)];
            if (chunk.blocks) {
                column.blocks = chunk.blocks + chunk_index(east, 0, south);
                column.data = chunk.data + chunk_index(east, 0, south);
            }
            sheet->band[(size_t)(z - part.z) * sheet->width + (x - scene->area.x)] =
                biomes || chunk.blocks ? plan->look(scene, column) : missing;
        }
}

static bool locate(const struct beta_scene *scene, struct spot block, struct place *cell)
{
    *cell = (struct place){block.x - scene->area.x, block.z - scene->area.z};
    return true;
}

void plan_draw(struct beta_scene *scene, const struct beta_plan *plan)
{
    struct size cells = {scene->area.width, scene->area.depth};
    double scale = scene_scale(scene, cells);
    struct size pixels = scene_pixels(cells, scale);
    struct rulers rulers = rulers_round(scene->area, (struct ruler_point){0, 0},
                                        (struct ruler_point){pixels.width, pixels.depth});
    struct image legend = plan->legend ? plan->legend(scene, pixels.width) : (struct image){0};
    struct sheet sheet = {
        .width = cells.width,
        .ceiling = scene_ceiling(scene, CHUNK_HEIGHT - 1),
        .band = mem_alloc((size_t)cells.width * CHUNK_SIDE, sizeof *sheet.band),
        .north = mem_alloc((size_t)cells.width, sizeof *sheet.north),
        .here = mem_alloc((size_t)cells.width, sizeof *sheet.here),
        .row = mem_alloc((size_t)cells.width, sizeof *sheet.row),
    };

    scene->locate = locate;
    scene->is_dark = plan->is_dark;
    scene_begin(scene, cells, scale, rulers, legend);
    for (struct tile *tile; (tile = scene_next_chunk(scene)); tile_free(tile)) {
        struct area part = area_overlap(tile->area, scene->area);
        look_at_chunk(scene, plan, tile, &sheet);
        draw_guides(scene, part);
        if (part.x + part.width < scene->area.x + scene->area.width)
            continue;
        for (int z = 0; z < part.depth; z++) {
            shade_row(&sheet, sheet.band + (size_t)z * sheet.width);
            picture_add_rows(scene->picture, sheet.row, 1);
        }
    }
    if (sheet.scout)
        scout_free(sheet.scout);
    mem_free(sheet.band);
    mem_free(sheet.north);
    mem_free(sheet.here);
    mem_free(sheet.row);
}
