#include "beta/save/reader.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <string.h>

#include "beta/save/folder.h"
#include "beta/save/saved_chunk.h"
#include "beta/stream/tiles.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"

struct run {
    const struct save_reader *reader;
    struct region_file region;
    struct place first;
    struct tile **tiles;
    struct text problems[REGION_SIDE];
};

static void widen_to_region(const struct save_reader *reader, struct place place, struct place *low,
                            struct place *high)
{
    struct region_file region;

    region_file_open(&region, reader->regions_folder, place);
    if (region.is_cut && !reader->skip_damaged)
        fail("%s, for the chunks from %d,%d, is cut short within its header; --skip-damaged leaves "
             "it out",
             region.file.path, place.x * REGION_SIDE, place.z * REGION_SIDE);
    for (int slot = 0; slot < REGION_SLOTS; slot++) {
        if (!region_entry_is_used(region_get_entry(region.header, slot)))
            continue;
        int x = place.x * REGION_SIDE + slot % REGION_SIDE;
        int z = place.z * REGION_SIDE + slot / REGION_SIDE;
        *low = (struct place){min_int(low->x, x), min_int(low->z, z)};
        *high = (struct place){max_int(high->x, x), max_int(high->z, z)};
    }
    if (region.is_cut)
        notice("left out %s, which is cut short within its header", region.file.path);
    save_file_close(&region.file);
}

struct area save_reader_bounds(const struct save_reader *reader)
{
    struct place low = {INT_MAX, INT_MAX}, high = {INT_MIN, INT_MIN}, region;
    DIR *folder = opendir(reader->regions_folder);

    if (!folder && errno != ENOENT)
        fail_errno("cannot open %s", reader->regions_folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (region_name_parse(entry->d_name, &region))
            widen_to_region(reader, region, &low, &high);
    if (folder)
        closedir(folder);
    if (low.x > high.x)
        return (struct area){0};
    return (struct area){low.x, low.z, high.x - low.x + 1, high.z - low.z + 1};
}

static void add_biomes(struct tile *tile, const struct beta_climate *climate)
{
    struct chunk_climate found;

    beta_tile_climate(tile, climate, &found);
    memcpy(tile_add_layer(tile, "biome", TYPE_U8, CHUNK_SIDE, CHUNK_SIDE, 0)->samples, found.biome,
           sizeof found.biome);
}

static void read_chunk(void *context, int index, int worker)
{
    struct run *run = context;
    const struct save_reader *reader = run->reader;
    int slot = region_slot(run->first) + index;
    struct region_entry entry = region_get_entry(run->region.header, slot);
    struct tile *tile = run->tiles[index];
    struct text *problem = &run->problems[index];
    struct text nbt = {0};

    (void)worker;
    if (run->region.is_cut)
        text_add(problem, "the file is cut short within its header");
    if (!region_entry_is_used(entry))
        return;

    const char *fault = region_file_unpack(&run->region, slot, &nbt);
    if (fault) {
        text_add(problem, fault);
    } else if (saved_chunk_decode(nbt.bytes, nbt.length, &reader->style, tile, problem)) {
        saved_chunk_carry_time(tile, entry.time);
        if (reader->climate)
            add_biomes(tile, reader->climate);
    }
    text_free(&nbt);
}

int save_reader_run(const struct save_reader *reader, struct place first, int count,
                    struct tile *tiles[REGION_SIDE])
{
    struct run run = {.reader = reader, .first = first, .tiles = tiles};

    count = min_int(count, REGION_SIDE - region_slot(first) % REGION_SIDE);
    for (int i = 0; i < count; i++)
        tiles[i] = tile_new(chunk_area((struct area){first.x + i, first.z, 1, 1}), false);
    region_file_open(&run.region, reader->regions_folder, region_of(first));
    if (run.region.file.size > 0)
        parallel_for(count, read_chunk, &run);

    for (int i = 0; i < count; i++) {
        const char *problem = text_string(&run.problems[i]);
        if (*problem && !reader->skip_damaged)
            fail("chunk %d,%d in %s is damaged: %s; --skip-damaged leaves it out", first.x + i,
                 first.z, run.region.file.path, problem);
        if (*problem)
            notice("left out chunk %d,%d in %s, which is damaged: %s", first.x + i, first.z,
                   run.region.file.path, problem);
        text_free(&run.problems[i]);
    }
    save_file_close(&run.region.file);
    return count;
}
