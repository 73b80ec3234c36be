/* Recursive descent, with a table for the binary operators. A function here returns NULL once the
 * problem has been filled in. */
#include "expr/expr.h"

#include <ctype.h>
#include <string.h>

#include "core/memory.h"

#define DIGITS "0123456789"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_." DIGITS

enum level { EITHER, BOTH, EQUALITY, ORDER, SUM, PRODUCT }; /* from the loosest binding */

/* "<=" stands before "<", which it starts with. */
static const struct binary {
    enum expr_operation operation;
    enum level level;
} binaries[] = {
    {EXPR_OR, EITHER},
    {EXPR_AND, BOTH},
    {EXPR_EQUAL, EQUALITY},
    {EXPR_UNEQUAL, EQUALITY},
    {EXPR_LESS_OR_EQUAL, ORDER},
    {EXPR_LESS, ORDER},
    {EXPR_GREATER_OR_EQUAL, ORDER},
    {EXPR_GREATER, ORDER},
    {EXPR_ADD, SUM},
    {EXPR_SUBTRACT, SUM},
    {EXPR_MULTIPLY, PRODUCT},
    {EXPR_DIVIDE, PRODUCT},
    {EXPR_REMAINDER, PRODUCT},
};

/* What other languages have taught people to type. */
static const struct {
    const char *typed, *mend;
} habits[] = {
    {"=", "write == to compare"},         {"&", "write && for \"and\""},
    {"and", "write && for \"and\""},      {"|", "write || for \"or\""},
    {"or", "write || for \"or\""},        {"^", "write pow(A, B) for a power"},
    {"*", "write pow(A, B) for a power"}, {";", "give each expression as an argument of its own"},
};

struct parser {
    const char *source;
    int at;      /* the first byte of the next token */
    int end;     /* of the last token taken */
    int nesting; /* how many operands are being parsed, one inside another */
    struct arena *arena;
    struct problem *problem;
};

static struct expr *parse_choice(struct parser *parser);

/* ---- Tokens ---- */

static const char *rest_of(const struct parser *parser)
{
    return parser->source + parser->at;
}

static void advance(struct parser *parser, size_t bytes)
{
    parser->end = parser->at += (int)bytes;
    parser->at += (int)strspn(rest_of(parser), " \t\r\n");
}

static bool sees(const struct parser *parser, const char *token)
{
    return strncmp(rest_of(parser), token, strlen(token)) == 0;
}

static bool take(struct parser *parser, const char *token)
{
    if (!sees(parser, token))
        return false;
    advance(parser, strlen(token));
    return true;
}

static char *take_text(struct parser *parser, size_t bytes)
{
    char *text = memcpy(arena_alloc(parser->arena, bytes + 1, 1), rest_of(parser), bytes);

    advance(parser, bytes);
    return text;
}

/* ---- Nodes ---- */

/* A node that starts at the next token. */
static struct expr *begin(struct parser *parser, enum expr_kind kind)
{
    struct expr node = {.kind = kind,
                        .depth = 1,
                        .source = parser->source,
                        .start = parser->at,
                        .column = parser->at + 1};

    return arena_copy(parser->arena, &node, sizeof node);
}

static struct expr *refuse(struct parser *parser, const struct expr *node, const char *cause)
{
    expr_blame(node, parser->problem, "%s", cause);
    return NULL;
}

static struct expr *refuse_depth(struct parser *parser, const struct expr *node)
{
    expr_blame(node, parser->problem, "nested more than %d deep; split the expression",
               EXPR_MAX_DEPTH);
    return NULL;
}

static struct expr *expected(struct parser *parser, const char *what)
{
    const char *mend = NULL;
    size_t word = strspn(rest_of(parser), NAME_LETTERS);

    for (size_t i = 0; i < COUNT_OF(habits); i++)
        if (sees(parser, habits[i].typed) && word <= strlen(habits[i].typed))
            mend = habits[i].mend;
    expr_blame(begin(parser, EXPR_NAME), parser->problem, "expected %s%s%s", what, mend ? "; " : "",
               mend ? mend : "");
    return NULL;
}

/* Ends a node at the last token taken. */
static struct expr *finish(struct parser *parser, struct expr *node,
                           const struct expr *const *operands, int count)
{
    node->end = parser->end;
    node->operand_count = count;
    if (count > 0)
        node->operands = arena_copy(parser->arena, operands, count * sizeof(struct expr *));
    for (int i = 0; i < count; i++) {
        node->depth = max_int(node->depth, operands[i]->depth + 1);
        node->start = min_int(node->start, operands[i]->start);
    }
    return node->depth > EXPR_MAX_DEPTH ? refuse_depth(parser, node) : node;
}

