#include "core/names.h"

#include <stdio.h>
#include <string.h>

static bool is_letter(char c)
{
    return (unsigned)((c | ('a' - 'A')) - 'a') <= 'z' - 'a';
}

size_t name_length(const char *text)
{
    const char *end = text;

    if (!is_letter(*text))
        return 0;
    while (is_letter(*end) || *end == '-' || *end == '_' || (*end >= '0' && *end <= '9'))
        end++;
    return end - text <= NAME_MAX_BYTES ? (size_t)(end - text) : 0;
}

/* Every record of a stream is looked up, and most are ruled out by their first two letters. */
bool names_have(const char *list, const char *name)
{
    if (!list || !*list || !*name)
        return false;
    for (const char *at = list; (at = strchr(at, name[0])); at++) {
        if ((at != list && at[-1] != ' ') || (name[1] && at[1] != name[1]))
            continue;
        size_t length = strlen(name);
        if (strncmp(at, name, length) == 0 && (at[length] == ' ' || at[length] == '\0'))
            return true;
    }
    return false;
}

bool names_add(struct text *list, const char *name)
{
    if (names_have(list->bytes, name))
        return false;
    text_add(list, list->length ? " " : "");
    text_add(list, name);
    return true;
}

bool names_next(const char **list, struct name *name)
{
    if (!*list || !**list)
        return false;

    size_t length = strcspn(*list, " ");
    snprintf(name->text, sizeof name->text, "%.*s", (int)length, *list);
    *list += length + strspn(*list + length, " ");
    return true;
}

void names_spell(struct text *text, const char *list)
{
    for (struct name name; names_next(&list, &name);) {
        text_add(text, name.text);
        if (*list)
            text_add(text, strchr(list, ' ') ? ", " : " and ");
    }
}
