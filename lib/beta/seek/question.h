/* A question to put to each seed: a condition, and values to show for those that meet it. */
#ifndef BETA_SEEK_QUESTION_H
#define BETA_SEEK_QUESTION_H

#include "beta/seek/term.h"
#include "core/text.h"

/* Start it as {.dimension = dimension}. Once it is whole, threads may share it. */
struct question {
    enum dimension dimension;
    struct terms terms;
    struct seek_term *condition; /* NULL for every seed */
    struct seek_term **columns;
    int column_count;
};

/* These return false for a bad expression. */
bool question_set_condition(struct question *question, const char *text, struct problem *problem);
bool question_add_column(struct question *question, const char *text, struct problem *problem);
void question_free(struct question *question);

/* The seconds of one core that a seed takes, roughly, if it fails at once or is shown. */
struct cost_range {
    double least, most;
};

struct cost_range question_cost(const struct question *question);

/* Adds a line for each clause and column, in the order of working, with its cost; and what that
 * comes to for this many seeds, if they are more than one. */
void question_explain(const struct question *question, double seeds, int threads,
                      struct text *text);

/* One thread's means of asking it. */
struct asker *asker_new(const struct question *question);
void asker_free(struct asker *asker);

bool asker_accepts(struct asker *asker, int64_t seed);

/* Adds a tab and a value for each column, for that same seed. */
void asker_show(struct asker *asker, struct text *line);

#endif
