/* From an expression's text to terms. */
#include "beta/seek/term.h"

#include "beta/populate/features.h"
#include "core/memory.h"

enum { LEVEL_ARGUMENTS = 2 };

static const int locus_arguments[] = {
    [LOCUS_CHUNK] = 2, [LOCUS_COLUMN] = 2, [LOCUS_BLOCK] = 3, [LOCUS_BOX] = 4, [LOCUS_LEVELS] = 4,
};

static const struct {
    const char *word, *advice;
} sorts[] = {
    [SORT_BIOME] = {"biome", "worldpipe-beta(7) lists them"},
    [SORT_BLOCK] = {"block", "beta-find(1) lists them"},
    [SORT_ITEM] = {"dungeon loot called", "beta-seek(1) lists what there is"},
};

struct binder {
    struct terms *terms;
    struct problem *problem;
};

static bool bind_node(struct binder *binder, const struct expr *node, enum sort wanted,
                      struct seek_term **bound);

static const struct fact *fact_named(const char *name)
{
    for (const struct fact *fact = facts; fact->name; fact++)
        if (expr_names_match(name, fact->name))
            return fact;
    return NULL;
}

static bool is_operation(const struct expr *node, enum expr_operation operation)
{
    return node->kind == EXPR_OPERATION && node->operation == operation;
}

/* Of two operands that ought to be alike, the sort that either shows by itself. */
static enum sort sort_of_pair(const struct expr *const *pair)
{
    for (int i = 0; i < 2; i++) {
        const struct fact *fact = pair[i]->kind == EXPR_CALL ? fact_named(pair[i]->name) : NULL;
        enum sort sort = is_operation(pair[i], EXPR_CHOOSE) ? sort_of_pair(pair[i]->operands + 1)
                         : fact                             ? fact->result
                                                            : SORT_NUMBER;
        if (sort != SORT_NUMBER)
            return sort;
    }
    return SORT_NUMBER;
}

static bool bind_class(struct binder *binder, struct seek_term *term, enum sort sort)
{
    const struct expr *node = term->source;
    struct classes classes = sort_classes(sort);
    struct nearest nearest = {.typed = node->name};

    if (sort == SORT_NUMBER)
        return expr_blame(node, binder->problem,
                          "a name in quotes is not a number; compare it with biome() or block()");
    for (int i = 0; i < classes.count; i++) {
        if (sort == SORT_ITEM && !dungeon_may_hold(i))
            continue;
        if (expr_names_match(node->name, classes.names[i])) {
            *term = (struct seek_term){SEEK_CONSTANT, node, sort, .value = expr_whole(i)};
            return true;
        }
        nearest_offer(&nearest, classes.names[i]);
    }
    return expr_blame_unknown(node, sorts[sort].word, &nearest, sorts[sort].advice,
                              binder->problem);
}

static bool add_operand(struct binder *binder, struct seek_term *term, const struct expr *node,
                        enum sort wanted)
{
    return bind_node(binder, node, wanted, &term->operands[term->operand_count++]);
}

static int count_clauses(const struct expr *node, enum expr_operation junction)
{
    if (!is_operation(node, junction))
        return 1;
    return count_clauses(node->operands[0], junction) + count_clauses(node->operands[1], junction);
}

static bool add_clauses(struct binder *binder, struct seek_term *term, const struct expr *node)
{
    if (!is_operation(node, term->source->operation))
        return add_operand(binder, term, node, SORT_NUMBER);
    return add_clauses(binder, term, node->operands[0]) &&
           add_clauses(binder, term, node->operands[1]);
}

static void make_room(struct binder *binder, struct seek_term *term, int operands)
{
    term->operands = arena_alloc(&binder->terms->arena, operands, sizeof(struct seek_term *));
}

static bool bind_operation(struct binder *binder, struct seek_term *term, enum sort wanted)
{
    const struct expr *node = term->source;
    enum sort sort = SORT_NUMBER;

    if (node->operation == EXPR_AND || node->operation == EXPR_OR) {
        term->kind = SEEK_JUNCTION;
        make_room(binder, term, count_clauses(node, node->operation));
        return add_clauses(binder, term, node);
    }
    if (node->operation == EXPR_EQUAL || node->operation == EXPR_UNEQUAL)
        sort = sort_of_pair(node->operands);
    if (node->operation == EXPR_CHOOSE)
        sort = wanted != SORT_NUMBER ? wanted : sort_of_pair(node->operands + 1);
    term->kind = SEEK_OPERATION;
    make_room(binder, term, node->operand_count);
    for (int i = 0; i < node->operand_count; i++)
        if (!add_operand(binder, term, node->operands[i],
                         node->operation == EXPR_CHOOSE && i == 0 ? SORT_NUMBER : sort))
            return false;
    if (node->operation == EXPR_CHOOSE && term->operands[1]->sort == term->operands[2]->sort)
        term->sort = term->operands[1]->sort;
    return true;
}

