#include "studio/recipe_out.h"

#include <glob.h>
#include <string.h>

#include "core/draft.h"
#include "core/file.h"
#include "core/lines.h"
#include "core/stock.h"
#include "studio/chain.h"
#include "studio/upload.h"

static void add_comment(struct text *recipe, const char *mark, const struct text *comment)
{
    if (strpbrk(text_string(comment), "\r\n"))
        fail("a recipe cannot hold a line break in the commands before its script");
    text_format(recipe, "%s%s\n", mark, text_string(comment));
}

static void add_feed(struct text *recipe, const struct order_command *command)
{
    const struct query *pairs = &command->pairs;
    struct text line = {0}, pair = {0};

    for (int i = 0; i < pairs->keys.count; i++, text_clear(&pair)) {
        text_format(&pair, "%s=%s", pairs->keys.list[i], pairs->values.list[i]);
        text_add(&line, " ");
        text_add_shell_word(&line, pair.bytes);
    }
    add_comment(recipe, RECIPE_FEED_MARK, &line);
}

static void add_heading(struct text *recipe, const struct order *order,
                        const struct order_command *script)
{
    struct text use = {0};

    for (const struct order_command *feed = order->commands; feed < script; feed++) {
        words_quote(&feed->words, &use);
        text_add(&use, " | ");
    }
    text_format(&use, "%s --recipe FILE", script->program);
    add_comment(recipe, RECIPE_USE_MARK, &use);
    for (const struct order_command *feed = order->commands; feed < script; feed++)
        add_feed(recipe, feed);
}

/* Opening the recipe reads the files that it names, so it must name none but those saved with it.
 */
static void check_file(const struct order_command *command, const struct dial *dial)
{
    const char *kind = command->script->stock.kind;

    if (kind && strcmp(dial->key, kind) == 0 && !strchr(dial->value, '.') &&
        !upload_is_name(dial->value))
        stock_path(dial->value, kind, command->script->stock.ending);
    else
        upload_open(dial->value);
}

static void add_recipe(struct text *recipe, struct order *order)
{
    const struct order_command *command = order_script(order);
    struct pipeline *pipeline = command->script->pipeline;
    const struct dial *dials = command->dials;

    add_heading(recipe, order, command);
    for (int i = 0; i < command->dial_count; i++) {
        if (dial_names_file(&dials[i]))
            check_file(command, &dials[i]);
        if (dials[i].is_shortcut)
            recipe_add_line(recipe, dials[i].key, dials[i].value);
    }
    for (const struct stage *stage = pipeline->stages; stage < pipeline->end; stage++) {
        struct text lines = {0};
        for (int i = 0; i < command->dial_count; i++)
            if (dials[i].stage == stage && !dials[i].is_shortcut)
                recipe_add_line(&lines, dials[i].key, dials[i].value);
        if (lines.length)
            text_format(recipe, "\n[%s]\n%s", stage->name, lines.bytes);
    }
    /* One that is past a recipe's limits could never be opened again. */
    recipe_read(pipeline, fmemopen(recipe->bytes, recipe->length, "r"), "the recipe");
}

void recipe_out_print(struct order *order)
{
    struct text recipe = {0};

    add_recipe(&recipe, order);
    fputs(recipe.bytes, stdout);
}

static void write_recipe(const char *path, const struct text *recipe)
{
    struct draft *draft = draft_open(path);

    file_write(draft->file, path, recipe->bytes, recipe->length);
    draft_publish(draft);
}

void recipe_out_print_archive(struct order *order, const char *name)
{
    struct text recipe = {0}, path = {0};

    add_recipe(&recipe, order);
    text_format(&path, "%s.recipe", name);
    upload_bring(path.bytes);
    write_recipe(path.bytes, &recipe);
    chain_print_folder();
}

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static void add_old_comments(struct text *recipe, const char *path)
{
    struct lines lines = {.file = fopen(path, "rb"), .name = path};

    for (char *line; lines.file && (line = lines_next(&lines));) {
        line = lines_trim(line);
        const char *comment = recipe_comment(line);
        if (!comment || starts_with(line, RECIPE_USE_MARK) || starts_with(line, RECIPE_FEED_MARK))
            continue;
        text_add(recipe, comment);
        if (comment > line) /* the line's key or heading says what it was about */
            text_format(recipe, " (%.*s)", (int)strcspn(line, " \t=:#;"), line);
        text_add(recipe, "\n");
    }
}

static void write_beside(const char *recipe, const char *upload)
{
    struct text path = {0};

    text_format(&path, "%.*s/%s", (int)(strrchr(recipe, '/') - recipe), recipe, upload);
    struct draft *draft = draft_open(path.bytes);
    upload_copy(file_open(upload), draft->file, path.bytes);
    draft_publish(draft);
}

void recipe_out_save(struct order *order, const char *path)
{
    struct text recipe = {0};
    glob_t uploads = {0}; /* the job's folder holds those that the order names */

    add_old_comments(&recipe, path);
    add_recipe(&recipe, order);
    glob("*", 0, NULL, &uploads);
    for (size_t i = 0; i < uploads.gl_pathc; i++)
        write_beside(path, uploads.gl_pathv[i]);
    write_recipe(path, &recipe);
}
