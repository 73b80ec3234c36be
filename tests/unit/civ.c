#include <string.h>

#include "check.h"
#include "civ/aim.h"
#include "civ/hills.h"
#include "civ/overlays.h"
#include "civ/pic.h"
#include "civ/sieve.h"
#include "civ/stages.h"
#include "civ/survey.h"
#include "core/memory.h"
#include "core/random.h"

enum {
    MAX_AREA = 128 * 128,
    TRIALS = 200,
};

static uint8_t terrain[MAX_AREA], before[MAX_AREA];
static struct random chance = {1991};

static int any_below(int limit)
{
    return (int)random_below(&chance, (uint32_t)limit);
}

static struct civ_map any_size(void)
{
    int width = CIV_MIN_SIDE + any_below(97);

    return (struct civ_map){width, CIV_MIN_SIDE + any_below(97), terrain};
}

/* Specks of one terrain in the ocean, at any density. */
static struct civ_map speckled(enum civ_terrain land)
{
    struct civ_map map = any_size();
    int percent = any_below(101);

    for (int square = 0; square < map.width * map.depth; square++)
        terrain[square] = (uint8_t)(any_below(100) < percent ? land : CIV_OCEAN);
    return map;
}

static bool is_land(struct civ_map map, int x, int z)
{
    return civ_terrain_at(map, x, z) != CIV_OCEAN;
}

static void the_dice_are_those_of_microsoft_c(void)
{
    static const uint32_t draws[] = {6540, 10292, 2755, 5678, 32404};
    struct civ_dice dice = {.state = 1991};

    for (size_t i = 0; i < COUNT_OF(draws); i++)
        CHECK(civ_draw(&dice) == draws[i]);
    dice = (struct civ_dice){.state = 1991};
    CHECK(civ_roll_large(&dice, 1000000) == (6540 * 32768 + 10292) % 1000000 && dice.draws == 2);
}

static void a_die_and_a_leap_give_what_rolling_does(void)
{
    for (int sides = 1; sides <= CIV_MAX_SIDE; sides++) {
        struct civ_dice rolled = {sides % 2, (uint32_t)sides, 0}, thrown = rolled;
        struct civ_die die = civ_die(rolled.rules, sides);
        for (int left = any_below(TRIALS); left > 0; left--)
            CHECK(civ_throw(&thrown, die) == civ_roll(&rolled, sides));
        CHECK(civ_after(civ_leap((int)rolled.draws), (uint32_t)sides) == rolled.state);
    }
}

static void a_mask_has_a_bit_for_each_square_of_the_terrain(void)
{
    for (int trial = 0; trial < 10 * TRIALS; trial++) {
        int end = WORD_SQUARES + any_below(2 * MASK_SQUARES), first = any_below(end);
        enum civ_terrain wanted = any_below(CIV_TERRAINS);
        uint64_t mask = 0;
        for (int square = 0; square < 3 * MASK_SQUARES; square++)
            terrain[square] = (uint8_t)any_below(CIV_TERRAINS);
        for (int bit = 0; bit < MASK_SQUARES && first + bit < end; bit++)
            mask |= (uint64_t)(terrain[first + bit] == wanted) << bit;
        CHECK(civ_mask(terrain, first, end, wanted) == mask);
    }
}

static void strikes_are_aimed_as_by_rolling_for_each(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct civ_map map = any_size();
        struct civ_aim aim;
        for (int pair = 0; pair < AIM_PAIRS; pair++)
            aim.states[pair] = (uint32_t)random_next(&chance);
        SIMD_PICK_LOOPS(civ_aim)(&aim, map, CIV_ARTICLE);
        for (ptrdiff_t pair = 0; pair < AIM_PAIRS; pair++) {
            struct civ_dice dice = {CIV_ARTICLE, aim.states[pair], 0};
            int x = civ_roll(&dice, map.width);
            int z = civ_roll(&dice, map.depth);
            int of_nine = civ_roll(&dice, 8);
            CHECK(aim.squares[2 * pair] == z * map.width + x);
            of_nine += of_nine >= 4;
            x += of_nine % 3 - 1;
            z += of_nine / 3 - 1;
            CHECK(aim.squares[2 * pair + 1] ==
                  (civ_on_map(map, x, z) ? z * map.width + x : AIM_OFF_MAP));
        }
    }
}

