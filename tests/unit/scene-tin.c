/* The simplified ground, on rough maps of awkward sizes, with and without holes. */
#include <stdlib.h>

#include "check.h"
#include "core/memory.h"
#include "core/random.h"
#include "scene/tin.h"

struct survey {
    const struct tin *tin;
    uint8_t *is_corner;
    long triangles, doubled_area;
    bool corners_known;
};

static struct heightmap make_map(struct size size, bool has_holes)
{
    struct heightmap map = {mem_alloc((size_t)size.width * size.depth, sizeof(float)),
                            size.width,
                            size.depth,
                            1,
                            1,
                            HEIGHTMAP_NO_SEA,
                            has_holes};
    struct random random = random_named("1", "tin");

    for (int z = 0; z < size.depth; z++)
        for (int x = 0; x < size.width; x++) {
            uint32_t luck = random_below(&random, 2000);
            double hill = 9 * portable_sin(x / 31.0) * portable_cos(z / 17.0) + (luck == 0 ? 3 : 0);
            bool is_hole = has_holes && (luck == 1 || (x > 40 && x < 90 && z > 9 && z < 50));
            map.heights[z * size.width + x] = is_hole ? NAN : (float)hill;
        }
    return map;
}

/* Twice the area, and positive if the corners are anticlockwise from above. */
static int turning(struct place a, struct place b, struct place c)
{
    return (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
}

static int index_of(const struct survey *survey, struct place at)
{
    return at.z * survey->tin->map->width + at.x;
}

/* A crack is a corner of one triangle in the middle of another's side. */
static void check_sample(const struct survey *survey, struct tin_triangle t, struct place at)
{
    const float *heights = survey->tin->map->heights;
    double a = turning(at, t.b, t.c), b = turning(t.a, at, t.c), c = turning(t.a, t.b, at);

    if (a < 0 || b < 0 || c < 0)
        return;
    double height = (a * heights[index_of(survey, t.a)] + b * heights[index_of(survey, t.b)] +
                     c * heights[index_of(survey, t.c)]) /
                    (a + b + c);
    CHECK(fabs(height - heights[index_of(survey, at)]) <= survey->tin->error + 1e-5);
    CHECK(survey->is_corner[index_of(survey, at)] == ((a == 0) + (b == 0) + (c == 0) == 2));
    if (!survey->tin->map->has_holes)
        CHECK(fabs(tin_height(survey->tin, at.x, at.z) - height) < 1e-4);
}

static void visit(void *context, struct tin_triangle t)
{
    struct survey *survey = context;
    int reach = max_int(abs(t.a.x - t.b.x), abs(t.a.z - t.b.z));

    if (!survey->corners_known) {
        survey->is_corner[index_of(survey, t.a)] = survey->is_corner[index_of(survey, t.b)] = true;
        survey->is_corner[index_of(survey, t.c)] = true;
        survey->triangles++;
        survey->doubled_area += turning(t.a, t.b, t.c);
        CHECK(turning(t.a, t.b, t.c) > 0);
        return;
    }
    for (int z = t.c.z - reach; z <= t.c.z + reach; z++)
        for (int x = t.c.x - reach; x <= t.c.x + reach; x++)
            check_sample(survey, t, (struct place){x, z});
}

static struct survey survey_map(struct size size, bool has_holes, float error)
{
    struct heightmap map = make_map(size, has_holes);
    struct tin tin = tin_build(&map, error);
    struct survey survey = {&tin, .is_corner = mem_alloc(heightmap_cells(&map), 1)};

    for (int pass = 0; pass < 2; pass++, survey.corners_known = true)
        for (int i = 0; i < tin.tiles.width * tin.tiles.depth; i++)
            tin_visit(&tin, (struct place){i % tin.tiles.width, i / tin.tiles.width}, visit,
                      &survey);
    mem_free(survey.is_corner);
    tin_free(&tin);
    mem_free(map.heights);
    return (struct survey){.triangles = survey.triangles, .doubled_area = survey.doubled_area};
}

static void the_ground_is_whole_and_within_the_error_and_has_no_crack(void)
{
    const struct size sizes[] = {{2, 2}, {3, 300}, {65, 65}, {257, 257}, {258, 100}, {530, 270}};
    const float errors[] = {0, 0.25F, 4};

    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        for (size_t k = 0; k < COUNT_OF(errors); k++)
            CHECK(survey_map(sizes[i], false, errors[k]).doubled_area ==
                  2L * (sizes[i].width - 1) * (sizes[i].depth - 1));
}

static void holes_take_the_same_ground_whatever_the_error(void)
{
    struct size size = {300, 70};
    long area = survey_map(size, true, 0).doubled_area;

    CHECK(area > 0 && area < 2L * 299 * 69);
    CHECK(survey_map(size, true, 4).doubled_area == area);
}

static void a_larger_error_takes_fewer_triangles(void)
{
    struct size size = {257, 257};

    CHECK(survey_map(size, false, 0.25F).triangles < 2 * 256 * 256 / 8);
    CHECK(survey_map(size, false, 100).triangles == 2);
}

int main(void)
{
    RUN(the_ground_is_whole_and_within_the_error_and_has_no_crack);
    RUN(holes_take_the_same_ground_whatever_the_error);
    RUN(a_larger_error_takes_fewer_triangles);
    return check_finish();
}
