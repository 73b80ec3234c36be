#include "targets.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "beta/block.h"
#include "beta/save/level.h"
#include "beta/save/saved_chunk.h"
#include "beta/seek/question.h"
#include "civ/pic.h"
#include "civ/text.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/stream.h"
#include "expr/calc.h"
#include "expr/where.h"
#include "formats/block_states.h"
#include "formats/raster/asc.h"
#include "formats/raster/npy.h"
#include "formats/raster/prj.h"
#include "formats/region.h"
#include "formats/sheet_table.h"
#include "formats/tsv.h"
#include "grid/summary.h"
#include "maze/preset.h"
#include "orebound/pack/pack.h"
#include "plan/recipe.h"
#include "render/palette.h"

#define INPUT "input"
#define FROM_STDIN(bytes, size) ((void)(bytes), (void)(size))

static void parse_stream(const uint8_t *bytes, size_t size)
{
    struct stream *stream = stream_open(NULL, true);
    struct text text = {0};

    FROM_STDIN(bytes, size);
    for (struct world *world; (world = stream_next_world(stream));) {
        for (int i = 0; i < world->map->table_count; i++)
            for (size_t row = 0; row < world->map->tables[i]->row_count; row++)
                tsv_add_row(&text, world->map->tables[i], row);
        summary_of_world(&text, world);
    }
}

static void parse_asc(const uint8_t *bytes, size_t size)
{
    FROM_STDIN(bytes, size);
    prj_parse(memcpy(mem_alloc(size + 1, 1), bytes, size));
    asc_read(file_open(INPUT), INPUT, NULL, &(struct layer){.name = INPUT});
}

static void parse_npy(const uint8_t *bytes, size_t size)
{
    FROM_STDIN(bytes, size);
    npy_read(file_open(INPUT), INPUT, &(struct layer){.name = INPUT});
}

static void parse_tsv(const uint8_t *bytes, size_t size)
{
    struct sheet sheet = sheet_read(file_open(INPUT), INPUT);

    FROM_STDIN(bytes, size);
    sheet_table(&sheet, INPUT, NULL);
}

static void parse_chunk(const void *nbt, size_t size)
{
    const struct chunk_style style = {.has_sky = true, .has_chest_table = true};
    struct tile *tile = tile_new((struct area){0, 0, 16, 16}, false);

    if (saved_chunk_decode(nbt, size, &style, tile, &(struct text){0}))
        saved_chunk_encode(tile, &style, &(struct text){0});
}

static void parse_region(const uint8_t *bytes, size_t size)
{
    struct text nbt = {0};

    if (size < REGION_HEADER_BYTES)
        return;
    struct region_entry entry = region_get_entry(bytes, 0);
    if (entry.offset + REGION_LENGTH_BYTES > size)
        return;
    size = region_record_size(entry, bytes + entry.offset, size);
    if (!region_unpack(bytes + entry.offset, size, &nbt))
        parse_chunk(nbt.bytes, nbt.length);
}

/* Uncompressed, since hardly any mutation of compressed bytes gets as far as the NBT. */
static void parse_nbt(const uint8_t *bytes, size_t size)
{
    struct level level = {0};

    parse_chunk(bytes, size);
    if (level_decode(bytes, size, &level, &(struct problem){0}))
        level_encode(&level, "name", &(struct text){0});
}

static void parse_civmap(const uint8_t *bytes, size_t size)
{
    civ_pic_decode(bytes, size, mem_alloc_unset(CIV_PIC_PIXELS, 1));
}

/* Without the checksum, which no mutation would pass. */
static void parse_pack(const uint8_t *bytes, size_t size)
{
    struct world world = {.map = tile_new((struct area){0}, false)};

    pack_rebuild(&world, pack_decode(bytes, size, INPUT, &world));
}

static void parse_civtext(const uint8_t *bytes, size_t size)
{
    struct civ_text text = {.lines = {file_open(INPUT), INPUT, .is_wide = true}};

    FROM_STDIN(bytes, size);
    while (civ_text_next(&text).width > 0)
        continue;
}

static void parse_recipe(const uint8_t *bytes, size_t size)
{
    static struct option_rule knobs[] = {OPTION_PLACES("place", NULL, 0, 9, ""), OPTION_END};
    struct arena arena = {0};
    struct pipeline *pipeline = pipeline_parse(&arena, "noise orebound --seed= | relief | erode");

    FROM_STDIN(bytes, size);
    for (struct stage *stage = pipeline->stages; stage < pipeline->end; stage++)
        stage->knobs = knobs; /* so that no program is run to describe itself */
    recipe_read(pipeline, file_open(INPUT), INPUT);
}

static void parse_preset(const uint8_t *bytes, size_t size)
{
    struct maze_preset preset = {0};

    maze_preset_read(&preset, bytes, size, NAN);
    maze_preset_free(&preset);
}

static void parse_palette(const uint8_t *bytes, size_t size)
{
    FROM_STDIN(bytes, size);
    palette_load(NULL, INPUT, block_classes, mem_alloc(block_classes.count, sizeof(struct colour)));
}

static void parse_states(const uint8_t *bytes, size_t size)
{
    FROM_STDIN(bytes, size);
    block_states_load(INPUT, NULL, &(struct arena){0});
}

/* A line that is a condition or an assignment, and then a stream to try it on. */
static void parse_expr(const uint8_t *bytes, size_t size)
{
    const uint8_t *end = memchr(bytes, '\n', size);
    struct text line = {0};
    struct where where = {0};
    struct calc calc = {0};
    struct expr_value value;

    text_add_bytes(&line, bytes, end ? (size_t)(end - bytes) : size);
    bool is_condition = where_parse(&where, text_string(&line));
    if (!is_condition && !calc_add(&calc, text_string(&line)))
        return;
    lseek(STDIN_FILENO, (off_t)line.length + 1, SEEK_SET);

    struct world *world = stream_only_world(stream_open(NULL, false));
    if (is_condition)
        where_evaluate(&where, world, &value);
    else if (!world->window.width) /* tiles would need a stream to go to */
        calc_world(&calc, world);
}

/* It is planned and not asked, since one seed may rightly take minutes. */
static void parse_question(const uint8_t *bytes, size_t size)
{
    struct question question = {0};
    struct text text = {0}, plan = {0};

    text_add_bytes(&text, bytes, size);
    if (question_set_condition(&question, text_string(&text), &(struct problem){0}))
        question_explain(&question, 1e9, 1, &plan);
}

const struct fuzz_target fuzz_targets[] = {
    {"stream", parse_stream},     {"asc", parse_asc},
    {"npy", parse_npy},           {"region", parse_region},
    {"nbt", parse_nbt},           {"civmap", parse_civmap},
    {"civtext", parse_civtext},   {"pack", parse_pack},
    {"recipe", parse_recipe},     {"preset", parse_preset},
    {"palette", parse_palette},   {"states", parse_states},
    {"tsv", parse_tsv},           {"expr", parse_expr},
    {"question", parse_question}, {0},
};
