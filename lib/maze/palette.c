#include "maze/palette.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/lines.h"
#include "core/number.h"

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

enum { MAX_ENTRY_BYTES = 2 * MAZE_MAX_BLOCK_BYTES };

/* Steps over blanks, a word, and blanks again. NULL if there is no word. */
static const char *after_word(const char *text)
{
    text += strspn(text, " ");
    size_t length = strspn(text, WORD_CHARACTERS);
    return length ? text + length + strspn(text + length, " ") : NULL;
}

static bool are_properties(const char *text)
{
    if (strcmp(text, "[]") == 0)
        return true;
    do {
        text = after_word(text + 1);
        text = text && *text == '=' ? after_word(text + 1) : NULL;
    } while (text && *text == ',');
    return text && strcmp(text, "]") == 0;
}

static bool is_block_state(const char *text)
{
    size_t namespace = strspn(text, WORD_CHARACTERS ".-");

    if (namespace == 0 || text[namespace] != ':')
        return false;
    text += namespace + 1;
    size_t name = strspn(text, WORD_CHARACTERS ".-/");
    return name > 0 && (!text[name] || (text[name] == '[' && are_properties(text + name)));
}

const char *maze_palette_add(struct maze_palette *palette, const char *entry, size_t length)
{
    char text[MAX_ENTRY_BYTES + 1] = "";
    struct maze_entry added = {.weight = 1};

    if (palette->count == MAZE_MAX_ENTRIES)
        return "a palette holds at most 64 blocks";
    if (length > MAX_ENTRY_BYTES)
        return "a block's name is at most 255 bytes long";
    memcpy(text, entry, length);

    char *at = strrchr(text, '@');
    if (at) {
        *at = '\0';
        if (!parse_real(lines_trim(at + 1), &added.weight) || added.weight <= 0)
            return "the weight after @ must be a number above 0";
    }
    const char *block = lines_trim(text);
    if (snprintf(added.block, sizeof added.block, "%s%s",
                 strchr(block, ':') ? "" : "minecraft:", block) > MAZE_MAX_BLOCK_BYTES)
        return "a block's name is at most 255 bytes long";
    if (!is_block_state(added.block))
        return "a block is written in lower case, as minecraft:stone or oak_log[axis=y]";
    if (!isfinite(palette->total + added.weight))
        return "the weights add up to more than a number can hold";
    palette->total += added.weight;
    palette->entries[palette->count++] = added;
    return NULL;
}

const char *maze_palette_add_list(struct maze_palette *palette, const char *list)
{
    bool in_brackets = false;

    if (!*list)
        return NULL;
    for (const char *end = list;; end++) {
        if (*end == '[' || *end == ']')
            in_brackets = *end == '[';
        if (*end && (*end != ',' || in_brackets))
            continue;
        const char *problem = maze_palette_add(palette, list, (size_t)(end - list));
        if (problem || !*end)
            return problem;
        list = end + 1;
    }
}
