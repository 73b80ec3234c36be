/* The numbers to type into each engine's importer. */
#include "export/engine_parts.h"

#define UNITY_MAX_SIDE_M 100000
#define UNITY_MAX_HEIGHT_M 10000
#define TERRAIN3D_MIN_SPACING_M 0.25
#define TERRAIN3D_MAX_SPACING_M 100

enum { UNREAL_SPAN_AT_SCALE_1_CM = 512 };

static void add_unity(struct text *readme, const struct engine_plan *plan, const char *file)
{
    int quads = (plan->grid.x.count - 1) / plan->tiles;
    double width = quads * plan->spacing_x, depth = quads * plan->spacing_z;
    double height = plan->range.high - plan->range.low;

    text_format(readme,
                "  In a Terrain's settings, choose Import Raw.\n"
                "  File                   %s\n"
                "  Depth                  Bit 16\n"
                "  Resolution             %d\n"
                "  Byte Order             Windows\n"
                "  Flip Vertically        off\n"
                "  Terrain Size           X %.9g, Y %.9g, Z %.9g\n"
                "  Transform Position     X 0, Y %.9g, Z 0\n"
                "  X runs east and Z north, from the south-west corner.\n",
                file, quads + 1, width, height, depth, plan->range.low);
    if (plan->tiles > 1)
        text_format(
            readme,
            "  Each of the %d x %d tiles is a Terrain of that size. Every image comes in tiles,\n"
            "  and the one ending _I_K belongs at X %.9g times I, Z %.9g times K.\n",
            plan->tiles, plan->tiles, width, depth);
    if (fmax(width, depth) > UNITY_MAX_SIDE_M)
        notice("Unity takes a terrain of at most %d m a side, and this is %.9g; give more --tiles",
               UNITY_MAX_SIDE_M, fmax(width, depth));
    if (height > UNITY_MAX_HEIGHT_M)
        notice("Unity takes a terrain of at most %d m in height, and this is %.9g; give a --range",
               UNITY_MAX_HEIGHT_M, height);
}

static void add_unreal(struct text *readme, const struct engine_plan *plan, const char *file)
{
    const struct engine_landscape *landscape = plan->landscape;
    int quads = landscape->section_quads * landscape->sections;
    int width = (plan->grid.x.count - 1) / plan->tiles,
        depth = (plan->grid.z.count - 1) / plan->tiles;

    text_format(readme,
                "  In Landscape mode, choose Import from File.\n"
                "  Heightmap File         %s\n"
                "  Overall Resolution     %d x %d\n"
                "  Section Size           %dx%d Quads\n"
                "  Sections Per Component %dx%d\n"
                "  Number of Components   %d x %d\n"
                "  Scale                  X %.9g, Y %.9g, Z %.9g\n"
                "  Then give the Landscape actor this\n"
                "  Location               X 0, Y 0, Z %.9g\n"
                "  X runs east and Y south, from the north-west corner.\n",
                file, width + 1, depth + 1, landscape->section_quads, landscape->section_quads,
                landscape->sections, landscape->sections, width / quads, depth / quads,
                plan->spacing_x * CM_PER_M, plan->spacing_z * CM_PER_M,
                (plan->range.high - plan->range.low) * CM_PER_M / UNREAL_SPAN_AT_SCALE_1_CM,
                (plan->range.low + plan->range.high) / 2 * CM_PER_M);
    if (plan->tiles > 1)
        text_format(
            readme,
            "  Those are the numbers of each of the %d x %d tiles. Every image comes in tiles,\n"
            "  and the one ending _xI_yK belongs at X %.9g times I, Y %.9g times K.\n",
            plan->tiles, plan->tiles, width * plan->spacing_x * CM_PER_M,
            depth * plan->spacing_z * CM_PER_M);
}

static void add_terrain3d(struct text *readme, const struct engine_plan *plan, const char *file)
{
    text_format(readme,
                "  Open Terrain3D's importer scene.\n"
                "  Height File Name       %s\n"
                "  R16 Size               %d x %d\n"
                "  R16 Range              %.9g to %.9g\n"
                "  Import Position        0, 0\n"
                "  Region Size            %d\n"
                "  Vertex Spacing         %.9g\n"
                "  Color File Name        colour.png, if you want its tint\n"
                "  X runs east and Z south, from the north-west corner.\n"
                "  The map is the first %d x %d samples; its edges go on to fill whole regions.\n"
                "  Set the Vertex Spacing again on the Terrain3D node of the game's scene.\n",
                file, plan->grid.x.count, plan->grid.z.count, plan->range.low, plan->range.high,
                plan->region_side, plan->spacing_x, plan->map_samples.width,
                plan->map_samples.depth);
    if (plan->spacing_x < TERRAIN3D_MIN_SPACING_M || plan->spacing_x > TERRAIN3D_MAX_SPACING_M)
        notice("Terrain3D takes a vertex spacing of %g to %d m, and this is %.9g; give other "
               "--samples",
               TERRAIN3D_MIN_SPACING_M, TERRAIN3D_MAX_SPACING_M, plan->spacing_x);
}

void engine_add_settings(struct engine_job *job, const char *file_name)
{
    static void (*const adders[])(struct text *, const struct engine_plan *, const char *) = {
        [ENGINE_UNITY] = add_unity,
        [ENGINE_UNREAL] = add_unreal,
        [ENGINE_TERRAIN3D] = add_terrain3d,
    };

    text_add(&job->readme, "\nHeights\n");
    adders[job->plan.engine](&job->readme, &job->plan, file_name);
}