static int number_for(struct terms *terms, const struct expr *node)
{
    for (int i = 0; i < terms->asked_count; i++)
        if (expr_equal(terms->asked[i], node))
            return i;
    terms->asked = mem_grow(terms->asked, terms->asked_count + 1, sizeof(struct expr *));
    terms->asked[terms->asked_count] = node;
    return terms->asked_count++;
}

/* Whether any operand has a fact in it, other than one of the growth `excepted`. */
static bool has_fact_within(const struct seek_term *term, int excepted)
{
    for (int i = 0; i < term->operand_count; i++) {
        const struct seek_term *operand = term->operands[i];
        if ((operand->fact && (int)operand->fact->growth != excepted) ||
            has_fact_within(operand, excepted))
            return true;
    }
    return false;
}

/* Arguments that depend on the spawn at most can be judged now, with that at 0,0. */
static bool check_arguments(struct binder *binder, struct seek_term *term)
{
    const char *complaint = term_inquiry(term, NULL, NULL, &term->sample);

    term->moves = has_fact_within(term, -1);
    if (complaint)
        term->sample.area = (struct area){0, 0, 1, 1};
    return !complaint || has_fact_within(term, GROW_SPAWN) ||
           expr_blame(term->source, binder->problem, "%s", complaint);
}

static bool check_form(struct binder *binder, const struct fact *fact, const struct expr *node)
{
    int least = (fact->subject != SORT_NONE) + locus_arguments[fact->locus];
    bool has_levels = fact->locus == LOCUS_LEVELS && node->operand_count > least;
    int due = least + has_levels * LEVEL_ARGUMENTS;

    if (!expr_check_operands(node, due, due, fact->usage, binder->problem))
        return false;
    if (fact->subject == SORT_ITEM && node->operands[0]->kind != EXPR_QUOTED)
        return expr_blame(node->operands[0], binder->problem,
                          "name the item in double quotes, such as \"saddle\"");
    return true;
}

static bool bind_fact(struct binder *binder, struct seek_term *term)
{
    const struct expr *node = term->source;
    const struct fact *fact = fact_named(node->name);

    if (!check_form(binder, fact, node))
        return false;
    *term = (struct seek_term){SEEK_FACT, node, fact->result, .fact = fact,
                               .number = number_for(binder->terms, node)};
    make_room(binder, term, node->operand_count);
    for (int i = 0; i < node->operand_count; i++)
        if (!add_operand(binder, term, node->operands[i],
                         i == 0 && fact->subject != SORT_NONE ? fact->subject : SORT_NUMBER))
            return false;
    return check_arguments(binder, term);
}

static bool blame_name(struct binder *binder, const struct expr *node, enum sort wanted)
{
    struct nearest nearest = {.typed = node->name};

    if (node->kind == EXPR_NAME && wanted != SORT_NUMBER)
        return expr_blame(node, binder->problem, "put the name in double quotes");
    for (const struct fact *fact = facts; fact->name; fact++)
        nearest_offer(&nearest, fact->name);
    return expr_blame_unknown(node, node->kind == EXPR_CALL ? "function" : "name", &nearest,
                              "beta-seek(1) lists them", binder->problem);
}

/* `wanted` is what a name in quotes would have to be here. */
static bool bind_node(struct binder *binder, const struct expr *node, enum sort wanted,
                      struct seek_term **bound)
{
    struct seek_term *term = *bound = arena_alloc(&binder->terms->arena, 1, sizeof *term);

    *term = (struct seek_term){SEEK_CONSTANT, node, SORT_NUMBER, .value = node->value};
    switch (node->kind) {
    case EXPR_NUMBER:
        return true;
    case EXPR_QUOTED:
        return bind_class(binder, term, wanted);
    case EXPR_OPERATION:
        return bind_operation(binder, term, wanted);
    default:
        return fact_named(node->name) ? bind_fact(binder, term) : blame_name(binder, node, wanted);
    }
}

struct seek_term *term_parse(struct terms *terms, const char *text, struct problem *problem)
{
    const struct expr *tree = expr_parse(text, &terms->arena, problem);
    struct binder binder = {terms, problem};
    struct seek_term *term;

    return tree && bind_node(&binder, tree, SORT_NUMBER, &term) ? term : NULL;
}

void terms_free(struct terms *terms)
{
    arena_free(&terms->arena);
    mem_free(terms->asked);
}