static struct expr *finish_operation(struct parser *parser, struct expr *node,
                                     enum expr_operation operation, const struct expr *a,
                                     const struct expr *b, const struct expr *c)
{
    const struct expr *operands[EXPR_MAX_OPERANDS] = {a, b, c};
    struct expr_value values[EXPR_MAX_OPERANDS];
    int count = 0, numbers = 0;

    for (; count < EXPR_MAX_OPERANDS && operands[count]; count++) {
        values[count] = operands[count]->value;
        numbers += operands[count]->kind == EXPR_NUMBER;
    }
    node->kind = EXPR_OPERATION;
    node->operation = operation;
    if (!finish(parser, node, operands, count))
        return NULL;
    if (numbers == count) {
        node->kind = EXPR_NUMBER;
        node->value = expr_apply(operation, values);
        node->operand_count = 0;
        node->depth = 1;
        node->column = node->start + 1;
    }
    return node;
}

/* ---- Operands ---- */

static struct expr *parse_number(struct parser *parser)
{
    struct expr *node = begin(parser, EXPR_NUMBER);
    const char *text = rest_of(parser);
    size_t length = strspn(text, NAME_LETTERS);

    if (tolower(text[length - 1]) == 'e' && (text[length] == '-' || text[length] == '+'))
        length += 1 + strspn(text + length + 1, NAME_LETTERS);
    if (!expr_value_parse(take_text(parser, length), &node->value))
        return refuse(parser, node, "not a number; write one such as 12, 0.5 or 1e6");
    return finish(parser, node, NULL, 0);
}

static struct expr *parse_quoted(struct parser *parser)
{
    struct expr *node = begin(parser, EXPR_QUOTED);
    const char *open = rest_of(parser), *close = strchr(open + 1, *open);

    if (!close)
        return refuse(parser, node, "this quote is never closed");
    char *text = take_text(parser, close - open + 1);
    text[close - open] = '\0';
    node->name = text + 1;
    return finish(parser, node, NULL, 0);
}

/* min(a, b, c) is min(min(a, b), c). */
static struct expr *chain_operands(struct parser *parser, const struct expr *call,
                                   enum expr_operation operation)
{
    const struct expr *left = call->operands[0];
    struct expr *link = NULL;

    for (int i = 1; left && i < call->operand_count; i++) {
        link = arena_copy(parser->arena, call, sizeof *call);
        left = link = finish_operation(parser, link, operation, left, call->operands[i], NULL);
    }
    return link;
}

/* Turns a call into an operation, if it names one. */
static struct expr *resolve_call(struct parser *parser, struct expr *call)
{
    enum expr_operation function = EXPR_MIN;

    while (strcmp(call->name, expr_operation_spelling(function)) != 0)
        if (++function == EXPR_OPERATION_COUNT)
            return call;

    int count = expr_operation_operands(function);
    bool chains = function == EXPR_MIN || function == EXPR_MAX;
    if (call->operand_count < count || (call->operand_count > count && !chains)) {
        expr_blame(call, parser->problem, "%s takes %d argument%s%s, not %d", call->name, count,
                   count > 1 ? "s" : "", chains ? " or more" : "", call->operand_count);
        return NULL;
    }
    if (chains)
        return chain_operands(parser, call, function);
    return finish_operation(parser, call, function, call->operands[0],
                            count > 1 ? call->operands[1] : NULL,
                            count > 2 ? call->operands[2] : NULL);
}

static struct expr *parse_arguments(struct parser *parser, struct expr *call)
{
    const struct expr **arguments = NULL;
    int count = 0;
    bool is_good = true;

    for (bool more = !sees(parser, ")"); more; more = is_good && take(parser, ",")) {
        arguments = mem_grow(arguments, count + 1, sizeof(struct expr *));
        is_good = (arguments[count++] = parse_choice(parser)) != NULL;
    }
    if (is_good && !take(parser, ")"))
        is_good = expected(parser, "',' or ')'") != NULL;
    call->kind = EXPR_CALL;
    is_good = is_good && finish(parser, call, arguments, count);
    mem_free(arguments);
    return is_good ? resolve_call(parser, call) : NULL;
}

static bool sees_name(const struct parser *parser)
{
    return strspn(rest_of(parser), NAME_LETTERS) > 0 && strspn(rest_of(parser), "." DIGITS) == 0;
}

static struct expr *parse_name(struct parser *parser, const char *letters)
{
    struct expr *node = begin(parser, EXPR_NAME);

    node->name = take_text(parser, strspn(rest_of(parser), letters));
    return finish(parser, node, NULL, 0);
}

static struct expr *parse_brackets(struct parser *parser)
{
    int start = parser->at;

    take(parser, "(");
    struct expr *inside = parse_choice(parser);
    if (!inside)
        return NULL;
    if (!take(parser, ")"))
        return expected(parser, "')'");
    inside->start = start;
    inside->end = parser->end;
    return inside;
}

