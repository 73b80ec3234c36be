/* The harness of the C tests. Each is a program that reports in TAP:
 *
 *     static void a_perfect_maze_is_a_tree(void) { ... CHECK(passages == cells - 1); }
 *     int main(void) { RUN(a_perfect_maze_is_a_tree); return check_finish(); }
 */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <stdbool.h>
#include <stdio.h>

#include "core/simd.h"

enum { CHECK_MAX_REPORTS = 5 };

static struct {
    int tests, failed_tests;
    long checks, failed_checks; /* of the test that is running */
} check_tally;

/* Returns the condition, so that a test can stop where going on makes no sense. */
#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)
#define RUN(test) check_run(test, #test, "")

/* Runs the test without vectors and at each width. One that this machine lacks is said to be
 * skipped. */
#define RUN_AT_EACH_WIDTH(test) check_run_at_each_width(test, #test)

static inline bool check_that(bool holds, const char *text, const char *file, int line)
{
    check_tally.checks++;
    if (!holds && check_tally.failed_checks++ < CHECK_MAX_REPORTS)
        printf("# %s:%d: %s\n", file, line, text);
    return holds;
}

static inline void check_report(bool passed, const char *name, const char *ending)
{
    check_tally.failed_tests += !passed;
    printf("%s %d ", passed ? "ok" : "not ok", ++check_tally.tests);
    for (; *name; name++)
        putchar(*name == '_' ? ' ' : *name);
    puts(ending);
    fflush(stdout);
}

/* A test that checks nothing fails. */
static inline void check_run(void (*test)(void), const char *name, const char *ending)
{
    check_tally.checks = check_tally.failed_checks = 0;
    test();
    check_report(check_tally.checks > 0 && check_tally.failed_checks == 0, name, ending);
}

static inline void check_run_at_each_width(void (*test)(void), const char *name)
{
    const int usual_bits = simd_bits();
    char ending[64];

    simd_limit(0);
    check_run(test, name, ", without vectors");
    for (int bits = 128; bits <= 512; bits *= 2) {
        simd_limit(bits);
        if (simd_bits() == bits) {
            snprintf(ending, sizeof ending, ", at %d bits", bits);
            check_run(test, name, ending);
        } else {
            snprintf(ending, sizeof ending, " # skip this machine lacks %d-bit vectors", bits);
            check_report(true, name, ending);
        }
    }
    simd_limit(usual_bits);
}

static inline int check_finish(void)
{
    printf("1..%d\n", check_tally.tests);
    return check_tally.failed_tests > 0;
}

#endif
