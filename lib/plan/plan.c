#include "plan/plan.h"

#include <string.h>
#include <unistd.h>

#include "core/child.h"
#include "core/memory.h"
#include "core/option_table.h"
#include "plan/knob.h"
#include "plan/recipe.h"

struct plan plan_new(struct pipeline *pipeline)
{
    return (struct plan){.pipeline = pipeline, .choices = mem_grow(NULL, 1, sizeof(struct choice))};
}

/* A fault in a file is bad data, and one on the command line is bad usage. */
static _Noreturn void refuse(const char *where, const struct problem *problem)
{
    if (where)
        fail("%s%s", where, problem->text);
    fail_usage("%s", problem->text);
}

static struct choice *find_choice(const struct plan *plan, const struct stage *stage,
                                  const char *key)
{
    for (int i = 0; i < plan->count; i++)
        if (plan->choices[i].stage == stage && (!key || strcmp(plan->choices[i].key, key) == 0))
            return &plan->choices[i];
    return NULL;
}

static void choose(struct plan *plan, struct choice choice)
{
    struct choice *old = find_choice(plan, choice.stage, choice.key);

    if (old && choice.repeats && old->rank >= RANK_ARGUMENT && choice.rank < RANK_ARGUMENT)
        return;
    if (!old || choice.repeats) {
        plan->choices = mem_grow(plan->choices, plan->count + 1, sizeof *plan->choices);
        plan->choices[plan->count++] = choice;
    } else if (choice.rank >= old->rank) {
        *old = choice;
    }
}

/* What one of the script's options comes to, however it was set; NULL if it is unset or off. */
static const struct choice *find_shortcut(const struct plan *plan, const char *name)
{
    const struct choice *best = NULL;

    for (const struct choice *at = plan->choices; at < plan->choices + plan->count; at++) {
        const struct shortcut *shortcut = stage_shortcut(at->stage, at->key);
        if (shortcut && shortcut->kind != SHORTCUT_FIXED && strcmp(at->key, name) == 0 &&
            (!best || at->rank > best->rank))
            best = at;
    }
    return best && !best->is_off ? best : NULL;
}

static struct choice checked(struct choice choice)
{
    struct problem problem;
    const struct option_rule *knob = knob_find(choice.stage, choice.key, &problem);

    if (!knob || !knob_check(knob, choice.value, &problem))
        refuse(choice.where, &problem);
    choice.repeats = knob->kind == OPTION_KIND_PLACES;
    if (knob->kind == OPTION_KIND_FLAG) {
        choice.is_off = knob_is_off(choice.value);
        choice.value = NULL;
    }
    return choice;
}

void plan_set_knob(struct plan *plan, struct choice choice)
{
    choose(plan, checked(choice));
}

void plan_set_shortcut(struct plan *plan, struct choice choice)
{
    for (struct stage *stage = plan->pipeline->stages; stage < plan->pipeline->end; stage++) {
        const struct shortcut *shortcut = stage_shortcut(stage, choice.key);
        struct choice share = choice;
        if (!shortcut)
            continue;
        share.stage = stage;
        share.is_operand = shortcut->kind == SHORTCUT_OPERAND;
        share.value = shortcut->kind == SHORTCUT_FIXED ? shortcut->fixed : choice.value;
        choose(plan, share);
    }
}

static struct stage *find_end(const struct plan *plan, const char *option, const char *name,
                              const char *where)
{
    struct problem problem;
    struct text names = {0};
    struct stage *stage = pipeline_find(plan->pipeline, name, &problem);

    if (stage)
        return stage;
    for (struct stage *known = plan->pipeline->stages; known < plan->pipeline->end; known++)
        if (!known->is_preset)
            text_format(&names, " %s", known->name);
    problem_say(&problem, "--%s takes one of%s, not \"%s\"", option, names.bytes, name);
    refuse(where, &problem);
}

void plan_start_at(struct plan *plan, const char *stage, const char *where)
{
    plan->first = find_end(plan, "since", stage, where);
}

void plan_stop_after(struct plan *plan, const char *stage, const char *where)
{
    plan->last = find_end(plan, "until", stage, where);
}

/* A file that a recipe names is the one in the recipe's own folder, if that has it. */
static const char *beside_recipe(struct arena *arena, const char *recipe, const char *name)
{
    const char *slash = strrchr(recipe, '/');
    struct text path = {0};

    if (slash && *name && *name != '/') {
        text_format(&path, "%.*s/%s", (int)(slash - recipe), recipe, name);
        name = access(path.bytes, F_OK) == 0 ? arena_string(arena, path.bytes) : name;
    }
    text_free(&path);
    return name;
}

