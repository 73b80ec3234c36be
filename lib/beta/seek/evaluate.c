/* The value of a term for one seed. */
#include "beta/seek/term.h"

#include <stdlib.h>

enum { MAX_ARGUMENTS = 7 };

#define WORLD_EDGE ((double)CHUNK_LIMIT * CHUNK_SIDE)

/* Two opposite corners, in blocks, and two levels. */
struct bounds {
    double x[2], z[2], y[2];
};

static struct bounds bounds_of(enum locus locus, const double *a, int count)
{
    const double top = CHUNK_HEIGHT - 1;

    switch (locus) {
    case LOCUS_NONE:
        return (struct bounds){0};
    case LOCUS_CHUNK:
        return (struct bounds){.x = {a[0] * CHUNK_SIDE, a[0] * CHUNK_SIDE},
                               .z = {a[1] * CHUNK_SIDE, a[1] * CHUNK_SIDE}};
    case LOCUS_COLUMN:
        return (struct bounds){{a[0], a[0]}, {a[1], a[1]}, {0, top}};
    case LOCUS_BLOCK:
        return (struct bounds){{a[0], a[0]}, {a[2], a[2]}, {a[1], a[1]}};
    default:
        return (struct bounds){
            {a[0], a[2]}, {a[1], a[3]}, {count > 4 ? a[4] : 0, count > 4 ? a[5] : top}};
    }
}

static const char *place_inquiry(struct bounds bounds, struct inquiry *inquiry)
{
    int x[2], z[2], y[2];

    for (int i = 0; i < 2; i++) {
        if (expr_min(bounds.x[i], bounds.z[i]) < -WORLD_EDGE ||
            expr_max(bounds.x[i], bounds.z[i]) >= WORLD_EDGE)
            return "the world runs only from block -32000000 to 31999999";
        x[i] = (int)bounds.x[i];
        z[i] = (int)bounds.z[i];
        y[i] = (int)expr_min(expr_max(bounds.y[i], -1), CHUNK_HEIGHT);
    }
    inquiry->area = (struct area){min_int(x[0], x[1]), min_int(z[0], z[1]), abs(x[0] - x[1]) + 1,
                                  abs(z[0] - z[1]) + 1};
    inquiry->low = max_int(min_int(y[0], y[1]), 0);
    inquiry->high = min_int(max_int(y[0], y[1]), CHUNK_HEIGHT - 1);
    if (max_int(inquiry->area.width, inquiry->area.depth) > MAX_BOX_SIDE)
        return "a box may be at most 16384 blocks across";
    return NULL;
}

static bool is_class(double number, enum sort sort)
{
    return number >= 0 && number < sort_classes(sort).count && number == floor(number);
}

const char *term_inquiry(const struct seek_term *term, struct candidate *candidate,
                         struct answer *answers, struct inquiry *inquiry)
{
    const struct fact *fact = term->fact;
    int first = fact->subject != SORT_NONE; /* of the locus */
    double arguments[MAX_ARGUMENTS] = {0};

    for (int i = 0; i < term->operand_count; i++) {
        double argument = term_value(term->operands[i], candidate, answers).real;
        if (isnan(argument))
            return "an argument is not a number";
        arguments[i] = i < first ? argument : floor(argument);
    }
    inquiry->subject = arguments[0];
    if (first && fact->subject != SORT_NUMBER && !is_class(inquiry->subject, fact->subject))
        return "nothing has that number; give a name in double quotes";
    return place_inquiry(bounds_of(fact->locus, arguments + first, term->operand_count - first),
                         inquiry);
}

static struct expr_value fact_value(const struct seek_term *term, struct candidate *candidate,
                                    struct answer *answers)
{
    struct answer *answer = &answers[term->number];
    struct inquiry inquiry = term->sample;

    if (answer->is_known)
        return answer->value;
    answer->value = term->moves && term_inquiry(term, candidate, answers, &inquiry)
                        ? expr_real(NAN)
                        : expr_whole(term->fact->answer(candidate, &inquiry));
    answer->is_known = true;
    return answer->value;
}

/* It stops at the first clause that settles it. A missing one settles nothing, so the order of the
 * clauses cannot change the value. */
static struct expr_value junction_value(const struct seek_term *term, struct candidate *candidate,
                                        struct answer *answers)
{
    bool settler = term->source->operation == EXPR_OR, is_missing = false;

    for (int i = 0; i < term->operand_count; i++) {
        double clause = term_value(term->operands[i], candidate, answers).real;
        if (isnan(clause))
            is_missing = true;
        else if (expr_holds(clause) == settler)
            return expr_whole(settler);
    }
    return is_missing ? expr_real(NAN) : expr_whole(!settler);
}

static struct expr_value operation_value(const struct seek_term *term, struct candidate *candidate,
                                         struct answer *answers)
{
    struct expr_value operands[EXPR_MAX_OPERANDS] = {
        term_value(term->operands[0], candidate, answers)};

    if (term->source->operation == EXPR_CHOOSE)
        return isnan(operands[0].real)
                   ? operands[0]
                   : term_value(term->operands[operands[0].real != 0 ? 1 : 2], candidate, answers);
    for (int i = 1; i < term->operand_count; i++)
        operands[i] = term_value(term->operands[i], candidate, answers);
    return expr_apply(term->source->operation, operands);
}

struct expr_value term_value(const struct seek_term *term, struct candidate *candidate,
                             struct answer *answers)
{
    switch (term->kind) {
    case SEEK_FACT:
        return candidate ? fact_value(term, candidate, answers) : expr_whole(0);
    case SEEK_OPERATION:
        return operation_value(term, candidate, answers);
    case SEEK_JUNCTION:
        return junction_value(term, candidate, answers);
    default:
        return term->value;
    }
}
