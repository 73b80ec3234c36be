/* One line of progress for a whole pipeline, shown only on a terminal and only once the work has
 * lasted a second. The first stage reports it: full pipes keep it in step with the rest. */
#ifndef CORE_PROGRESS_H
#define CORE_PROGRESS_H

void progress_start(const char *program);

/* Shows "program: 37% of the `things`"; or, if `total` is 0, `things` alone. */
void progress_show(const char *things, double done, double total);

void progress_clear(void);

#endif
