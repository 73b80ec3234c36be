/* Lists of names parted by single spaces, such as "height water". NULL is an empty list. */
#ifndef CORE_NAMES_H
#define CORE_NAMES_H

#include "core/layer.h"
#include "core/text.h"

struct name {
    char text[NAME_MAX_BYTES + 1];
};

bool names_have(const char *list, const char *name);

/* Adds the name, unless the list has it already. Returns whether it did. */
bool names_add(struct text *list, const char *name);

/* Takes the first name from the list. Returns false if there is none. */
bool names_next(const char **list, struct name *name);

/* Adds the list as in a sentence: "a, b and c". */
void names_spell(struct text *text, const char *list);

/* Of the valid name with which the text starts; 0 if there is none, or it is too long. */
size_t name_length(const char *text);

#endif
