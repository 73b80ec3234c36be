#include "beta/save/level.h"

#include "beta/save/folder.h"
#include "core/memory.h"
#include "formats/compress.h"
#include "formats/nbt.h"

enum {
    VERSION_OF_REGIONS = 19132,
    COMPRESSION_LEVEL = 6,
};

void level_encode(const struct level *level, const char *name, struct text *file)
{
    struct text nbt = {0};

    nbt_begin_compound(&nbt, "");
    nbt_begin_compound(&nbt, "Data");
    nbt_put_integer(&nbt, NBT_LONG, "RandomSeed", level->seed);
    nbt_put_integer(&nbt, NBT_INT, "SpawnX", level->spawn.x);
    nbt_put_integer(&nbt, NBT_INT, "SpawnY", level->spawn.y);
    nbt_put_integer(&nbt, NBT_INT, "SpawnZ", level->spawn.z);
    nbt_put_integer(&nbt, NBT_INT, "version", VERSION_OF_REGIONS);
    nbt_put_string(&nbt, "LevelName", name);
    nbt_put_integer(&nbt, NBT_LONG, "Time", 0);
    nbt_put_integer(&nbt, NBT_LONG, "LastPlayed", 0);
    nbt_put_integer(&nbt, NBT_LONG, "SizeOnDisk", 0);
    nbt_put_integer(&nbt, NBT_BYTE, "raining", 0);
    nbt_put_integer(&nbt, NBT_BYTE, "thundering", 0);
    nbt_put_integer(&nbt, NBT_INT, "rainTime", 0);
    nbt_put_integer(&nbt, NBT_INT, "thunderTime", 0);
    nbt_end(&nbt);
    nbt_end(&nbt);
    compress_bytes(nbt.bytes, nbt.length, WRAP_GZIP, COMPRESSION_LEVEL, file);
    text_free(&nbt);
}

static void decode_data(struct nbt_compound data, struct level *level)
{
    int version = (int)nbt_get_integer(data, NBT_INT, "version");

    if (!nbt_has(data, NBT_LONG, "RandomSeed"))
        nbt_complain(data.document, "it has no RandomSeed");
    if (version != VERSION_OF_REGIONS)
        nbt_complain(data.document, "it is from %s game, with version %d and not %d",
                     version < VERSION_OF_REGIONS ? "an older" : "a newer", version,
                     VERSION_OF_REGIONS);
    level->seed = nbt_get_integer(data, NBT_LONG, "RandomSeed");
    level->spawn.x = (int)nbt_get_integer(data, NBT_INT, "SpawnX");
    level->spawn.y = (int)nbt_get_integer(data, NBT_INT, "SpawnY");
    level->spawn.z = (int)nbt_get_integer(data, NBT_INT, "SpawnZ");
}

bool level_decode(const void *file, size_t size, struct level *level, struct text *problem)
{
    struct text nbt = {0};
    struct nbt_document document = {0};
    const char *fault = expand_bytes(file, size, LEVEL_MAX_BYTES, &nbt);

    if (fault)
        nbt_complain(&document, "%s", fault);
    else
        decode_data(nbt_get_compound(nbt_open(&document, nbt.bytes, nbt.length), "Data"), level);
    text_free(&nbt);
    text_add(problem, document.problem);
    return !*document.problem;
}

static bool read_file(const char *folder, const char *name, struct level *level)
{
    struct save_file file;
    struct text problem = {0};

    if (!save_file_open(&file, folder, name))
        return false;
    if (file.size > LEVEL_MAX_BYTES)
        fail("%s has more than the %d bytes that are allowed", file.path, LEVEL_MAX_BYTES);

    void *bytes = mem_alloc_unset(file.size, 1);
    save_file_read(&file, 0, bytes, file.size);
    if (!level_decode(bytes, file.size, level, &problem))
        fail("%s is not a sound Beta level: %s", file.path, problem.bytes);
    text_free(&problem);
    mem_free(bytes);
    save_file_close(&file);
    return true;
}

bool level_read(const char *folder, struct level *level)
{
    return read_file(folder, "level.dat", level) || read_file(folder, "level.dat_old", level);
}
