/* A pipeline script's command line. */
#ifndef PLAN_ARGUMENTS_H
#define PLAN_ARGUMENTS_H

#include "plan/plan.h"

enum script_task { TASK_RUN, TASK_PRINT, TASK_DESCRIBE, TASK_OUTLINE, TASK_HELP, TASK_VERSION };

/* The part of --help that is the same for every script. */
extern const char arguments_help[];

/* Puts the arguments, and the recipe that they name, into the plan. Returns what they ask for. */
enum script_task arguments_read(struct plan *plan, const char *const *arguments, int count);

#endif
