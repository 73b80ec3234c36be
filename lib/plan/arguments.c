#include "plan/arguments.h"

#include <string.h>

#include "core/memory.h"
#include "core/nearest.h"
#include "plan/knob.h"

const char arguments_help[] =
    "Every pipeline also takes:\n"
    "  --seeds A..B              grow a batch; with --seeds -, read one seed a line\n"
    "  --set STAGE.OPTION=VALUE  set any knob of any stage; may be repeated\n"
    "  --recipe FILE             set knobs from a file; the command line wins over it\n"
    "  --describe                list every knob, as a table\n"
    "  --until PROGRAM           stop after that stage\n"
    "  --since PROGRAM           start at that stage, with a stream on standard input\n"
    "  --outline                 show every stage, with the options that it takes\n"
    "  --print                   show the pipeline, ready to paste and edit\n"
    "  --help, --version\n";

enum { SET, RECIPE, SINCE, UNTIL, PRINT, DESCRIBE, OUTLINE, HELP, VERSION, SHORTCUT };

static const struct shortcut common[] = {
    [SET] = {"set", SHORTCUT_VALUE, NULL},          [RECIPE] = {"recipe", SHORTCUT_VALUE, NULL},
    [UNTIL] = {"until", SHORTCUT_VALUE, NULL},      [PRINT] = {"print", SHORTCUT_FLAG, NULL},
    [DESCRIBE] = {"describe", SHORTCUT_FLAG, NULL}, [HELP] = {"help", SHORTCUT_FLAG, NULL},
    [VERSION] = {"version", SHORTCUT_FLAG, NULL},   [SINCE] = {"since", SHORTCUT_VALUE, NULL},
    [OUTLINE] = {"outline", SHORTCUT_FLAG, NULL},
};

struct argument {
    int meaning;
    const char *name, *value;
};

/* "STAGE.KEY" for the first stage that has the key, or NULL. */
static const char *knob_called(struct pipeline *pipeline, const char *key)
{
    struct text name = {0};

    for (struct stage *stage = pipeline->stages; stage < pipeline->end && !name.bytes; stage++)
        if (!stage->is_preset && stage->when != RUN_IF && knob_find(stage, key, NULL))
            text_format(&name, "%s.%s", stage->name, key);
    return name.bytes;
}

static _Noreturn void fail_unknown(struct pipeline *pipeline, const char *name)
{
    struct nearest nearest = {.typed = name};
    const char *knob = knob_called(pipeline, name);

    if (knob)
        fail_usage("unknown option \"--%s\"; that knob is given as --set %s=VALUE", name, knob);
    for (const struct stage *at = pipeline->stages; at < pipeline->end; at++)
        for (int i = 0; i < at->shortcut_count; i++)
            nearest_offer(&nearest, at->shortcuts[i].name);
    for (size_t i = 0; i < COUNT_OF(common); i++)
        nearest_offer(&nearest, common[i].name);
    fail_usage("unknown option \"--%s\"%s", name, nearest_option_hint(&nearest).text);
}

/* Reads one option, and moves past it and its value. */
static struct argument read_argument(struct pipeline *pipeline, const char *const *arguments,
                                     int count, int *at)
{
    const char *typed = arguments[(*at)++];

    if (strncmp(typed, "--", 2) != 0 || !typed[2])
        fail_usage("unexpected argument \"%s\"; try --help", typed);
    char *value = arena_string(pipeline->arena, typed + 2);
    struct argument argument = {.name = strsep(&value, "=")};
    while (argument.meaning < SHORTCUT && strcmp(common[argument.meaning].name, argument.name) != 0)
        argument.meaning++;

    const struct stage *taker = pipeline_taker(pipeline, argument.name);
    if (argument.meaning == SHORTCUT && !taker)
        fail_unknown(pipeline, argument.name);
    bool is_flag = (argument.meaning < SHORTCUT ? &common[argument.meaning]
                                                : stage_shortcut(taker, argument.name))
                       ->kind == SHORTCUT_FLAG;
    if (is_flag && value)
        fail_usage("--%s takes no value", argument.name);
    if (!is_flag && !value && *at == count)
        fail_usage("--%s needs a value; try --help", argument.name);
    argument.value = is_flag || value ? value : arguments[(*at)++];
    return argument;
}

static void set_knob(struct plan *plan, const char *typed, int rank)
{
    struct pipeline *pipeline = plan->pipeline;
    char *value = arena_string(pipeline->arena, typed);
    char *name = strsep(&value, "="), *dot = strrchr(name, '.');
    struct problem problem;

    if (!dot) {
        struct nearest nearest = {.name = knob_called(pipeline, plain_name(pipeline->arena, name))};
        fail_usage("--set takes STAGE.OPTION=VALUE, not \"%s\"%s", typed,
                   nearest_hint(&nearest, "--describe lists the knobs").text);
    }
    *dot = '\0';
    struct stage *stage = pipeline_find(pipeline, name, &problem);
    if (!stage)
        fail_usage("%s", problem.text);
    plan_set_knob(
        plan, (struct choice){stage, plain_name(pipeline->arena, dot + 1), value, .rank = rank});
}

enum script_task arguments_read(struct plan *plan, const char *const *arguments, int count)
{
    const char *recipe = NULL, *since = NULL, *until = NULL;
    enum script_task task = TASK_RUN;

    for (int at = 0; at < count;) {
        struct argument argument = read_argument(plan->pipeline, arguments, count, &at);
        switch (argument.meaning) {
        case HELP:
            return TASK_HELP;
        case VERSION:
            return TASK_VERSION;
        case OUTLINE:
            return TASK_OUTLINE;
        case PRINT:
        case DESCRIBE:
            task = argument.meaning == PRINT ? TASK_PRINT : TASK_DESCRIBE;
            break;
        case RECIPE:
            recipe = argument.value;
            break;
        case SINCE:
            since = argument.value;
            break;
        case UNTIL:
            until = argument.value;
            break;
        case SET:
            set_knob(plan, argument.value, RANK_ARGUMENT + at);
            break;
        default:
            plan_set_shortcut(plan, (struct choice){.key = argument.name,
                                                    .value = argument.value,
                                                    .rank = RANK_ARGUMENT + at});
        }
    }
    if (recipe)
        plan_follow_recipe(plan, recipe);
    if (since)
        plan_start_at(plan, since, NULL);
    if (until)
        plan_stop_after(plan, until, NULL);
    plan_finish(plan);
    return task;
}
