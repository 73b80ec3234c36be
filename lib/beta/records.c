#include "beta/records.h"

#include <math.h>

static const char *const mob_names[] = {
    "Skeleton", "Zombie",  "Spider", "Pig", "Creeper", "Slime", "Ghast", "PigZombie",
    "Giant",    "Monster", "Sheep",  "Cow", "Chicken", "Squid", "Wolf",
};

static const struct column dungeon_columns[] = {
    COLUMN(struct dungeon_row, x),
    COLUMN(struct dungeon_row, y),
    COLUMN(struct dungeon_row, z),
    CLASS_COLUMN(struct dungeon_row, mob, mob_names),
};

static const struct column chest_columns[] = {
    COLUMN(struct chest_row, x),      COLUMN(struct chest_row, y),
    COLUMN(struct chest_row, z),      COLUMN(struct chest_row, slot),
    COLUMN(struct chest_row, item),   COLUMN(struct chest_row, count),
    COLUMN(struct chest_row, damage),
};

const struct classes mob_classes = CLASSES(mob_names);
const struct layout dungeon_layout = LAYOUT(struct dungeon_row, dungeon_columns);
const struct layout chest_layout = LAYOUT(struct chest_row, chest_columns);

double spawner_distance(const struct dungeon_row *a, const struct dungeon_row *b)
{
    double x = (double)a->x - b->x, y = (double)a->y - b->y, z = (double)a->z - b->z;

    return sqrt(x * x + y * y + z * z);
}