static void follow_entry(struct plan *plan, const struct recipe *recipe,
                         const struct recipe_entry *entry, const char *where)
{
    struct choice choice = {entry->stage, entry->key, entry->value, .rank = RANK_RECIPE,
                            .where = where};
    const struct shortcut *shortcut =
        entry->is_loose ? stage_shortcut(entry->stage, entry->key) : NULL;
    bool names_file = shortcut && shortcut->kind >= SHORTCUT_FIXED;

    if (!names_file) {
        choice = checked(choice);
        names_file = knob_find(choice.stage, choice.key, NULL)->kind == OPTION_KIND_PATH;
    }
    if (names_file)
        choice.value = beside_recipe(plan->pipeline->arena, recipe->path, entry->value);
    (shortcut ? plan_set_shortcut : choose)(plan, choice);
}

void plan_follow_recipe(struct plan *plan, const char *name)
{
    const struct recipe *recipe = recipe_load(plan->pipeline, name);
    struct text line = {0};

    for (int i = 0; i < recipe->count; i++, text_clear(&line)) {
        const struct recipe_entry *entry = &recipe->entries[i];
        text_format(&line, "%s:%ld: ", recipe->name, entry->line);
        const char *where = arena_string(plan->pipeline->arena, line.bytes);
        if (entry->is_loose && strcmp(entry->key, "until") == 0)
            plan_stop_after(plan, entry->value, where);
        else if (entry->is_loose && strcmp(entry->key, "since") == 0)
            plan_start_at(plan, entry->value, where);
        else
            follow_entry(plan, recipe, entry, where);
    }
    text_free(&line);
}

static bool meets_condition(const struct plan *plan, const struct stage *stage)
{
    switch (stage->when) {
    case RUN_IF:
        return find_shortcut(plan, stage->condition) != NULL;
    case RUN_UNLESS:
        return find_shortcut(plan, stage->condition) == NULL;
    case RUN_IF_SET:
        return find_choice(plan, stage, NULL) != NULL;
    default:
        return true;
    }
}

bool plan_runs(const struct plan *plan, const struct stage *stage)
{
    return !stage->is_preset && meets_condition(plan, stage) &&
           (!plan->first || stage >= plan->first) && (!plan->last || stage <= plan->last);
}

static void add_choice(struct words *command, const struct choice *choice)
{
    struct text option = {0};

    text_format(&option, "--%s", choice->is_operand ? "" : choice->key);
    words_add(command, option.bytes);
    if (choice->value)
        words_add(command, choice->value);
    text_free(&option);
}

/* First what no shortcut could have set, then the shortcuts in their listed order, and last the
 * operand. The order of the user's arguments thus changes no command. */
struct words plan_command(const struct plan *plan, const struct stage *stage)
{
    struct words command = {.arena = plan->pipeline->arena};
    const struct choice *operand = NULL;

    words_add_all(&command, &stage->command);
    for (const struct choice *at = plan->choices; at < plan->choices + plan->count; at++) {
        if (at->stage == stage && at->is_operand)
            operand = at;
        else if (at->stage == stage && !at->is_off &&
                 (at->rank < RANK_ARGUMENT || !stage_shortcut(stage, at->key)))
            add_choice(&command, at);
    }
    for (int i = 0; i < stage->shortcut_count; i++) {
        const struct choice *at = find_choice(plan, stage, stage->shortcuts[i].name);
        if (at && at != operand && !at->is_off && at->rank >= RANK_ARGUMENT)
            add_choice(&command, at);
    }
    if (operand)
        add_choice(&command, operand);
    return command;
}

