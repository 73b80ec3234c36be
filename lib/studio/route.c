#include "studio/route.h"

#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/option_table.h"
#include "render/view.h"
#include "studio/chain.h"
#include "studio/recipe_in.h"
#include "studio/recipe_out.h"
#include "studio/upload.h"

/* The name without its .tar, or NULL if it has none. */
static const char *archive_stem(const struct route_request *request)
{
    char *stem = arena_string(request->query.keys.arena, request->name), *dot = strrchr(stem, '.');

    if (!dot || dot == stem || strcmp(dot, ".tar") != 0)
        return NULL;
    *dot = '\0';
    return stem;
}

static void run_pipeline(const struct route_request *request)
{
    const struct order *order = order_read(request->query);
    const char *stem = archive_stem(request);

    if (stem)
        chain_print_archive(order, stem);
    else
        chain_print(order);
}

static void show_gallery(const struct route_request *request)
{
    struct text table = {0};

    (void)request;
    catalogue_add_gallery(&table);
    fputs(table.bytes, stdout);
}

static void show_knobs(const struct route_request *request)
{
    const struct order *order = order_read(request->query);
    const struct order_command *last = &order->commands[order->count - 1];
    struct text table = {0};

    if (last->script) {
        plan_add_knobs(&last->plan, &table);
    } else {
        stage_knobs(last->alone);
        text_format(&table, OPTION_TABLE_HEADER "%s", last->alone->knob_table);
    }
    fputs(table.bytes, stdout);
}

static void show_stages(const struct route_request *request)
{
    const struct order_command *command = order_script(order_read(request->query));
    const struct plan *plan = &command->plan;

    puts("stage\truns\toptions\tabout");
    for (const struct stage *stage = plan->pipeline->stages; stage < plan->pipeline->end; stage++) {
        printf("%s\t%s\t", stage->name, plan_runs(plan, stage) ? "yes" : "no");
        for (int i = 0; i < stage->shortcut_count; i++)
            printf("%s%s%s", i ? " " : "", stage->shortcuts[i].kind >= SHORTCUT_FIXED ? "@" : "",
                   stage->shortcuts[i].name);
        printf("\t%s\n", command->script->summaries.list[stage - plan->pipeline->stages]);
    }
}

static void show_views(const struct route_request *request)
{
    const struct world_script *script = order_script(order_read(request->query))->script;

    puts("view");
    for (const struct view *view = view_list(family_named(script->family)); view->name; view++)
        puts(view->name);
}

static void show_command(const struct route_request *request)
{
    const struct order *order = order_read(request->query);
    struct text text = {0};

    if (query_value(&order->manner, "expand")) {
        char *folder = file_sibling_path("");
        *strrchr(folder, '/') = '\0';
        text_add(&text, "PATH=");
        text_add_shell_word(&text, folder);
        text_add(&text, ":$PATH\n");
        chain_add_commands(order, &text);
    } else {
        for (int i = 0; i < order->count; i++) {
            text_add(&text, order->commands[i].script ? "" : "worldpipe ");
            words_quote(&order->commands[i].words, &text);
            text_add(&text, i + 1 < order->count ? " | " : "\n");
        }
    }
    fputs(text_string(&text), stdout);
}

static void take_upload(const struct route_request *request)
{
    puts(upload_add(stdin, request->name));
}

static void give_upload(const struct route_request *request)
{
    upload_copy(upload_open(request->name), stdout, request->name);
}

static void give_recipe(const struct route_request *request)
{
    struct order *order = order_read(request->query);
    const char *stem = archive_stem(request);

    if (stem)
        recipe_out_print_archive(order, stem);
    else
        recipe_out_print(order);
}

static void open_recipe(const struct route_request *request)
{
    const char *name = query_value(&request->query, "file");
    struct query pairs = query_new(request->query.keys.arena);
    struct text table = {0};

    if (name)
        recipe_in_name(&pairs, name);
    else if (request->recipe && access(request->recipe, F_OK) == 0)
        recipe_in_path(&pairs, request->recipe, request->folder);
    text_add(&table, "key\tvalue\n");
    for (int i = 0; i < pairs.keys.count; i++) {
        text_add_escaped(&table, pairs.keys.list[i]);
        text_add(&table, "\t");
        text_add_escaped(&table, pairs.values.list[i]);
        text_add(&table, "\n");
    }
    fputs(table.bytes, stdout);
}

static void name_recipe(const struct route_request *request)
{
    if (request->recipe && !request->is_stock)
        puts(strrchr(request->recipe, '/') + 1);
}

static void save_recipe(const struct route_request *request)
{
    if (!request->recipe || request->is_stock)
        fail("no recipe of yours was opened; download this one, or run studio FILE");
    recipe_out_save(order_read(request->query), request->recipe);
}

static const struct route routes[] = {
    {"GET", "run/", run_pipeline},   {"GET", "gallery", show_gallery},
    {"GET", "knobs", show_knobs},    {"GET", "stages", show_stages},
    {"GET", "views", show_views},    {"GET", "command", show_command},
    {"GET", "upload/", give_upload}, {"POST", "upload/", take_upload},
    {"GET", "recipe/", give_recipe}, {"GET", "open", open_recipe},
    {"GET", "opened", name_recipe},  {"POST", "save", save_recipe},
};

const struct route *route_find(const char *method, const char *path)
{
    size_t length = strcspn(path, "/") + 1;

    for (size_t i = 0; i < COUNT_OF(routes); i++)
        if (strcmp(routes[i].method, method) == 0 && strncmp(routes[i].start, path, length) == 0)
            return &routes[i];
    return NULL;
}
