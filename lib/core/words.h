/* Lists of strings, such as a command's arguments, and shell text cut into them. */
#ifndef CORE_WORDS_H
#define CORE_WORDS_H

#include <stdbool.h>

#include "core/arena.h"
#include "core/text.h"

/* Start it as {.arena = arena}, which then holds the list and copies of its words. */
struct words {
    struct arena *arena;
    const char **list; /* ends in NULL, once anything has been added */
    int count;
};

void words_add(struct words *words, const char *word);
void words_add_all(struct words *words, const struct words *more);
bool words_hold(const struct words *words, const char *word);

/* Adds the words, with a space between them, as sh would read them back. */
void words_quote(const struct words *words, struct text *text);

/* The commands of a pipeline, as typed but trimmed: the text is cut at each | that is outside
 * quotes and brackets. */
struct words words_of_pipeline(struct arena *arena, const char *pipeline);

/* The words of a command, without their quotes. Nothing is expanded, and < and > are words. */
struct words words_of_command(struct arena *arena, const char *command);

#endif
