#include "beta/exact/seed.h"

#include <string.h>

#include "core/number.h"

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    FIRST_PAIRED = 0x10000, /* characters from here on are two units of UTF-16 */
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
};

/* Takes one character of UTF-8. A byte that starts none stands for the replacement character. */
static uint32_t take_character(const unsigned char **text)
{
    uint32_t lead = *(*text)++;

    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return REPLACEMENT_CHARACTER;
    int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t character = lead & (0x3FU >> more);
    for (; more > 0 && (**text & 0xC0) == 0x80; more--)
        character = character << 6 | (*(*text)++ & 0x3FU);
    return more ? REPLACEMENT_CHARACTER : character;
}

static int32_t hash_of_text(const char *text)
{
    uint32_t hash = 0;

    for (const unsigned char *rest = (const unsigned char *)text; *rest;) {
        uint32_t unit = take_character(&rest);
        if (unit >= FIRST_PAIRED) {
            hash = 31 * hash + HIGH_SURROGATE + ((unit - FIRST_PAIRED) >> 10);
            unit = LOW_SURROGATE + (unit & 0x3FF);
        }
        hash = 31 * hash + unit;
    }
    return (int32_t)hash;
}

int64_t beta_seed_of_text(const char *text)
{
    const char *digits = text + (*text == '-' || *text == '+');
    int64_t seed;

    if (digits[strspn(digits, "0123456789")] == '\0' &&
        parse_integer(text, INT64_MIN, INT64_MAX, &seed))
        return seed;
    return hash_of_text(text);
}

/* Not `| 1`: the division rounds toward zero, so a negative odd number gains 2. */
static uint64_t draw_odd(struct java_random *random)
{
    return (uint64_t)((int64_t)java_long(random) / 2) * 2 + 1;
}

struct chunk_seeder chunk_seeder_of(int64_t seed)
{
    struct java_random random = java_open((uint64_t)seed);
    uint64_t per_x = draw_odd(&random);

    return (struct chunk_seeder){(uint64_t)seed, per_x, draw_odd(&random)};
}
