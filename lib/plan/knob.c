#include "plan/knob.h"

#include <string.h>

#include "core/nearest.h"
#include "core/option_value.h"
#include "core/sample.h"

const struct option_rule *knob_find(struct stage *stage, const char *key, struct problem *problem)
{
    struct nearest nearest = {.typed = key};

    for (const struct option_rule *knob = stage_knobs(stage); knob->name; knob++) {
        if (strcmp(knob->name, key) == 0)
            return knob;
        nearest_offer(&nearest, knob->name);
    }
    if (problem)
        problem_say(problem, "%s has no key \"%.200s\"%s", stage->name, key,
                    nearest_hint(&nearest, "--describe lists the keys of every stage").text);
    return NULL;
}

bool knob_is_off(const char *value)
{
    static const char *const no[] = {"no", "false", "off", "0"};

    return value && classes_find((struct classes)CLASSES(no), value) >= 0;
}

bool knob_check(const struct option_rule *knob, const char *value, struct problem *problem)
{
    static const char *const yes[] = {"yes", "true", "on", "1"};
    struct option_rule rule = *knob;
    union {
        int integer;
        double real;
        struct size size;
        struct place place;
        struct range range;
        const char *text;
    } variable;

    if (knob->kind == OPTION_KIND_FLAG)
        return !value || knob_is_off(value) ||
               classes_find((struct classes)CLASSES(yes), value) >= 0 ||
               problem_say(problem, "%s takes yes or no, not \"%.200s\"", knob->name, value);
    if (!value)
        return problem_say(problem, "--%s needs a value", knob->name);
    rule.range = &variable.range; /* every member of either union starts at the same place */
    return option_value_take(&rule, value, problem);
}
