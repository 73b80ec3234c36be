/* Rivers wander from the hills. One that is short, or ends short of water, is taken back. */
#include "civ/stages.h"

#include "civ/hills.h"
#include "core/memory.h"

enum {
    MIN_LENGTH = 5,
    MOUTH_JUNGLE_REACH = 3,
    SOURCE_JUNGLE_REACH = 2,

    /* How long the blind search may go on, in all. A map of the game's size with a single hill
     * needs a quarter of this for the most attempts allowed. */
    SEARCH_TRIES = 1 << 26,
    SEARCH_TRIES_PER_SQUARE = 256,
};

struct flooded {
    int square;
    uint8_t was;
};

struct course {
    struct flooded *squares;
    int length, room;
    struct civ_step source, end; /* the end square is not part of the river */
    bool reached_coast;
};

/* The game tries random squares until it hits a hill. Returns -1 if the tries run out. */
static int search_for_hill(struct civ_map map, struct civ_dice *dice, int64_t *tries_left)
{
    struct civ_die column = civ_die(dice->rules, map.width), row = civ_die(dice->rules, map.depth);

    for (; *tries_left > 0; --*tries_left) {
        int x = civ_throw(dice, column);
        int z = civ_throw(dice, row);
        if (map.terrain[z * map.width + x] == CIV_HILLS)
            return z * map.width + x;
    }
    return -1;
}

static inline bool is_coastal(struct civ_map map, int x, int z)
{
    if (x == 0 || z == 0 || x == map.width - 1 || z == map.depth - 1)
        return true;
    const uint8_t *here = &map.terrain[z * map.width + x];
    return (here[-1] == CIV_OCEAN) | (here[1] == CIV_OCEAN) | (here[-map.width] == CIV_OCEAN) |
           (here[map.width] == CIV_OCEAN);
}

static bool stops_river(enum civ_terrain terrain)
{
    return (1 << CIV_OCEAN | 1 << CIV_RIVER | 1 << CIV_MOUNTAINS) >> terrain & 1;
}

/* A river may turn right on one step and left on the next, so it tends to zigzag. */
static int turn(struct civ_dice *dice, int heading, int length)
{
    return (heading + civ_roll(dice, 2) - (length & 1)) & (CIV_HEADINGS - 1);
}

/* Most rivers end too soon to be kept, or to meet themselves, and so need not be drawn. The dice
 * move on only if this is one. */
static bool falls_short(struct civ_map map, struct civ_dice *dice, int source)
{
    struct civ_dice trial = *dice;
    struct civ_step at = {source % map.width, source / map.width};
    int heading = civ_roll(&trial, CIV_HEADINGS);

    for (int length = 0; length < MIN_LENGTH - 1; length++) {
        bool coastal = is_coastal(map, at.x, at.z);
        heading = turn(&trial, heading, length);
        at.x += civ_headings[heading].x;
        at.z += civ_headings[heading].z;
        if (coastal | stops_river(civ_terrain_at(map, at.x, at.z))) {
            *dice = trial;
            return true;
        }
    }
    return false;
}

static void run_course(struct civ_map map, struct civ_dice *dice, int source, struct course *course)
{
    struct civ_step at = {source % map.width, source / map.width};
    int heading = civ_roll(dice, CIV_HEADINGS);
    int length = 0;
    bool coastal;

    course->source = at;
    do {
        int square = at.z * map.width + at.x;
        if (length == course->room) {
            course->room = 2 * length + MIN_LENGTH;
            course->squares = mem_grow(course->squares, course->room, sizeof *course->squares);
        }
        course->squares[length] = (struct flooded){square, map.terrain[square]};
        map.terrain[square] = CIV_RIVER;
        coastal = is_coastal(map, at.x, at.z);
        heading = turn(dice, heading, length);
        length++;
        at.x += civ_headings[heading].x;
        at.z += civ_headings[heading].z;
    } while (!coastal && !stops_river(map.terrain[at.z * map.width + at.x]));
    course->length = length;
    course->end = at;
    course->reached_coast = coastal;
}

static bool is_worth_keeping(struct civ_map map, const struct course *course)
{
    return course->length >= MIN_LENGTH &&
           (course->reached_coast ||
            civ_terrain_at(map, course->end.x, course->end.z) == CIV_RIVER);
}

static void spread_jungle(struct civ_map map, enum civ_rules rules, const struct course *course)
{
    struct civ_step centre = rules == CIV_DOS ? course->source : course->end;
    int reach = rules == CIV_DOS ? SOURCE_JUNGLE_REACH : MOUTH_JUNGLE_REACH;

    for (int dz = -reach; dz <= reach; dz++) {
        for (int dx = -reach; dx <= reach; dx++) {
            /* Of the four corners, the game takes only the south-east. */
            bool corner = dx * dx + dz * dz == 2 * reach * reach;
            if (rules == CIV_DOS && corner && (dx < 0 || dz < 0))
                continue;
            if (civ_terrain_at(map, centre.x + dx, centre.z + dz) == CIV_FOREST)
                map.terrain[(centre.z + dz) * map.width + centre.x + dx] = CIV_JUNGLE;
        }
    }
}

bool civ_rivers(struct civ_map map, struct civ_dice *dice, struct civ_river_counts limits,
                struct civ_river_counts *made)
{
    struct civ_dice own = *dice;
    struct civ_hills hills = civ_hills_list(map);
    struct course course = {0};
    int64_t tries_left = SEARCH_TRIES + (int64_t)SEARCH_TRIES_PER_SQUARE * map.width * map.depth;
    int wanted = civ_scale(map, limits.rivers), allowed = civ_scale(map, limits.attempts);

    for (*made = (struct civ_river_counts){0};
         made->rivers < wanted && made->attempts < allowed && hills.count > 0; made->attempts++) {
        int source = own.rules == CIV_DOS
                         ? search_for_hill(map, &own, &tries_left)
                         : civ_hills_nth(&hills, civ_roll_large(&own, hills.count));
        if (source < 0)
            break;
        if (falls_short(map, &own, source))
            continue;
        run_course(map, &own, source, &course);
        if (!is_worth_keeping(map, &course)) {
            for (int i = 0; i < course.length; i++)
                map.terrain[course.squares[i].square] = course.squares[i].was;
            continue;
        }
        for (int i = 0; i < course.length; i++)
            if (course.squares[i].was == CIV_HILLS)
                civ_hills_remove(&hills, course.squares[i].square);
        spread_jungle(map, own.rules, &course);
        made->rivers++;
    }
    mem_free(course.squares);
    civ_hills_free(&hills);
    *dice = own;
    return tries_left > 0;
}
