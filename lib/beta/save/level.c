#include "beta/save/level.h"

#include <stdio.h>
#include <string.h>

#include "beta/save/carried.h"
#include "beta/save/folder.h"
#include "core/memory.h"
#include "formats/compress.h"
#include "formats/nbt.h"

enum {
    VERSION_OF_REGIONS = 19132,
    COMPRESSION_LEVEL = 6,
};

static void put_spawn(struct text *nbt, struct spot spawn)
{
    nbt_put_integer(nbt, NBT_INT, "SpawnX", spawn.x);
    nbt_put_integer(nbt, NBT_INT, "SpawnY", spawn.y);
    nbt_put_integer(nbt, NBT_INT, "SpawnZ", spawn.z);
}

static void encode_new(const struct level *level, const char *name, struct text *nbt)
{
    nbt_begin_compound(nbt, "");
    nbt_begin_compound(nbt, "Data");
    nbt_put_integer(nbt, NBT_LONG, "RandomSeed", level->seed);
    put_spawn(nbt, level->spawn);
    nbt_put_integer(nbt, NBT_INT, "version", VERSION_OF_REGIONS);
    nbt_put_string(nbt, "LevelName", name);
    nbt_put_integer(nbt, NBT_LONG, "Time", 0);
    nbt_put_integer(nbt, NBT_LONG, "LastPlayed", 0);
    nbt_put_integer(nbt, NBT_LONG, "SizeOnDisk", 0);
    nbt_put_integer(nbt, NBT_BYTE, "raining", 0);
    nbt_put_integer(nbt, NBT_BYTE, "thundering", 0);
    nbt_put_integer(nbt, NBT_INT, "rainTime", 0);
    nbt_put_integer(nbt, NBT_INT, "thunderTime", 0);
    nbt_end(nbt);
    nbt_end(nbt);
}

static void encode_again(const struct level *level, const char *name, struct text *nbt)
{
    struct nbt_document document;
    struct text changes = {0};

    nbt_put_integer(&changes, NBT_LONG, "RandomSeed", level->seed);
    put_spawn(&changes, level->spawn);
    if (name)
        nbt_put_string(&changes, "LevelName", name);
    nbt_copy_document(nbt, nbt_open(&document, level->nbt.bytes, level->nbt.length), "Data",
                      &changes);
    text_free(&changes);
}

void level_encode(const struct level *level, const char *name, struct text *file)
{
    struct text nbt = {0};

    if (level->nbt.length > 0)
        encode_again(level, name, &nbt);
    else
        encode_new(level, name ? name : "", &nbt);
    compress_bytes(nbt.bytes, nbt.length, WRAP_GZIP, COMPRESSION_LEVEL, file);
    text_free(&nbt);
}

static void set_edition(struct level *level, enum edition edition, const char *game)
{
    level->edition = edition;
    snprintf(level->game, sizeof level->game, "%s", game);
}

/* Only the files' format has a number, so the tags that later games added tell them apart. */
static void find_edition(struct nbt_compound data, struct level *level)
{
    int version = (int)nbt_get_integer(data, NBT_INT, "version");
    char release[32];

    nbt_get_word(nbt_get_compound(data, "Version"), "Name", release, sizeof release);
    if (nbt_has(data, "DataVersion")) {
        level->edition = EDITION_ANVIL;
        snprintf(level->game, sizeof level->game, "Minecraft %s",
                 *release ? release : "1.9 or later");
    } else if (version < VERSION_OF_REGIONS) {
        set_edition(level, EDITION_EARLIER, "a game older than Beta 1.3");
    } else if (nbt_has(data, "GameType") || nbt_has(data, "MapFeatures")) {
        set_edition(level, EDITION_LATER, "Beta 1.8 or later");
    } else if (version > VERSION_OF_REGIONS) {
        level->edition = EDITION_RELABELLED;
        snprintf(level->game, sizeof level->game, "a later game (version %d)", version);
    } else {
        set_edition(level, EDITION_BETA, "Beta 1.7.3");
    }
}

