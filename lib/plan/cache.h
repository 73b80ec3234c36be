/* A pipeline run a stage at a time, with each stage's output kept, for make. A stage is run again
 * when its note changes: its command, the sums of its program and of the files that it names, and
 * the note of the stage before. */
#ifndef PLAN_CACHE_H
#define PLAN_CACHE_H

#include "core/words.h"

struct cached_stage {
    const char *command; /* for sh */
    const char *stem;    /* FOLDER/N-NAME; the note is in STEM.sh, and the output in STEM.wp */
    const char *note;
    bool is_ours;
};

struct cache {
    struct arena *arena;
    const char *folder, *target;
    struct cached_stage *stages;
    int count;
    struct words inputs; /* what make should bring up to date first; some may not exist yet */
};

/* A pipeline script stands for its stages. One that fails ends the program if `is_final`; until
 * then it is one stage, since make may yet make the file that it lacks. */
struct cache cache_plan(struct arena *arena, const char *pipeline, const char *folder,
                        const char *target, bool is_final);

/* Whether the target was last made by these very stages. */
bool cache_made_target(const struct cache *cache);

/* How many stages, from the first, need not run again. */
int cache_count_fresh(const struct cache *cache);

/* Prints "TARGET: COMMAND". */
void cache_announce(const struct cache *cache, int stage);

/* Runs the stages from `first` on, and copies the last one's output to the target. */
void cache_build(const struct cache *cache, int first);

/* Runs a command for sh, whose output replaces the target if it succeeds. Ours goes there too. */
void cache_export(struct arena *arena, const char *command, const char *target);

#endif
