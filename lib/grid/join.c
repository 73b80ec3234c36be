#include "grid/join.h"

#include <string.h>

#include "core/memory.h"
#include "grid/join_maps.h"
#include "grid/join_tiles.h"

struct join {
    struct stream *out;
    struct world *world; /* from the first part on */
    int part_count;
    bool in_tiles;
    struct map_join maps;
    struct tile_join tiles;
};

static const char *copy_string(struct world *world, const char *string)
{
    return string ? arena_string(&world->arena, string) : NULL;
}

/* A part's own strings do not outlast it. */
static struct about copy_about(struct world *world, struct about about)
{
    about.unit = copy_string(world, about.unit);
    about.other = copy_string(world, about.other);
    about.classes = classes_copy(about.classes, &world->arena);
    return about;
}

static void start_world(struct join *join, const struct world *part)
{
    const char *family = world_find(part, "family");

    join->world = stream_new_world(join->out, family ? family : "heightmap");
    join->in_tiles = part->window.width > 0;
    for (int i = 0; i < part->step_count; i++)
        world_add_step(join->world, part->steps[i]);
}

static void check_part(const struct join *join, const struct world *part)
{
    /* Windows that differ in one of these are of different worlds, and would meet at a cliff. */
    const char *const identity_keys[] = {"family", "seed", part->family->variant_setting, NULL};

    if (join->part_count == JOIN_MAX_PARTS)
        fail("at most %d worlds can be joined at once; join them in groups", JOIN_MAX_PARTS);
    if (join->in_tiles != (part->window.width > 0))
        fail("a world in tiles cannot be joined to one in one piece; see grid-resize");
    for (size_t i = 0; join->in_tiles && identity_keys[i]; i++) {
        const char *ours = world_find(join->world, identity_keys[i]);
        const char *theirs = world_find(part, identity_keys[i]);
        if (ours && theirs && strcmp(ours, theirs) != 0)
            fail("these are windows of different worlds: one has %s %s, and another %s",
                 identity_keys[i], ours, theirs);
    }
}

static void take_descriptions(struct world *world, const struct world *part)
{
    for (int i = 0; i < part->description_count; i++) {
        const struct description *theirs = &part->descriptions[i];
        const struct about *ours = world_about(world, theirs->name);
        /* An import names no classes, and takes those of the layer that it lies over. */
        if (ours && theirs->about.classes.count > 0 &&
            !classes_equal(ours->classes, theirs->about.classes))
            fail("layer \"%s\" has other classes in one part than in another", theirs->name);
        if (!ours) {
            struct about copy = copy_about(world, theirs->about);
            world_describe(world, theirs->name, &copy);
        }
    }
}

/* Takes all but the part's layers and tables. */
static void take_head(struct join *join, const struct world *part)
{
    if (!join->world)
        start_world(join, part);
    check_part(join, part);
    join->part_count++;
    take_descriptions(join->world, part);
    for (int i = 0; i < part->setting_count; i++)
        if (!world_find(join->world, part->settings[i].key))
            world_set(join->world, part->settings[i].key, part->settings[i].value);
}

/* Windows in several files are read side by side. Those in one must be held, each in its turn. */
static void take_file(struct join *join, const char *path, bool is_alone)
{
    struct stream *in = stream_open(path, true);

    for (struct world *part; (part = stream_next_world(in));) {
        take_head(join, part);
        if (!join->in_tiles) {
            join_maps_add(&join->maps, join->world, part);
        } else if (is_alone) {
            join_tiles_hold(&join->tiles, join->world, part);
        } else {
            join_tiles_follow(&join->tiles, join->world, part);
            return;
        }
    }
    stream_finish(in);
}

void join_files(struct stream *out, const char *const *paths, int count)
{
    struct join join = {.out = out};

    for (int i = 0; i < count; i++)
        take_file(&join, paths[i], count == 1);
    if (!join.world)
        fail("there is no world to join");
    if (join.in_tiles)
        join_tiles_finish(&join.tiles, join.world);
    else
        join_maps_finish(&join.maps, join.world);
}
