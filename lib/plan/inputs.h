/* The files that a shell command may read, as far as its words tell. */
#ifndef PLAN_INPUTS_H
#define PLAN_INPUTS_H

#include <stdint.h>

#include "core/words.h"

/* Adds to `note`, unless that is NULL, a comment line with the sum of the command's program and
 * of each file that it names. Adds to `inputs` those that make could have a rule for, and any word
 * that only looks like a file's name. */
void inputs_note(const struct words *command, struct words *inputs, struct text *note);

uint32_t inputs_sum_text(const char *text);

#endif