bool level_decode(const void *nbt, size_t size, struct level *level, struct problem *problem)
{
    struct nbt_document document;
    struct nbt_compound data = nbt_get_compound(nbt_open(&document, nbt, size), "Data");

    find_edition(data, level);
    if (!nbt_has(data, "RandomSeed") && level->edition != EDITION_ANVIL)
        nbt_complain(&document, "it has no RandomSeed");
    level->seed = nbt_get_integer(data, NBT_LONG, "RandomSeed");
    level->spawn.x = (int)nbt_get_integer(data, NBT_INT, "SpawnX");
    level->spawn.y = (int)nbt_get_integer(data, NBT_INT, "SpawnY");
    level->spawn.z = (int)nbt_get_integer(data, NBT_INT, "SpawnZ");
    if (*document.problem)
        return problem_say(problem, "%s", document.problem);
    text_add_bytes(&level->nbt, nbt, size);
    return true;
}

/* If it is there but at fault, this says why. */
static bool read_file(const char *folder, const char *name, struct level *level,
                      struct problem *problem)
{
    struct save_file file;
    struct problem cause;
    struct text nbt = {0};

    if (!save_file_open(&file, folder, name))
        return false;
    if (file.size > LEVEL_MAX_BYTES)
        fail("%s has more than the %d bytes that are allowed", file.path, LEVEL_MAX_BYTES);

    void *bytes = mem_alloc_unset(file.size, 1);
    save_file_read(&file, 0, bytes, file.size);
    const char *fault =
        file.size ? expand_bytes(bytes, file.size, LEVEL_MAX_BYTES, &nbt) : "it is empty";
    if (!fault && !level_decode(nbt.bytes, nbt.length, level, &cause))
        fault = cause.text;
    if (fault)
        problem_say(problem, "%s is not a sound Beta level: %s", file.path, fault);
    text_free(&nbt);
    mem_free(bytes);
    save_file_close(&file);
    return !fault;
}

/* A game that converts a save leaves the old region files beside the new, and never reads them. */
static void check_edition(const char *folder, struct level *level)
{
    if ((level->edition == EDITION_LATER || level->edition == EDITION_RELABELLED) &&
        save_has_anvil_files(folder))
        set_edition(level, EDITION_ANVIL, "Minecraft 1.2 or later");
    if (level->edition == EDITION_ANVIL)
        fail("%s is from %s, a newer game that keeps its chunks in Anvil (.mca) files; use a copy "
             "of the world from before it was converted",
             folder, level->game);
    if (level->edition == EDITION_EARLIER)
        fail("%s is from %s; open it once in Beta 1.7.3, which converts it", folder, level->game);
}

bool level_read(const char *folder, struct level *level)
{
    static bool has_warned;
    struct problem newer = {""}, older = {""};

    if (!read_file(folder, "level.dat", level, &newer) &&
        !read_file(folder, "level.dat_old", level, &older)) {
        if (*newer.text || *older.text)
            fail("%s; restore it from a backup", *newer.text ? newer.text : older.text);
        return false;
    }
    check_edition(folder, level);
    if (*newer.text && !has_warned)
        notice("%s; using level.dat_old, as the game would", newer.text);
    has_warned = has_warned || *newer.text;
    return true;
}

void level_carry(const struct level *level, struct tile *tail)
{
    struct text plain = {0};

    encode_new(level, "", &plain);
    if (plain.length != level->nbt.length ||
        memcmp(plain.bytes, level->nbt.bytes, plain.length) != 0)
        carried_add(tail, CARRIED_LEVEL, level->nbt.bytes, level->nbt.length);
    text_free(&plain);
}

bool level_take_carried(const struct tile *tail, struct level *level)
{
    struct problem problem;
    size_t size;
    const uint8_t *nbt = carried_find(tail, CARRIED_LEVEL, &size);

    if (nbt && !level_decode(nbt, size, level, &problem))
        fail("the record " CARRIED_LEVEL " is damaged: %s", problem.text);
    return nbt;
}
