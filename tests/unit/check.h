/* The harness of the C tests. Each is a program that reports in TAP:
 *
 *     static void a_perfect_maze_is_a_tree(void) { ... CHECK(passages == cells - 1); }
 *     int main(void) { RUN(a_perfect_maze_is_a_tree); return check_finish(); }
 */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <stdbool.h>
#include <stdio.h>

enum { CHECK_MAX_REPORTS = 5 };

static struct {
    int tests, failed_tests;
    long checks, failed_checks; /* of the test that is running */
} check_tally;

/* Returns the condition, so that a test can stop where going on makes no sense. */
#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)
#define RUN(test) check_run(test, #test)

static inline bool check_that(bool holds, const char *text, const char *file, int line)
{
    check_tally.checks++;
    if (!holds && check_tally.failed_checks++ < CHECK_MAX_REPORTS)
        printf("# %s:%d: %s\n", file, line, text);
    return holds;
}

/* A test that checks nothing fails. */
static inline void check_run(void (*test)(void), const char *name)
{
    check_tally.checks = check_tally.failed_checks = 0;
    test();
    bool passed = check_tally.checks > 0 && check_tally.failed_checks == 0;
    check_tally.failed_tests += !passed;
    printf("%s %d ", passed ? "ok" : "not ok", ++check_tally.tests);
    for (; *name; name++)
        putchar(*name == '_' ? ' ' : *name);
    putchar('\n');
    fflush(stdout);
}

static inline int check_finish(void)
{
    printf("1..%d\n", check_tally.tests);
    return check_tally.failed_tests > 0;
}

#endif
