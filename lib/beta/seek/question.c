#include "beta/seek/question.h"

#include <ctype.h>
#include <string.h>

#include "beta/seek/cost.h"
#include "beta/seek/duration.h"
#include "core/memory.h"

struct asker {
    const struct question *question;
    struct candidate candidate;
    struct answer answers[];
};

static struct seek_term *parse_and_order(struct question *question, const char *text,
                                         struct problem *problem)
{
    struct seek_term *term = term_parse(&question->terms, text, problem);

    if (term)
        cost_order(term, &(struct cost_ledger){0});
    return term;
}

bool question_set_condition(struct question *question, const char *text, struct problem *problem)
{
    question->condition = parse_and_order(question, text, problem);
    return question->condition != NULL;
}

bool question_add_column(struct question *question, const char *text, struct problem *problem)
{
    struct seek_term *column = parse_and_order(question, text, problem);

    if (!column)
        return false;
    question->columns =
        mem_grow(question->columns, question->column_count + 1, sizeof(struct seek_term *));
    question->columns[question->column_count++] = column;
    return true;
}

void question_free(struct question *question)
{
    terms_free(&question->terms);
    mem_free(question->columns);
}

struct cost_range question_cost(const struct question *question)
{
    struct cost_ledger least = {0}, most = {0};
    struct cost_range cost = {SEED_COST, SEED_COST};

    if (question->condition) {
        cost.least += cost_at_least(question->condition, &least);
        cost.most += cost_at_most(question->condition, &most);
    }
    for (int i = 0; i < question->column_count; i++) {
        cost.least += question->condition ? 0 : cost_at_least(question->columns[i], &least);
        cost.most += cost_at_most(question->columns[i], &most);
    }
    return cost;
}

/* On one line, however it was typed. */
static void add_source(struct text *text, const struct expr *node)
{
    for (const char *c = node->source + node->start; c < node->source + node->end; c++)
        if (!isspace((unsigned char)*c))
            text_add_bytes(text, c, 1);
        else if (!isspace((unsigned char)c[1]))
            text_add(text, " ");
}

static void explain_term(const struct seek_term *term, struct cost_ledger *ledger, int depth,
                         const char *lead, struct text *text)
{
    struct cost_ledger after = *ledger;

    text_format(text, "%9s  %*s%s", format_duration(cost_at_most(term, &after)).text, 2 * depth, "",
                lead);
    if (term->kind == SEEK_JUNCTION) {
        text_add(text, term->source->operation == EXPR_AND ? "all of:\n" : "any of:\n");
        for (int i = 0; i < term->operand_count; i++)
            explain_term(term->operands[i], ledger, depth + 1, "", text);
    } else {
        add_source(text, term->source);
        text_add(text, "\n");
    }
    *ledger = after;
}

static void add_time(struct text *text, const char *lead, struct cost_range cost, double times)
{
    struct numeral least = format_duration(cost.least * times);
    struct numeral most = format_duration(cost.most * times);

    if (strcmp(least.text, most.text) == 0)
        text_format(text, "%s about %s", lead, least.text);
    else
        text_format(text, "%s from %s to %s", lead, least.text, most.text);
}

void question_explain(const struct question *question, double seeds, int threads, struct text *text)
{
    struct cost_ledger ledger = {0};

    if (question->condition)
        explain_term(question->condition, &ledger, 0, "where ", text);
    for (int i = 0; i < question->column_count; i++)
        explain_term(question->columns[i], &ledger, 0, "show ", text);
    add_time(text, "A seed takes", question_cost(question), 1);
    text_add(text, " of one core.\n");
    if (seeds > 1) {
        add_time(text, "All of them take", question_cost(question), seeds / threads);
        text_format(text, " on %d thread%s.\n", threads, threads == 1 ? "" : "s");
    }
}

struct asker *asker_new(const struct question *question)
{
    struct asker *asker =
        mem_alloc(1, sizeof *asker + question->terms.asked_count * sizeof(struct answer));

    asker->question = question;
    asker->candidate = candidate_new(question->dimension);
    return asker;
}

void asker_free(struct asker *asker)
{
    if (asker)
        candidate_free(&asker->candidate);
    mem_free(asker);
}

bool asker_accepts(struct asker *asker, int64_t seed)
{
    const struct question *question = asker->question;

    candidate_change_seed(&asker->candidate, seed);
    memset(asker->answers, 0, question->terms.asked_count * sizeof(struct answer));
    return !question->condition ||
           expr_holds(term_value(question->condition, &asker->candidate, asker->answers).real);
}

void asker_show(struct asker *asker, struct text *line)
{
    for (int i = 0; i < asker->question->column_count; i++) {
        const struct seek_term *column = asker->question->columns[i];
        struct expr_value value = term_value(column, &asker->candidate, asker->answers);
        text_add(line, "\t");
        if (column->sort != SORT_NUMBER && value.is_whole)
            text_add(line, sort_classes(column->sort).names[value.whole]);
        else
            text_add(line, expr_value_format(value).text);
    }
}
