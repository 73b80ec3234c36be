/* What the public kernels share. Each checks its arguments and works as its program does, with
 * `fail` for whatever is wrong, and kernel_run turns a failure into a returned error. */
#ifndef WORLDPIPE_KERNEL_H
#define WORLDPIPE_KERNEL_H

#include "core/options.h"
#include "worldpipe/worldpipe.h"

/* Runs `work` on this thread alone. If it fails, all that it allocated is freed. */
bool kernel_run(void (*work)(const void *request), const void *request, struct wp_error *error);

/* Each of these fails on a bad argument, calling it by `name`. */
void kernel_need(const void *pointer, const char *name);
void kernel_check(double value, double low, double high, const char *name);
void kernel_check_size(int width, int depth, int low, int high); /* of each side */

/* Sets the variables of `rules`, which are numbers and choices. */
void kernel_take_knobs(const struct option_rule *rules, const struct wp_knob *knobs);

#endif
