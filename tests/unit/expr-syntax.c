/* The parser, and arithmetic on single numbers. */
#include <string.h>

#include "check.h"
#include "core/memory.h"
#include "core/text.h"
#include "expr/expr.h"

static struct arena arena;
static struct problem problem;

static bool gives(const char *text, const char *value)
{
    const struct expr *tree = expr_parse(text, &arena, &problem);

    return tree && tree->kind == EXPR_NUMBER &&
           strcmp(expr_value_format(tree->value).text, value) == 0;
}

static bool reads_as(const char *text, const char *bracketed)
{
    const struct expr *a = expr_parse(text, &arena, &problem);
    const struct expr *b = expr_parse(bracketed, &arena, &problem);

    return a && b && expr_equal(a, b);
}

static bool is_refused(const char *text, const char *message)
{
    return !expr_parse(text, &arena, &problem) && strstr(problem.text, message);
}

static void operators_bind_as_in_c(void)
{
    CHECK(reads_as("a || b && c == d < e + f * -g", "a || (b && (c == (d < (e + (f * (-g))))))"));
    CHECK(reads_as("a - b - c / d / e % f", "(a - b) - (((c / d) / e) % f)"));
    CHECK(reads_as("a ? b : c ? d : e", "a ? b : (c ? d : e)"));
    CHECK(reads_as("!a == b", "(!a) == b"));
    CHECK(reads_as("min(a, b, c)", "min(min(a, b), c)"));
    CHECK(reads_as("\tf( 'ice desert',\r\n+x )", "f(\"ice desert\", x)"));
    CHECK(!reads_as("a - b - c", "a - (b - c)"));
}

static void whole_numbers_are_exact_over_64_bits(void)
{
    CHECK(gives("-4530634556500121041 % 2", "-1"));
    CHECK(gives("-4530634556500121041 == -4530634556500121040", "0"));
    CHECK(gives("9223372036854775807 - 1", "9223372036854775806"));
    CHECK(gives("-9223372036854775808", "-9223372036854775808"));
    CHECK(gives("9223372036854775807 + 1 > 9223372036854775807", "1"));
    CHECK(gives("-9223372036854775808 / -1 > 0", "1"));
    CHECK(gives("-9223372036854775808 % -1", "0"));
    CHECK(gives("9007199254740993 * 3 / 3", "9007199254740993"));
    CHECK(gives("pow(3, 39)", "4052555153018976267"));
    CHECK(gives("max(9007199254740993, 9007199254740992)", "9007199254740993"));
}

static void the_functions_give_their_textbook_values(void)
{
    static const char *const cases[][2] = {
        {"7 / 2", "3.5"},
        {"5.5 % 2", "1.5"},
        {"1e3 + .5 + 25e-2", "1000.75"},
        {"floor(-1.5)", "-2"},
        {"ceil(-1.5)", "-1"},
        {"round(2.5)", "3"},
        {"abs(-3)", "3"},
        {"sqrt(2.25)", "1.5"},
        {"hypot(3, 4)", "5"},
        {"pow(-1.5, 2)", "2.25"},
        {"pow(2, -2)", "0.25"},
        {"exp(0) + log(1)", "1"},
        {"sin(0) + cos(0)", "1"},
        {"clamp(7, 0, 2.5)", "2.5"},
        {"mix(10, 20, 0.25)", "12.5"},
        {"mix(1e9, 0.1, 1)", "0.1"},
        {"smoothstep(4, 0, 1)", "0.84375"},
        {"smoothstep(1, 1, 1)", "1"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK(gives(cases[i][0], cases[i][1]));
}

static void a_missing_value_spreads_unless_the_answer_does_not_need_it(void)
{
    for (enum expr_operation operation = 0; operation < EXPR_OPERATION_COUNT; operation++)
        for (int i = 0; i < expr_operation_operands(operation); i++) {
            double v[] = {2, 3, 4};
            v[i] = NAN;
            bool is_spared = operation == EXPR_MISSING || operation == EXPR_OR ||
                             (operation == EXPR_CHOOSE && i == 2);
            CHECK(!isnan(expr_operate(operation, v[0], v[1], v[2])) == is_spared);
        }
    CHECK(gives("0 / 0 && 0", "0"));
    CHECK(gives("0 || 1 % 0", "nan"));
}

static void errors_point_at_their_column(void)
{
    CHECK(is_refused("a + * b", "column 5, at '* b': expected a number"));
    CHECK(is_refused("(a + b", "column 7, at the end: expected ')'"));
    CHECK(is_refused("a)", "column 2, at ')': this ')' closes nothing"));
    CHECK(is_refused("", "column 1, at the end"));
    CHECK(is_refused("a = 1", "column 3, at '= 1': expected an operator; write =="));
    CHECK(is_refused("a and b", "write &&"));
    CHECK(is_refused("1 < a < 3", "column 7, at '< 3': comparisons do not chain"));
    CHECK(is_refused("a == \"sea", "column 6"));
    CHECK(is_refused("2x", "not a number"));
    CHECK(is_refused("1 + clamp(a, 1)", "column 5, at 'clamp(a, 1)': clamp takes 3 arguments"));

    const struct expr *call = expr_parse("1 + flor(a)", &arena, &problem)->operands[1];
    expr_blame_unknown(call, "function", &(struct nearest){.typed = call->name}, "", &problem);
    CHECK(!strcmp(problem.text,
                  "column 5, at 'flor(a)': no function \"flor\"; did you mean \"floor\"?"));
}

static const char *repeated(const char *before, const char *after, int times)
{
    struct text text = {0};

    for (int i = 0; i < 2 * times + 1; i++)
        text_add(&text, i < times ? before : i == times ? "a" : after);
    const char *copy = arena_string(&arena, text_string(&text));
    text_free(&text);
    return copy;
}

static void length_and_depth_are_limited(void)
{
    static const char *const nests[][2] = {
        {"(", ")"}, {"-", ""}, {"f(", ")"}, {"a?a:", ""}, {"", "+a"},
    };

    for (size_t i = 0; i < COUNT_OF(nests); i++) {
        CHECK(expr_parse(repeated(nests[i][0], nests[i][1], EXPR_MAX_DEPTH - 1), &arena, &problem));
        CHECK(is_refused(repeated(nests[i][0], nests[i][1], EXPR_MAX_DEPTH), "nested more than"));
    }
    CHECK(expr_parse(repeated(" ", "", EXPR_MAX_LENGTH - 1), &arena, &problem));
    CHECK(is_refused(repeated(" ", "", EXPR_MAX_LENGTH), "longer than"));
}

int main(void)
{
    RUN(operators_bind_as_in_c);
    RUN(whole_numbers_are_exact_over_64_bits);
    RUN(the_functions_give_their_textbook_values);
    RUN(a_missing_value_spreads_unless_the_answer_does_not_need_it);
    RUN(errors_point_at_their_column);
    RUN(length_and_depth_are_limited);
    arena_free(&arena);
    return check_finish();
}