static struct expr *parse_primary(struct parser *parser)
{
    if (sees(parser, "("))
        return parse_brackets(parser);
    if (sees(parser, "\"") || sees(parser, "'"))
        return parse_quoted(parser);
    if (strspn(rest_of(parser), "." DIGITS) > 0)
        return parse_number(parser);
    if (!sees_name(parser))
        return expected(parser, "a number, a name or '('");

    struct expr *name = parse_name(parser, NAME_LETTERS);
    return take(parser, "(") ? parse_arguments(parser, name) : name;
}

/* ---- Operators ---- */

/* Every cycle of calls in this file passes through here, which bounds the stack. */
static struct expr *parse_nested(struct parser *parser, struct expr *parse(struct parser *))
{
    if (parser->nesting == EXPR_MAX_DEPTH)
        return refuse_depth(parser, begin(parser, EXPR_NAME));
    parser->nesting++;
    struct expr *node = parse(parser);
    parser->nesting--;
    return node;
}

static struct expr *parse_unary(struct parser *parser)
{
    if (take(parser, "+"))
        return parse_nested(parser, parse_unary);
    if (!sees(parser, "-") && !sees(parser, "!"))
        return parse_nested(parser, parse_primary);

    enum expr_operation operation = sees(parser, "-") ? EXPR_NEGATE : EXPR_NOT;
    struct expr *node = begin(parser, EXPR_OPERATION);
    advance(parser, 1);
    struct expr *operand = parse_nested(parser, parse_unary);
    return operand ? finish_operation(parser, node, operation, operand, NULL, NULL) : NULL;
}

static const struct binary *next_binary(const struct parser *parser)
{
    for (size_t i = 0; i < COUNT_OF(binaries); i++)
        if (sees(parser, expr_operation_spelling(binaries[i].operation)))
            return &binaries[i];
    return NULL;
}

/* Operands joined by operators that bind at least as tightly as `loosest`. */
static struct expr *parse_binary(struct parser *parser, enum level loosest)
{
    struct expr *left = parse_unary(parser);
    const struct binary *binary, *previous = NULL;

    while (left && (binary = next_binary(parser)) && binary->level >= loosest) {
        struct expr *node = begin(parser, EXPR_OPERATION);
        if (previous && previous->level == ORDER && binary->level == ORDER)
            return refuse(parser, node, "comparisons do not chain; write A < B && B < C");
        take(parser, expr_operation_spelling(binary->operation));
        struct expr *right = parse_binary(parser, binary->level + 1);
        left = right ? finish_operation(parser, node, binary->operation, left, right, NULL) : NULL;
        previous = binary;
    }
    return left;
}

static struct expr *parse_choice(struct parser *parser)
{
    struct expr *condition = parse_binary(parser, EITHER);
    if (!condition || !sees(parser, "?"))
        return condition;

    struct expr *node = begin(parser, EXPR_OPERATION);
    take(parser, "?");
    struct expr *chosen = parse_nested(parser, parse_choice);
    if (!chosen)
        return NULL;
    if (!take(parser, ":"))
        return expected(parser, "':'");
    struct expr *other = parse_nested(parser, parse_choice);
    return other ? finish_operation(parser, node, EXPR_CHOOSE, condition, chosen, other) : NULL;
}

/* ---- Whole texts ---- */

static bool start(struct parser *parser, const char *text)
{
    if (strlen(text) > EXPR_MAX_LENGTH)
        return problem_say(parser->problem, "column %d: longer than %d bytes; split the expression",
                           EXPR_MAX_LENGTH + 1, EXPR_MAX_LENGTH);
    parser->source = arena_string(parser->arena, text);
    advance(parser, 0);
    return true;
}

static struct expr *parse_to_end(struct parser *parser)
{
    struct expr *root = parse_choice(parser);

    if (root && sees(parser, ")"))
        return refuse(parser, begin(parser, EXPR_NAME), "this ')' closes nothing");
    return root && *rest_of(parser) ? expected(parser, "an operator") : root;
}

const struct expr *expr_parse(const char *text, struct arena *arena, struct problem *problem)
{
    struct parser parser = {.arena = arena, .problem = problem};

    return start(&parser, text) ? parse_to_end(&parser) : NULL;
}

const struct expr *expr_parse_assignment(const char *text, const struct expr **target,
                                         struct arena *arena, struct problem *problem)
{
    struct parser parser = {.arena = arena, .problem = problem};

    if (!start(&parser, text))
        return NULL;
    *target = sees_name(&parser) ? parse_name(&parser, NAME_LETTERS "-") : NULL;
    if (!*target || parser.source[parser.end - 1] == '-' || sees(&parser, "==") ||
        !take(&parser, "="))
        return refuse(&parser, begin(&parser, EXPR_NAME), "expected NAME = EXPRESSION");
    return parse_to_end(&parser);
}
