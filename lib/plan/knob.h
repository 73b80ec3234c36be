/* Judging a key and a value by what the stage's --describe says. */
#ifndef PLAN_KNOB_H
#define PLAN_KNOB_H

#include "plan/pipeline.h"

/* The stage's option of that name, or NULL. The problem may be NULL. */
const struct option_rule *knob_find(struct stage *stage, const char *key, struct problem *problem);

/* Whether the stage's own parser would take the value. A flag takes NULL, yes or no. */
bool knob_check(const struct option_rule *knob, const char *value, struct problem *problem);

bool knob_is_off(const char *value); /* no, false, off or 0 */

#endif
