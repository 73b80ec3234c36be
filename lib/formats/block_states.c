#include "formats/block_states.h"

#include <ctype.h>
#include <string.h>

#include "core/file.h"
#include "core/lines.h"
#include "core/memory.h"
#include "core/number.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_-./"
#define USUAL_NAMESPACE "minecraft:"

static bool is_state(const char *text)
{
    size_t namespace_length = strspn(text, NAME_CHARACTERS);

    if (namespace_length == 0 || text[namespace_length] != ':')
        return false;

    const char *name = text + namespace_length + 1;
    const char *rest = name + strspn(name, NAME_CHARACTERS);
    if (rest == name || *rest != '[')
        return rest > name && *rest == '\0';
    return strcmp(rest + 1 + strspn(rest + 1, NAME_CHARACTERS "=,"), "]") == 0;
}

const char *block_state_tidy(const char *text, struct arena *arena)
{
    size_t room = sizeof USUAL_NAMESPACE + strlen(text);
    char *state = arena_alloc(arena, room, 1);

    snprintf(state, room, "%s%s", strchr(text, ':') ? "" : USUAL_NAMESPACE, text);
    for (char *c = state; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return is_state(state) ? state : NULL;
}

/* `of_id` and `of_code` are kept apart, so that the order of the lines does not matter. */
static void read_line(const struct lines *lines, char *line, const char **of_id,
                      const char **of_code, struct arena *arena)
{
    char *gap = line + strcspn(line, " \t");
    char *state = lines_trim(gap);
    int64_t pair[2];
    const char **entry;
    int id;

    *gap = '\0';
    if (parse_int(line, 0, 255, &id))
        entry = &of_id[id];
    else if (parse_integer_pair(line, ":", 0, 255, pair) && pair[1] < BLOCK_DATA_VALUES)
        entry = &of_code[block_code((int)pair[0], (int)pair[1])];
    else
        lines_fail(lines, "\"%s\" is not ID or ID:DATA, such as 17:2, followed by a space", line);

    if (*entry)
        lines_fail(lines, "block %s is listed twice", line);
    *entry = block_state_tidy(state, arena);
    if (!*entry)
        lines_fail(lines, "\"%s\" is not a block state, such as minecraft:oak_log[axis=y]", state);
}

static struct classes read_states(FILE *file, const char *name, struct arena *arena)
{
    struct lines lines = {.file = file, .name = name};
    const char **states = arena_alloc(arena, BLOCK_CODES, sizeof *states);
    const char *of_id[256] = {0};

    for (char *line; (line = lines_next(&lines));) {
        line[strcspn(line, "#")] = '\0';
        line = lines_trim(line);
        if (*line)
            read_line(&lines, line, of_id, states, arena);
    }
    for (int code = 0; code < BLOCK_CODES; code++) {
        const char *usual = of_id[code / BLOCK_DATA_VALUES];
        if (!states[code])
            states[code] = usual ? usual : "";
    }
    return (struct classes){states, BLOCK_CODES};
}

struct classes block_states_load(const char *path, const char *stock, struct arena *arena)
{
    char *installed = path ? NULL : file_shared_path(stock);
    const char *name = path ? path : installed;
    FILE *file = file_open(name);
    struct classes states = read_states(file, name, arena);

    fclose(file);
    mem_free(installed);
    return states;
}

int block_states_find(struct classes states, const char *state)
{
    size_t name_length = strcspn(state, "[");
    int same_block = -1;

    for (int code = 0; code < states.count; code++) {
        const char *other = states.names[code];
        if (strcmp(other, state) == 0)
            return code;
        if (same_block < 0 && strcspn(other, "[") == name_length &&
            strncmp(other, state, name_length) == 0)
            same_block = code;
    }
    return same_block;
}
