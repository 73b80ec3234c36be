#include "render/beta/scene.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "beta/records.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/stream.h"
#include "render/legend.h"

enum {
    MAX_SIDE_BLOCKS = 1 << 19,
    LEGIBLE_PIXELS = 1024,
    MAX_USUAL_SCALE = 16,
};

static void read_slice(struct beta_scene *scene, const char *slice)
{
    struct area area = scene->area;
    char axis = (char)tolower((unsigned char)slice[0]);

    if (!axis || !strchr("xyz", axis) || slice[1] != '=' ||
        !parse_int(slice + 2, INT32_MIN, INT32_MAX, &scene->slice_at))
        fail_usage("--slice takes x=N, y=N or z=N, not \"%s\"", slice);

    int low = axis == 'x' ? area.x : axis == 'z' ? area.z : 0;
    int high = low - 1 + (axis == 'x' ? area.width : axis == 'z' ? area.depth : CHUNK_HEIGHT);
    if (scene->slice_at < low || scene->slice_at > high)
        fail_usage("--slice %s is outside the world, where %c is %d to %d", slice, axis, low, high);
    scene->slice_axis = axis;
}

void scene_open(struct beta_scene *scene, struct world *world, const struct view_request *request,
                struct picture *picture)
{
    *scene = (struct beta_scene){.world = world, .request = request, .picture = picture};
    scene->area = view_area(request, chunk_area(beta_window(world)));
    if (max_int(scene->area.width, scene->area.depth) > MAX_SIDE_BLOCKS)
        fail("a map may be %d blocks a side; draw a part with --at and --size", MAX_SIDE_BLOCKS);
    scene->dimension = beta_dimension(world);
    if ((request->slime || request->sea) && scene->dimension != DIMENSION_OVERWORLD)
        fail_usage("only the Overworld has %s; leave out --%s",
                   request->slime ? "slime chunks" : "a sea", request->slime ? "slime" : "sea");
    if (request->slime || request->sea)
        scene->seed = beta_seed(world);
    paints_load(&scene->paints, request->palette);
    if (request->slice)
        read_slice(scene, request->slice);
}

int scene_ceiling(const struct beta_scene *scene, int usual)
{
    if (scene->slice_axis && scene->slice_axis != 'y')
        fail_usage("this view can be cut only at a height, as in --slice y=40");
    return scene->slice_axis ? scene->slice_at : usual;
}

int scene_ground(const struct beta_scene *scene, const uint8_t *column, int ceiling)
{
    bool has_roof = scene->dimension == DIMENSION_NETHER;

    return column_ground(column, has_roof ? column_cavern(column, ceiling) : ceiling);
}

double scene_scale(const struct beta_scene *scene, struct size cells)
{
    int side = max_int(cells.width, cells.depth);

    return view_scale(scene->request, clamp_int(LEGIBLE_PIXELS / side, 1, MAX_USUAL_SCALE));
}

struct size scene_pixels(struct size cells, double scale)
{
    return picture_size(fmax(1, rint(cells.width * scale)), fmax(1, rint(cells.depth * scale)),
                        false);
}

/* The radii of a marker's discs, in pixels: dark, white, coloured and white again. */
enum { MARKER_DISCS = 4 };
static const float dot_radii[MARKER_DISCS] = {6, 5, 3.6F, 0};
static const float target_radii[MARKER_DISCS] = {10, 9, 7, 2.8F};

static void mark(struct beta_scene *scene, struct spot block, const float radii[MARKER_DISCS],
                 enum paint paint)
{
    const struct colour colours[] = {COLOUR_INK, HEX(0xFFFFFF), scene->paints.colours[paint],
                                     HEX(0xFFFFFF)};
    struct place cell;

    if (!area_holds(scene->area, block.x, block.z) || block.y < 0 || block.y >= CHUNK_HEIGHT ||
        !scene->locate(scene, block, &cell))
        return;

    struct ruler_point middle = picture_middle_of(scene->picture, cell);
    float x = (float)middle.x, y = (float)middle.y;
    for (int i = 0; i < MARKER_DISCS && radii[i] > 0; i++)
        overlay_stroke(picture_overlay(scene->picture), (struct stroke){x, y, x, y, 2 * radii[i]},
                       colours[i]);
}

void scene_begin(struct beta_scene *scene, struct size cells, double scale, struct rulers rulers,
                 struct image legend)
{
    struct size pixels = scene_pixels(cells, scale);
    bool is_slime[PAINT_COUNT] = {[PAINT_SLIME_CHUNK] = true};
    struct spot spawn;

    if (scene->request->slime)
        legend = legend_stack(legend, paints_legend(&scene->paints, is_slime, pixels.width, NULL));
    rulers.in_powers_of_two = true;
    scene->scale = scale;
    picture_begin(scene->picture,
                  &(struct picture_plan){pixels, cells, SCALING_MAP, rulers, legend});
    if (scene->request->markers && scene->dimension != DIMENSION_NETHER &&
        spot_from_setting(scene->world, "spawn", &spawn))
        mark(scene, spawn, target_radii, PAINT_SPAWN_MARKER);
}

static void mark_dungeons(struct beta_scene *scene, const struct tile *tile)
{
    size_t count;
    struct dungeon_row *rows = contents_rows(tile, "dungeons", &dungeon_layout, &count);

    for (size_t i = 0; i < count; i++)
        mark(scene, (struct spot){rows[i].x, rows[i].y, rows[i].z}, dot_radii,
             PAINT_DUNGEON_MARKER);
    mem_free(rows);
}

struct tile *scene_next_chunk(struct beta_scene *scene)
{
    for (struct tile *tile; (tile = world_read_tile(scene->world)); tile_free(tile)) {
        beta_tile_place(tile);
        if (area_overlap(tile->area, scene->area).width == 0)
            continue;
        if (scene->request->markers)
            mark_dungeons(scene, tile);
        return tile;
    }
    return NULL;
}