/* The program prints lines of "STAGE --OPTION" and "STAGE --OPTION VALUE". */
static void follow_preset(struct plan *plan, struct stage *reader)
{
    const struct choice *named = reader->condition ? find_shortcut(plan, reader->condition) : NULL;
    int rank = named && named->rank >= RANK_ARGUMENT ? RANK_PRESET : RANK_RECIPE_PRESET;
    struct plan asked = plan_new(plan->pipeline);
    struct problem problem;

    for (int i = 0; i < reader->shortcut_count; i++) {
        const struct choice *given = find_shortcut(plan, reader->shortcuts[i].name);
        if (given && given->rank > rank) {
            struct choice choice = *given;
            choice.stage = reader;
            choose(&asked, choice);
        }
    }
    struct words command = plan_command(&asked, reader);
    mem_free(asked.choices);
    for (char *rest = child_output(&command); rest && *rest;) {
        char *line = strsep(&rest, "\n");
        struct stage *stage = pipeline_find(plan->pipeline, strsep(&line, " "), &problem);
        if (!stage || !line)
            fail("%s prints a line that is not a stage's option", reader->name);
        const char *key = plain_name(plan->pipeline->arena, strsep(&line, " "));
        choose(plan, (struct choice){stage, key, line, .rank = rank});
    }
}

/* A seed and a batch are one choice, so the command line's replaces the recipe's. */
static void settle_seeds(struct plan *plan)
{
    struct stage *source = pipeline_source(plan->pipeline), *first = plan->pipeline->stages;
    struct choice *seed = find_choice(plan, source, "seed");
    struct choice *batch = find_choice(plan, source, "seeds");

    if (seed && batch && (seed->rank < RANK_ARGUMENT) != (batch->rank < RANK_ARGUMENT))
        (seed->rank < batch->rank ? seed : batch)->is_off = true;
    while (first < source && !plan_runs(plan, first))
        first++;
    if (batch && !batch->is_off && strcmp(batch->value, "-") == 0 && first->when == RUN_IF)
        fail_usage("--%s takes the place of standard input; give --seeds a range",
                   first->condition);
}

static bool lacks_condition(const struct plan *plan, const struct stage *stage)
{
    return stage->when == RUN_IF && !meets_condition(plan, stage);
}

static bool runs_nothing(const struct plan *plan)
{
    for (const struct stage *stage = plan->pipeline->stages; stage < plan->pipeline->end; stage++)
        if (plan_runs(plan, stage))
            return false;
    return true;
}

/* Refuses what only a stage that is left out would have used. */
static void check_conditions(const struct plan *plan)
{
    struct problem problem;

    if (plan->last && lacks_condition(plan, plan->last))
        fail_usage("--until %s needs a --%s", plan->last->name, plan->last->condition);
    if (plan->first && runs_nothing(plan))
        fail_usage("--since %s leaves no stage to run", plan->first->name);
    for (const struct choice *at = plan->choices; at < plan->choices + plan->count; at++) {
        const struct stage *user = at->stage;
        if (stage_shortcut(user, at->key))
            user = pipeline_taker(plan->pipeline, at->key);
        if (lacks_condition(plan, user)) {
            problem_say(&problem, "%s's --%s needs a --%s", user->name, at->key, user->condition);
            refuse(at->where, &problem);
        }
    }
}

void plan_check_shortcuts(const struct plan *plan)
{
    /* The very first stage looks at its own options before it does anything. */
    for (const struct choice *at = plan->choices; at < plan->choices + plan->count; at++)
        if (at->value && !at->is_operand && at->rank >= RANK_ARGUMENT &&
            plan_runs(plan, at->stage) && at->stage != pipeline_source(plan->pipeline))
            checked(*at);
}

void plan_finish(struct plan *plan)
{
    for (struct stage *stage = plan->pipeline->stages; stage < plan->pipeline->end; stage++)
        if (stage->is_preset && meets_condition(plan, stage))
            follow_preset(plan, stage);
    settle_seeds(plan);
    check_conditions(plan);
}

void plan_add_commands(const struct plan *plan, struct text *text)
{
    const char *joint = "";

    for (struct stage *stage = plan->pipeline->stages; stage < plan->pipeline->end; stage++) {
        if (!plan_runs(plan, stage))
            continue;
        struct words command = plan_command(plan, stage);
        text_add(text, joint);
        words_quote(&command, text);
        joint = " |\n";
    }
    text_add(text, "\n");
}

void plan_add_knobs(const struct plan *plan, struct text *text)
{
    text_add(text, OPTION_TABLE_HEADER);
    for (struct stage *stage = plan->pipeline->stages; stage < plan->pipeline->end; stage++) {
        if (stage->is_preset || lacks_condition(plan, stage))
            continue;
        stage_knobs(stage);
        for (char *rest = arena_string(plan->pipeline->arena, stage->knob_table); rest && *rest;)
            text_format(text, "%s.%s\n", stage->name, strsep(&rest, "\n"));
    }
}
