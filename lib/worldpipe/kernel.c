#include "worldpipe/kernel.h"

#include <math.h>
#include <string.h>

#include "core/guest.h"
#include "core/layer.h"
#include "core/nearest.h"
#include "core/simd.h"

/* A bad WORLDPIPE_SIMD must show here, and not halfway through filling a table that all share. */
static void check_environment(const void *unused)
{
    (void)unused;
    simd_bits();
}

bool kernel_run(void (*work)(const void *request), const void *request, struct wp_error *error)
{
    struct wp_error unwanted;

    error = error ? error : &unwanted;
    parallel_keep_alone(true);
    mem_open_ledger();
    bool worked = fail_catch(check_environment, NULL, error->text, sizeof error->text) &&
                  fail_catch(work, request, error->text, sizeof error->text);
    mem_close_ledger(!worked);
    parallel_keep_alone(false);
    return worked;
}

void kernel_need(const void *pointer, const char *name)
{
    if (!pointer)
        fail("%s is NULL", name);
}

void kernel_check(double value, double low, double high, const char *name)
{
    if (!(value >= low && value <= high))
        fail("%s must be from %.10g to %.10g, not %.10g", name, low, high, value);
}

void kernel_check_size(int width, int depth, int low, int high)
{
    kernel_check(width, low, high, "the width");
    kernel_check(depth, low, high, "the depth");
    kernel_check((double)width * depth, 1, LAYER_MAX_CELLS, "the number of cells");
}

static const struct option_rule *rule_named(const struct option_rule *rules, const char *name)
{
    struct nearest nearest = {.typed = name};

    for (; rules->name; rules++) {
        if (strcmp(rules->name, name) == 0)
            return rules;
        nearest_offer(&nearest, rules->name);
    }
    fail("no knob \"%.200s\"%s", name, nearest_hint(&nearest, "see worldpipe-kernels(3)").text);
}

static int last_choice(const char *words)
{
    int last = 0;

    for (; *words; words++)
        last += *words == '|';
    return last;
}

void kernel_take_knobs(const struct option_rule *rules, const struct wp_knob *knobs)
{
    for (; knobs && knobs->name; knobs++) {
        const struct option_rule *rule = rule_named(rules, knobs->name);
        double value = knobs->value, high = rule->words ? last_choice(rule->words) : rule->high;

        /* A caller's 0.9F is not quite the limit 0.9, but is the same once it is stored. */
        if (rule->kind == OPTION_KIND_FLOAT && (value == (float)rule->low || value == (float)high))
            value = value == (float)high ? high : rule->low;
        kernel_check(value, rule->low, high, rule->name);
        if (rule->kind == OPTION_KIND_FLOAT)
            *rule->single = (float)value;
        else if (rule->kind == OPTION_KIND_DOUBLE)
            *rule->real = value;
        else if (value == rint(value))
            *rule->integer = (int)value;
        else
            fail("%s must be a whole number, not %.10g", rule->name, value);
    }
}
