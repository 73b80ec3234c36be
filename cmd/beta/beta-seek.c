#include <inttypes.h>
#include <string.h>

#include "beta/seek/seed_list.h"
#include "beta/seek/watch.h"
#include "core/file.h"
#include "core/program.h"
#include "core/progress.h"

static const char *seed, *seeds, *where, *show;
static int dimension = DIMENSION_OVERWORLD, limit = -1;
static bool explain;

static const struct option_rule options[] = {
    OPTION_SEEDS("seeds", &seeds, "the seeds to try; - reads one a line"),
    OPTION_TEXT("seed", &seed, "SEED", "in place of those, one number or text"),
    OPTION_TEXT("where", &where, "EXPR", "print only the seeds for which this holds"),
    OPTION_TEXT("show", &show, "EXPR", "add a column with this value; may be repeated"),
    OPTION_CHOICE("dimension", &dimension, DIMENSION_WORDS, "which of each seed's worlds"),
    OPTION_INT("limit", &limit, 1, INT32_MAX, "stop after finding this many"),
    OPTION_FLAG("explain", &explain, "do not search, but say what each clause would cost"),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-seek",
    .summary = "Search seeds for a Beta world, growing only what the question needs.",
    .example = "beta-seek --seeds 1..1000 --where 'biome(0,0) == \"desert\" && height(0,0) > 90'",
    .role = ROLE_HELPER,
    .options = options,
};

static void read_question(struct question *question)
{
    struct problem problem;

    question->dimension = dimension;
    if (options_value("where", 1))
        fail_usage("give --where once, and join its conditions with &&");
    if (where && !question_set_condition(question, where, &problem))
        fail_usage("--where: %s", problem.text);
    for (int i = 0; (show = options_value("show", i)); i++)
        if (!question_add_column(question, show, &problem))
            fail_usage("--show: %s", problem.text);
}

/* Returns how many seeds the run has, or 0 if they are to be read. */
static double read_seeds(struct seed_run *run)
{
    int64_t ends[2];

    if (seed && seeds)
        fail_usage("give --seed or --seeds, not both");
    if (seed && *seed) {
        *run = (struct seed_run){.texts = &seed};
        return 1;
    }
    if (!seeds && !explain)
        fail_usage("give --seeds A..B, or --seeds - to read one a line");
    if (!seeds || strcmp(seeds, "-") == 0)
        return 0;
    if (!parse_integer_pair(seeds, "..", INT64_MIN, INT64_MAX, ends) || ends[0] > ends[1])
        fail_usage("--seeds takes - or a rising range A..B within %" PRId64 "..%" PRId64
                   ", not \"%s\"",
                   INT64_MIN, INT64_MAX, seeds);
    *run = (struct seed_run){ends[0], .last = (uint64_t)ends[1] - (uint64_t)ends[0]};
    return (double)run->last + 1;
}

static void print_finds(const char *lines, size_t length)
{
    progress_clear();
    output_write(lines, length);
    program_finish();
}

static void print_plan(const struct question *question, double total)
{
    struct text plan = {0};

    question_explain(question, total, parallel_threads(), &plan);
    output_write(plan.bytes, plan.length);
    text_free(&plan);
}

static void seek(const struct question *question, struct seed_run *run, double total)
{
    static struct seed_list list;
    struct search search;

    search_start(&search, question, limit > 0 ? (uint64_t)limit : UINT64_MAX, print_finds);
    watch_start(&search, total);
    if (total > 0)
        search_run(&search, run);
    else
        while (seed_list_next(&list, run) && search_run(&search, run))
            continue;
    watch_stop();
    search_free(&search);
}

int main(int argc, char **argv)
{
    struct question question = {0};
    struct seed_run run;

    program_start(&program, argc, argv);
    read_question(&question);
    double total = read_seeds(&run);
    if (explain)
        print_plan(&question, total);
    else
        seek(&question, &run, total);
    question_free(&question);
    return program_finish();
}