static void stamping_meets_its_target_and_leaves_the_edges_clear(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct civ_map map = any_size();
        struct civ_dice dice = {trial % 2, (uint32_t)trial, 0};
        int target = civ_usual_land_target(trial % 3), land = 0;
        CHECK(civ_stamp(map, &dice, target, CIV_USUAL_CHUNK_LENGTH) > 0);
        for (int square = 0; square < map.width * map.depth; square++) {
            int x = square % map.width, z = square / map.width;
            land += is_land(map, x, z);
            CHECK(!is_land(map, x, z) || (x >= 3 && x < map.width - 2 && !civ_is_polar(map, z)));
        }
        CHECK(dice.rules == CIV_DOS || land >= civ_scale(map, target));
    }
}

static void climate_rain_and_rivers_never_move_a_coast(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct civ_map map = any_size();
        struct civ_dice dice = {trial % 2, (uint32_t)trial, 0};
        struct civ_river_counts made;
        civ_stamp(map, &dice, civ_usual_land_target(2), CIV_USUAL_CHUNK_LENGTH);
        memcpy(before, terrain, sizeof before);
        civ_climate(map, &dice, trial % 3);
        civ_rain(map, &dice, trial / 3 % 3);
        CHECK(civ_rivers(map, &dice, (struct civ_river_counts){14, 256}, &made));
        for (int square = 0; square < map.width * map.depth; square++)
            CHECK(terrain[square] < CIV_TERRAINS &&
                  (terrain[square] == CIV_OCEAN) == (before[square] == CIV_OCEAN));
    }
}

static void a_river_that_is_not_kept_leaves_no_trace(void)
{
    struct civ_map map = any_size();
    struct civ_dice dice = {0};
    struct civ_river_counts made;

    /* Walled in by mountains, no river can be longer than its valley of four squares. */
    for (int square = 0; square < map.width * map.depth; square++)
        terrain[square] =
            square % map.width % 3 && square / map.width % 3 ? CIV_HILLS : CIV_MOUNTAINS;
    memcpy(before, terrain, sizeof before);
    CHECK(civ_rivers(map, &dice, (struct civ_river_counts){14, 256}, &made));
    CHECK(made.rivers == 0 && made.attempts == civ_scale(map, 256));
    CHECK(memcmp(before, terrain, sizeof before) == 0);
}

static void the_hills_stay_in_reading_order_as_they_are_used_up(void)
{
    static int list[MAX_AREA];

    for (int trial = 0; trial < 20; trial++) {
        struct civ_map map = speckled(CIV_HILLS);
        struct civ_hills hills = civ_hills_list(map);
        int count = 0;
        for (int square = 0; square < map.width * map.depth; square++)
            if (terrain[square] == CIV_HILLS)
                list[count++] = square;
        while (CHECK(hills.count == count) && count > 0) {
            int n = any_below(count--);
            CHECK(civ_hills_nth(&hills, n) == list[n]);
            civ_hills_remove(&hills, list[n]);
            memmove(&list[n], &list[n + 1], (size_t)(count - n) * sizeof *list);
        }
        civ_hills_free(&hills);
    }
}

/* The game's own way, which retags every square of a patch that joins another. */
static void tag_plainly(struct civ_map map, bool land, int *tags, int *sizes)
{
    for (int square = 0; square < map.width * map.depth; square++) {
        int x = square % map.width, z = square / map.width, held = x > 0 ? tags[square - 1] : 0;
        if (civ_is_surveyed_land(map, x, z) != land)
            continue;
        for (int dx = x > 0 ? -1 : 0; z > 0 && dx <= 1 && x + dx < map.width; dx++) {
            int other = tags[square - map.width + dx];
            if (other && held && other != held) {
                for (int earlier = 0; earlier < square; earlier++)
                    tags[earlier] = tags[earlier] == held ? other : tags[earlier];
                sizes[other] += sizes[held];
                sizes[held] = 0;
            }
            held = other ? other : held;
        }
        for (int tag = 1; !held; tag++)
            held = sizes[tag] ? 0 : tag;
        tags[square] = held;
        sizes[held]++;
    }
}

