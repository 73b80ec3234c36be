#include "core/stream/stale.h"

#include <string.h>

#include "core/names.h"
#include "core/stream/use.h"

static bool is_written(const struct program *program, const char *name)
{
    enum use use = use_by_name(program, name);

    return use == USE_CHANGE || use == USE_MAKE;
}

static bool alters_any(const struct stale *stale, const char *names)
{
    const struct program *program = stale->program;

    for (struct name name; names_next(&names, &name);)
        if (names_have(stale->altered.bytes, name.text) ||
            (program->alters ? names_have(program->alters, name.text)
                             : is_written(program, name.text)))
            return true;
    return false;
}

static const struct derivation *first_to_follow(const struct program *program,
                                                const struct family *family)
{
    for (const struct derivation *derivation = family->derivations; derivation->stage; derivation++)
        if (program->name && strcmp(derivation->stage, program->name) == 0)
            return derivation;
    return family->derivations;
}

static uint64_t beginning_of(const char *name)
{
    return UINT64_C(1) << (*name ? (name[0] * 5U + name[1]) % 64 : 0);
}

static void list_products(struct stale *stale, const struct family *family)
{
    const struct derivation *derivation = first_to_follow(stale->program, family);

    stale->family = family;
    stale->beginnings = 0;
    text_clear(&stale->to_drop);
    text_clear(&stale->to_report);
    for (; derivation->stage; derivation++) {
        bool is_false = alters_any(stale, derivation->sources);
        const char *products = derivation->products;
        if (!is_false && !alters_any(stale, derivation->influences))
            continue;
        for (struct name product; names_next(&products, &product);)
            if (!is_written(stale->program, product.text) &&
                !names_have(stale->program->spares, product.text)) {
                names_add(is_false ? &stale->to_drop : &stale->to_report, product.text);
                stale->beginnings |= beginning_of(product.text);
            }
    }
}

void stale_alter(struct stale *stale, const char *name)
{
    if (names_add(&stale->altered, name))
        stale->family = NULL;
}

static bool may_be_listed(struct stale *stale, const struct family *family, const char *name)
{
    if (stale->family != family)
        list_products(stale, family);
    return stale->beginnings & beginning_of(name);
}

bool stale_covers(struct stale *stale, const struct family *family, const char *name)
{
    return may_be_listed(stale, family, name) && names_have(stale->to_drop.bytes, name);
}

bool stale_drops(struct stale *stale, const struct family *family, const char *name)
{
    if (!may_be_listed(stale, family, name))
        return false;

    bool drops = names_have(stale->to_drop.bytes, name);
    if (drops || names_have(stale->to_report.bytes, name))
        names_add(&stale->met, name);
    return drops;
}

void stale_note_table(struct stale *stale, const char *table, enum use use)
{
    if (use == USE_MAKE)
        names_add(&stale->replaced, table);
    else if (use == USE_DROP && !names_have(stale->program->drops_quietly, table))
        names_add(&stale->dropped, table);
}

static void tell_outdated(struct stale *stale, const struct family *family)
{
    struct text dropped = {0}, kept = {0}, stages = {0}, line = {0};

    for (const struct derivation *row = family->derivations; row->stage; row++) {
        const char *products = row->is_quiet ? NULL : row->products;
        for (struct name product; names_next(&products, &product);)
            if (names_have(stale->met.bytes, product.text) &&
                names_add(&stale->told, product.text)) {
                names_add(stale_covers(stale, family, product.text) ? &dropped : &kept,
                          product.text);
                names_add(&stages, row->stage);
            }
    }
    if (dropped.length) {
        text_add(&line, "dropped ");
        names_spell(&line, dropped.bytes);
    }
    if (kept.length) {
        text_add(&line, dropped.length ? ", and kept " : "kept ");
        names_spell(&line, kept.bytes);
    }
    if (stages.length) {
        text_add(&line, ", now out of date; run ");
        names_spell(&line, stages.bytes);
        notice("%s again", line.bytes);
    }
    text_free(&dropped);
    text_free(&kept);
    text_free(&stages);
    text_free(&line);
}

static void tell_lost(struct stale *stale, const char *lost, const char *how, const char *advice)
{
    struct text tables = {0}, line = {0};

    for (struct name table; names_next(&lost, &table);)
        if (names_add(&stale->told, table.text))
            names_add(&tables, table.text);
    if (tables.length) {
        names_spell(&line, tables.bytes);
        notice("%s the earlier %s; to keep a table, %s", how, line.bytes, advice);
    }
    text_free(&tables);
    text_free(&line);
}

void stale_end_world(struct stale *stale, const struct family *family)
{
    if (stale->met.length)
        tell_outdated(stale, family);
    tell_lost(stale, stale->replaced.bytes, "replaced", "rename it with grid-pick");
    tell_lost(stale, stale->dropped.bytes, "dropped", "save it first with to-tsv");
    if (stale->altered.length)
        stale->family = NULL;
    text_clear(&stale->altered);
    text_clear(&stale->met);
    text_clear(&stale->replaced);
    text_clear(&stale->dropped);
}

void stale_free(struct stale *stale)
{
    text_free(&stale->altered);
    text_free(&stale->to_drop);
    text_free(&stale->to_report);
    text_free(&stale->met);
    text_free(&stale->replaced);
    text_free(&stale->dropped);
    text_free(&stale->told);
}
