#include <string.h>

#include "check.h"
#include "core/memory.h"
#include "core/random.h"
#include "formats/compress.h"
#include "formats/nbt.h"
#include "formats/region.h"

static struct text sample(void)
{
    struct text out = {0};

    nbt_begin_compound(&out, "");
    nbt_put_integer(&out, NBT_BYTE, "byte", -128);
    nbt_put_integer(&out, NBT_LONG, "long", INT64_MIN);
    nbt_put_ints(&out, "ints", (const int[]){1, -2}, 2);
    nbt_begin_list(&out, "list", 2);
    for (int item = 1; item <= 2; item++) {
        nbt_put_integer(&out, NBT_SHORT, "short", -item);
        nbt_end(&out);
    }
    nbt_begin_compound(&out, "inner");
    nbt_put_string(&out, "word", "Chest");
    nbt_put_bytes(&out, "bytes", "abc", 3);
    nbt_end(&out);
    nbt_end(&out);
    return out;
}

/* Reads from a copy of exactly this size, so that a sanitizer sees any step past the end. */
static bool reads_as_sample(const void *bytes, size_t count, struct nbt_document *document)
{
    void *copy = mem_copy(bytes, count, 1);
    struct nbt_compound root = nbt_open(document, copy, count);
    struct nbt_compound inner = nbt_get_compound(root, "inner");
    struct nbt_list list = nbt_get_list(root, "list");
    const uint8_t *letters = nbt_get_bytes(inner, "bytes", 3);
    int64_t shorts = 0;
    char word[6];

    for (struct nbt_compound item; nbt_next(&list, &item);)
        shorts += nbt_get_integer(item, NBT_SHORT, "short");
    nbt_get_word(inner, "word", word, sizeof word);

    bool agrees = nbt_get_integer(root, NBT_BYTE, "byte") == -128 &&
                  nbt_get_integer(root, NBT_LONG, "long") == INT64_MIN && shorts == -3 &&
                  strcmp(word, "Chest") == 0 && letters && memcmp(letters, "abc", 3) == 0;
    mem_free(copy);
    return agrees && !*document->problem;
}

static void a_document_reads_back_and_no_shorter_part_of_it_does(void)
{
    struct text nbt = sample();
    struct nbt_document document;

    CHECK(reads_as_sample(nbt.bytes, nbt.length, &document));
    for (size_t count = 0; count < nbt.length; count++)
        CHECK(!reads_as_sample(nbt.bytes, count, &document) && *document.problem);
    text_free(&nbt);
}

static void damaged_documents_are_read_within_their_bounds(void)
{
    struct random random = random_named("1", "nbt");
    struct nbt_document document;
    int refused = 0;

    for (int trial = 0; trial < 20000; trial++) {
        struct text nbt = sample();
        for (int left = 1 + trial % 3; left > 0; left--) {
            uint32_t at = random_below(&random, (uint32_t)nbt.length);
            nbt.bytes[at] = (char)random_below(&random, trial % 2 ? 256 : 13);
        }
        reads_as_sample(nbt.bytes, nbt.length, &document);
        refused += *document.problem != '\0';
        text_free(&nbt);
    }
    CHECK(refused > 5000);
}

static void a_missing_member_is_zero_and_one_of_another_type_is_a_problem(void)
{
    struct text nbt = sample();
    struct nbt_document document;
    struct nbt_compound root = nbt_open(&document, nbt.bytes, nbt.length);

    CHECK(nbt_get_integer(root, NBT_INT, "lon") == 0 && !*document.problem);
    CHECK(nbt_get_integer(root, NBT_INT, "long") == 0);
    CHECK(strcmp(document.problem, "long is a long, not an int") == 0);
    text_free(&nbt);
}

static bool nests(int depth)
{
    struct text nbt = {0};
    struct nbt_document document;

    for (int level = 0; level < depth; level++)
        nbt_begin_compound(&nbt, "");
    for (int level = 0; level < depth; level++)
        nbt_end(&nbt);
    nbt_open(&document, nbt.bytes, nbt.length);
    text_free(&nbt);
    return !*document.problem;
}

static void nesting_and_endless_lists_are_limited(void)
{
    static const char endless[] = "\x0A\0\0\x09\0\0\0\x7F\xFF\xFF\xFF";
    struct nbt_document document;

    CHECK(nests(NBT_MAX_DEPTH));
    CHECK(!nests(NBT_MAX_DEPTH + 1));
    CHECK(!nests(1000000));
    CHECK(!nbt_open(&document, endless, sizeof endless).members);
}

static bool is_stored_as(const char *text, const char *expected)
{
    struct text nbt = {0};

    nbt_put_string(&nbt, "", text);
    bool agrees = nbt.bytes[4] == (char)strlen(expected) && strcmp(nbt.bytes + 5, expected) == 0;
    text_free(&nbt);
    return agrees;
}

static void text_is_stored_as_java_reads_it(void)
{
    CHECK(is_stored_as("a\n\xC3\xA9\xE2\x82\xAC", "a\n\xC3\xA9\xE2\x82\xAC"));
    CHECK(is_stored_as("\xF0\x9F\x98\x80", "\xED\xA0\xBD\xED\xB8\x80"));
    CHECK(is_stored_as("\xE9t\xE2\x82", "\xEF\xBF\xBDt\xEF\xBF\xBD\xEF\xBF\xBD"));
    CHECK(is_stored_as("\xC0\x80", "\xEF\xBF\xBD\xEF\xBF\xBD"));
}

static void a_record_inflates_up_to_the_limit_and_no_further(void)
{
    struct text zeros = {mem_alloc(REGION_MAX_NBT_BYTES + 1, 1), REGION_MAX_NBT_BYTES};
    struct text record = {0}, nbt = {0};

    region_pack(&zeros, &record);
    CHECK(!region_unpack((uint8_t *)record.bytes, record.length, &nbt));
    CHECK(nbt.length == REGION_MAX_NBT_BYTES);
    zeros.length++;
    region_pack(&zeros, &record);
    CHECK(region_unpack((uint8_t *)record.bytes, record.length, &nbt));
    text_free(&zeros);
    text_free(&record);
    text_free(&nbt);
}

static void a_record_may_be_gzip(void)
{
    struct text record = {0}, nbt = {0};

    text_add_bytes(&record, "\0\0\0\0\1", 5);
    compress_bytes("abc", 3, WRAP_GZIP, 0, &record);
    record.bytes[3] = (char)(record.length - 4);
    CHECK(!region_unpack((uint8_t *)record.bytes, record.length, &nbt));
    CHECK(strcmp(text_string(&nbt), "abc") == 0);
    text_free(&record);
    text_free(&nbt);
}

static void negative_chunks_find_their_region_and_slot(void)
{
    struct place region = region_of((struct place){-1, -33});

    CHECK(region.x == -1 && region.z == -2);
    CHECK(region_slot((struct place){-1, -1}) == 1023);
    CHECK(region_slot((struct place){33, -32}) == 1);
}

int main(void)
{
    RUN(a_document_reads_back_and_no_shorter_part_of_it_does);
    RUN(damaged_documents_are_read_within_their_bounds);
    RUN(a_missing_member_is_zero_and_one_of_another_type_is_a_problem);
    RUN(nesting_and_endless_lists_are_limited);
    RUN(text_is_stored_as_java_reads_it);
    RUN(a_record_inflates_up_to_the_limit_and_no_further);
    RUN(a_record_may_be_gzip);
    RUN(negative_chunks_find_their_region_and_slot);
    return check_finish();
}