static void bodies_are_numbered_as_by_retagging(void)
{
    static int tags[MAX_AREA], sizes[MAX_AREA], ids[MAX_AREA];

    for (int trial = 0; trial < 60; trial++) {
        struct civ_map map = speckled(CIV_PLAINS);
        struct civ_survey survey = civ_survey_new(map, trial);
        memset(tags, 0, sizeof tags);
        memset(sizes, 0, sizeof sizes);
        memset(ids, 0, sizeof ids);
        tag_plainly(map, trial % 2, tags, sizes);
        for (int id = 1; id < CIV_BODY_IDS; id++) {
            int largest = 0;
            for (int tag = 1; tag < MAX_AREA; tag++)
                largest = !ids[tag] && sizes[tag] > sizes[largest] ? tag : largest;
            ids[largest] = id;
        }
        for (int square = 0; square < map.width * map.depth; square++)
            CHECK(!tags[square] ||
                  survey.ids[square] == (ids[tags[square]] ? ids[tags[square]] : CIV_BODY_IDS));
        civ_survey_free(&survey);
    }
}

static void each_block_of_sixteen_squares_has_one_special(void)
{
    struct civ_map map = speckled(CIV_HILLS);

    for (int seed = 0; seed <= CIV_MAX_SEED; seed += 97) {
        int specials = 0, west = 4 * any_below(map.width / 4), north = 4 + 4 * any_below(6);
        for (int i = 0; i < 16; i++)
            specials += civ_overlays_at(map, seed, west + i % 4, north + i / 4) & CIV_SPECIAL;
        CHECK(specials == 1);
    }
}

static uint8_t pixels[CIV_PIC_PIXELS], decoded[CIV_PIC_PIXELS];

/* Runs of up to `longest`, of values that include the escape byte 0x90. */
static void fill_with_runs(int longest, int values)
{
    for (int at = 0; at < CIV_PIC_PIXELS;) {
        uint8_t value = (uint8_t)(0x90 - any_below(values));
        for (int left = 1 + any_below(longest); left > 0 && at < CIV_PIC_PIXELS; left--)
            pixels[at++] = value;
    }
}

static void a_picture_decodes_to_itself_and_never_when_cut_short(void)
{
    for (int trial = 0; trial < 40; trial++) {
        struct text file = {0};
        fill_with_runs(1 << trial % 10, 1 + trial / 4);
        text_add_bytes(&file, "M0\3\0abc", 7);
        CHECK(!civ_pic_encode(pixels, &file));
        uint8_t *bytes = (uint8_t *)file.bytes;
        CHECK(!civ_pic_decode(bytes, file.length, decoded));
        CHECK(memcmp(pixels, decoded, sizeof pixels) == 0);
        CHECK(civ_pic_decode(bytes, (size_t)any_below((int)file.length), decoded));

        size_t shorter = file.length - 11 - 2; /* the block itself now claims to end early */
        bytes[9] = (uint8_t)shorter;
        bytes[10] = (uint8_t)(shorter >> 8);
        CHECK(civ_pic_decode(bytes, file.length, decoded));
        text_free(&file);
    }
}

static void a_picture_of_nibbles_has_its_left_pixel_low(void)
{
    struct text file = {0};

    fill_with_runs(9, 30);
    CHECK(!civ_pic_encode(pixels, &file));
    file.bytes[1] = '1';
    CHECK(!civ_pic_decode((uint8_t *)file.bytes, file.length, decoded));
    for (int i = 0; i < CIV_PIC_PIXELS / 2; i++)
        CHECK(decoded[2 * i] == (pixels[i] & 15) && decoded[2 * i + 1] == pixels[i] >> 4);
    text_free(&file);
}

static void noise_is_too_much_for_a_picture(void)
{
    struct text file = {0};

    fill_with_runs(1, 256);
    CHECK(civ_pic_encode(pixels, &file) && file.length == 0);
}

int main(void)
{
    RUN(the_dice_are_those_of_microsoft_c);
    RUN(a_die_and_a_leap_give_what_rolling_does);
    RUN(a_mask_has_a_bit_for_each_square_of_the_terrain);
    RUN_AT_EACH_WIDTH(strikes_are_aimed_as_by_rolling_for_each);
    RUN(stamping_meets_its_target_and_leaves_the_edges_clear);
    RUN(climate_rain_and_rivers_never_move_a_coast);
    RUN(a_river_that_is_not_kept_leaves_no_trace);
    RUN(the_hills_stay_in_reading_order_as_they_are_used_up);
    RUN(bodies_are_numbered_as_by_retagging);
    RUN(each_block_of_sixteen_squares_has_one_special);
    RUN(a_picture_decodes_to_itself_and_never_when_cut_short);
    RUN(a_picture_of_nibbles_has_its_left_pixel_low);
    RUN(noise_is_too_much_for_a_picture);
    return check_finish();
}
