/* How a kernel tells its caller of bad input, since it may neither print nor exit. One whose
 * complaints are all constants just returns the text, or NULL. */
#ifndef CORE_PROBLEM_H
#define CORE_PROBLEM_H

#include <stdbool.h>

#include "core/fail.h"

struct problem {
    char text[512]; /* one line: the cause, and the mend */
};

/* Fills in the problem, and returns false: `return problem_say(problem, ...);` */
bool problem_say(struct problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
