#include "studio/order.h"

#include <string.h>

#include "core/layer.h"
#include "core/memory.h"
#include "core/number.h"
#include "plan/arguments.h"
#include "plan/knob.h"
#include "studio/job.h"
#include "studio/upload.h"

static bool is_kind(const struct dial *dial, enum option_kind kind)
{
    return dial->knob && dial->knob->kind == kind;
}

bool dial_names_file(const struct dial *dial)
{
    const struct shortcut *shortcut = stage_shortcut(dial->stage, dial->key);

    return dial->knob ? is_kind(dial, OPTION_KIND_PATH) : shortcut != NULL;
}

static bool is_end(const char *key)
{
    return strcmp(key, "since") == 0 || strcmp(key, "until") == 0;
}

static struct dial dial_of_knob(struct stage *stage, const char *key, const char *value)
{
    const struct shortcut *shortcut = stage_shortcut(stage, key);
    struct problem problem;
    struct dial dial = {stage, knob_find(stage, key, &problem), key, value,
                        shortcut && shortcut->kind < SHORTCUT_FIXED};

    if (!dial.knob)
        fail("%s", problem.text);
    return dial;
}

/* For a key that names no stage; see worldpipe-recipe(5). */
static struct dial dial_of_option(struct pipeline *pipeline, const char *key, const char *value)
{
    struct stage *taker = pipeline_taker(pipeline, key);
    struct stage *stage = taker ? taker : pipeline_source(pipeline);

    if (is_end(key) || (taker && stage_shortcut(taker, key)->kind >= SHORTCUT_FIXED))
        return (struct dial){stage, NULL, key, value, true};
    return dial_of_knob(stage, key, value);
}

struct dial dial_of_entry(struct pipeline *pipeline, const struct recipe_entry *entry)
{
    return entry->is_loose ? dial_of_option(pipeline, entry->key, entry->value)
                           : dial_of_knob(entry->stage, entry->key, entry->value);
}

static struct dial dial_of_pair(struct pipeline *pipeline, const char *typed, const char *value)
{
    char *key = arena_string(pipeline->arena, typed);
    const char *name = strsep(&key, ".");
    struct problem problem;

    if (!key)
        return dial_of_option(pipeline, name, value);
    struct stage *stage = pipeline_find(pipeline, name, &problem);
    if (!stage)
        fail("%s", problem.text);
    return dial_of_knob(stage, key, value);
}

static void check_dial(struct dial *dial)
{
    struct problem problem;

    job_blame(dial->knob ? dial->stage->name : dial->key, dial->knob ? dial->key : NULL);
    if (is_kind(dial, OPTION_KIND_FLAG) && !*dial->value)
        dial->value = "yes";
    if (dial->knob && !knob_check(dial->knob, dial->value, &problem))
        fail("%s", problem.text);
    if (dial_names_file(dial))
        upload_bring(dial->value);
    job_blame(NULL, NULL);
}

static void add_option(struct words *words, const struct dial *dial)
{
    struct text option = {0};

    if (is_kind(dial, OPTION_KIND_FLAG) && knob_is_off(dial->value))
        return;
    text_format(&option, "--%s", dial->key);
    words_add(words, option.bytes);
    if (!is_kind(dial, OPTION_KIND_FLAG))
        words_add(words, dial->value);
}

static void read_program(struct order_command *command)
{
    const struct query *pairs = &command->pairs;
    struct words operands = {.arena = pairs->keys.arena};
    bool is_like_option = false;

    command->alone = catalogue_program(operands.arena, command->program);
    for (int i = 1; i < pairs->keys.count; i++) {
        const char *key = pairs->keys.list[i], *value = pairs->values.list[i];
        if (strcmp(key, "arg") == 0) {
            upload_bring(value);
            words_add(&operands, value);
            is_like_option = is_like_option || *value == '-';
        } else {
            struct dial dial = dial_of_knob(command->alone, key, value);
            check_dial(&dial);
            add_option(&command->words, &dial);
        }
    }
    if (is_like_option)
        words_add(&command->words, "--");
    words_add_all(&command->words, &operands);
}

