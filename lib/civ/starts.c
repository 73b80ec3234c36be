#include "civ/starts.h"

#include <math.h>
#include <string.h>

#include "civ/overlays.h"
#include "civ/survey.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    ROOMY_SITES = 16, /* on a continent that a tribe can grow on */
    ROOMY_MERIT = CIV_MAX_LAND_VALUE + 1,
    BEST_MERIT = ROOMY_MERIT + CIV_MAX_LAND_VALUE,
    CITY_SPACING = 4, /* closer than this, poor land is better than a neighbour */
};

struct search {
    struct civ_map map;
    int *squares; /* best first */
    int count, roomy_count;
    uint8_t *is_near; /* to a start */
    struct place *starts;
    int found, wanted;
};

/* 0 for a square that will not do at all. Freeciv would remove a hut that is started on. */
static int merit_of(struct civ_map map, const struct civ_survey *survey, int square)
{
    if (!civ_is_surveyed_land(map, square % map.width, square / map.width) ||
        map.terrain[square] == CIV_ARCTIC || survey->overlays[square] & CIV_HUT)
        return 0;
    int id = survey->ids[square], value = survey->values[square];
    bool is_roomy =
        id < CIV_BODY_IDS && survey->census.continents.by_id[id - 1].sites >= ROOMY_SITES;
    return value == 0 ? 1 : is_roomy ? ROOMY_MERIT + value : value;
}

static void rank_squares(struct search *search, int seed)
{
    struct civ_map map = search->map;
    struct civ_survey survey = civ_survey_new(map, seed);
    int area = map.width * map.depth;

    for (int square = 0; square < area; square++)
        search->is_near[square] = (uint8_t)merit_of(map, &survey, square);
    for (int merit = BEST_MERIT; merit > 0; merit--) {
        for (int square = 0; square < area; square++)
            if (search->is_near[square] == merit)
                search->squares[search->count++] = square;
        if (merit == ROOMY_MERIT)
            search->roomy_count = search->count;
    }
    civ_survey_free(&survey);
}

/* The world wraps from east to west. */
static void mark_near(struct search *search, struct place start, int spacing)
{
    struct civ_map map = search->map;
    int reach = min_int(spacing - 1, map.width);

    for (int z = max_int(start.z - spacing + 1, 0); z < min_int(start.z + spacing, map.depth); z++)
        for (int dx = -reach; dx <= reach; dx++)
            if (dx * dx + (z - start.z) * (z - start.z) < spacing * spacing)
                search->is_near[z * map.width + (start.x + dx + map.width) % map.width] = true;
}

/* Takes starts from the first `count` squares, each pass closer to the rest than the one before. */
static void spread(struct search *search, int count, int closest)
{
    struct civ_map map = search->map;
    int spacing = max_int(2 * (int)sqrt((double)search->count / search->wanted), closest);

    for (; spacing >= closest && search->found < search->wanted; spacing -= 1 + spacing / 8) {
        memset(search->is_near, false, (size_t)map.width * map.depth);
        for (int i = 0; i < search->found; i++)
            mark_near(search, search->starts[i], spacing);
        for (int i = 0; i < count && search->found < search->wanted; i++) {
            struct place start = {search->squares[i] % map.width, search->squares[i] / map.width};
            if (search->is_near[search->squares[i]])
                continue;
            search->starts[search->found++] = start;
            mark_near(search, start, spacing);
        }
    }
}

int civ_spread_starts(struct civ_map map, int seed, int wanted, struct place *starts)
{
    if (wanted == 0)
        return 0;

    size_t area = (size_t)map.width * map.depth;
    struct search search = {map, mem_alloc(area, sizeof(int)), .is_near = mem_alloc(area, 1),
                            .starts = starts, .wanted = wanted};
    rank_squares(&search, seed);
    spread(&search, search.roomy_count, CITY_SPACING);
    spread(&search, search.count, 1);
    mem_free(search.squares);
    mem_free(search.is_near);
    return search.found;
}