static void turn_dial(struct order_command *command, struct dial dial)
{
    int at = 0;

    check_dial(&dial);
    while (at < command->dial_count &&
           (is_kind(&dial, OPTION_KIND_PLACES) || command->dials[at].stage != dial.stage ||
            command->dials[at].knob != dial.knob || strcmp(command->dials[at].key, dial.key) != 0))
        at++;
    command->dial_count += at == command->dial_count;
    command->dials = mem_grow(command->dials, command->dial_count, sizeof dial);
    command->dials[at] = dial;
}

/* Only a stock one, which is sure to name no file. */
static void follow_recipe(struct order_command *command, const char *name)
{
    struct pipeline *pipeline = command->script->pipeline;

    if (!name_is_valid(name) || upload_is_name(name))
        fail("there is no stock recipe \"%.200s\"", name);
    const struct recipe *recipe = recipe_load(pipeline, name);
    for (int i = 0; i < recipe->count; i++)
        turn_dial(command, dial_of_entry(pipeline, &recipe->entries[i]));
}

/* A preset can set a size too, so this looks at the finished plan. */
static void check_sizes(const struct order_command *command)
{
    const struct plan *plan = &command->plan;
    int side = command->script->max_side;
    struct size size;

    for (const struct choice *at = plan->choices; at < plan->choices + plan->count; at++) {
        if (strcmp(at->key, "size") != 0 || !at->value ||
            !parse_size(at->value, 1, INT32_MAX, &size) ||
            (int64_t)size.width * size.depth <= side * side)
            continue;
        job_blame(pipeline_source(plan->pipeline)->name, at->key);
        fail("the Studio grows worlds up to the area of %dx%d; for %s, run the command itself",
             side, side, at->value);
    }
}

static void read_script(struct order_command *command)
{
    const struct query *pairs = &command->pairs;
    struct pipeline *pipeline = command->script->pipeline;
    const char *recipe = query_value(pairs, "recipe");

    if (recipe)
        follow_recipe(command, recipe);
    for (int i = 1; i < pairs->keys.count; i++)
        if (strcmp(pairs->keys.list[i], "recipe") != 0)
            turn_dial(command, dial_of_pair(pipeline, pairs->keys.list[i], pairs->values.list[i]));

    for (int i = 0; i < command->dial_count; i++) {
        const struct dial *dial = &command->dials[i];
        struct text setting = {0};
        if (dial->is_shortcut) {
            add_option(&command->words, dial);
        } else {
            text_format(&setting, "%s.%s=%s", dial->stage->name, dial->key, dial->value);
            words_add(&command->words, "--set");
            words_add(&command->words, setting.bytes);
        }
    }
    command->plan = plan_new(pipeline);
    arguments_read(&command->plan, command->words.list + 1, command->words.count - 1);
    check_sizes(command);
}

struct order *order_read(struct query query)
{
    struct arena *arena = query.keys.arena;
    struct order *order = arena_alloc(arena, 1, sizeof *order);

    if (!query_value(&query, "do"))
        fail("the request names no program; start it with do=PROGRAM");
    if (strcmp(query.keys.list[0], "do") != 0)
        order->manner = query_take_command(&query);
    while (query.keys.count > 0) {
        if (order->count == QUOTA_COMMANDS)
            fail("a request may have at most %d commands", QUOTA_COMMANDS);
        struct order_command *command = &order->commands[order->count++];
        command->pairs = query_take_command(&query);
        command->program = command->pairs.values.list[0];
        command->script = catalogue_script(command->program);
        command->words.arena = arena;
        words_add(&command->words, command->program);
        (command->script ? read_script : read_program)(command);
    }
    return order;
}

struct order_command *order_script(struct order *order)
{
    for (int i = 0; i < order->count; i++)
        if (order->commands[i].script)
            return &order->commands[i];
    fail("the request names no script, such as orebound-world");
}
