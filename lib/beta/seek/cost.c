#include "beta/seek/cost.h"

#include "beta/area.h"
#include "beta/schedule.h"

/* Measured in the Overworld, on one core of an AMD EPYC with AVX2. */
#define OPERATION_COST 10e-9
#define FACT_COST 20e-9
#define CLIMATE_COST 5e-6
#define LANDSCAPE_COST 55e-6
#define BIOME_POINT_COST 0.2e-6
#define BIOME_MAP_COST 11e-6
#define COLUMN_COST 18e-6
#define ROCK_CHUNK_COST 38e-6
#define SPAWN_TEST_COST 25e-6
#define SPAWN_COST 240e-6
#define CAVE_SOURCES_COST 1.2e-3
#define FINISHED_CHUNK_COST 240e-6 /* for each of the extent */
#define CHUNK_VISIT_COST 3e-6

static double once(bool *is_paid, double cost)
{
    bool was_paid = *is_paid;

    *is_paid = true;
    return was_paid ? 0 : cost;
}

static double count_of(struct area area)
{
    return (double)area.width * area.depth;
}

static double finishing_cost(const struct seek_term *term, struct cost_ledger *ledger)
{
    struct area extent = schedule_blocks_extent(chunks_holding(term->sample.area));
    double kept =
        term->moves == ledger->chunks_move ? count_of(area_overlap(extent, ledger->chunks)) : 0;

    if (count_of(extent) > count_of(ledger->chunks)) {
        ledger->chunks = extent;
        ledger->chunks_move = term->moves;
    }
    return (kept > 0 ? 0 : CAVE_SOURCES_COST) + (count_of(extent) - kept) * FINISHED_CHUNK_COST;
}

static double growth_cost(const struct seek_term *term, struct cost_ledger *ledger)
{
    double chunks = count_of(chunks_holding(term->sample.area));

    switch (term->fact->growth) {
    case GROW_CLIMATE:
        return BIOME_POINT_COST;
    case GROW_BIOME_MAPS:
        return chunks * BIOME_MAP_COST;
    case GROW_COLUMN:
        return COLUMN_COST;
    case GROW_ROCK:
        return chunks * ROCK_CHUNK_COST;
    case GROW_SPAWN_TEST:
        return SPAWN_TEST_COST;
    case GROW_SPAWN:
        return once(&ledger->has_spawn, SPAWN_COST);
    case GROW_CHUNKS:
        return chunks * CHUNK_VISIT_COST + finishing_cost(term, ledger);
    default:
        return 0;
    }
}

static double fact_cost(const struct seek_term *term, struct cost_ledger *ledger)
{
    double cost = FACT_COST + growth_cost(term, ledger);

    if (term->fact->growth >= GROW_CLIMATE)
        cost += once(&ledger->has_climate, CLIMATE_COST);
    if (term->fact->growth >= GROW_COLUMN)
        cost += once(&ledger->has_landscape, LANDSCAPE_COST);
    return term->number < LEDGER_FACTS ? once(&ledger->has_fact[term->number], cost) : cost;
}

static double cost_of(const struct seek_term *term, struct cost_ledger *ledger, bool stops_early)
{
    bool may_stop = term->kind == SEEK_JUNCTION ||
                    (term->kind == SEEK_OPERATION && term->source->operation == EXPR_CHOOSE);
    double cost = term->kind == SEEK_CONSTANT ? 0 : OPERATION_COST;

    for (int i = 0; i < (may_stop && stops_early ? 1 : term->operand_count); i++)
        cost += cost_of(term->operands[i], ledger, stops_early);
    return term->fact ? cost + fact_cost(term, ledger) : cost;
}

double cost_at_most(const struct seek_term *term, struct cost_ledger *ledger)
{
    return cost_of(term, ledger, false);
}

double cost_at_least(const struct seek_term *term, struct cost_ledger *ledger)
{
    return cost_of(term, ledger, true);
}

/* The others keep the order in which they were written, which also decides between equals. */
static void bring_cheapest_first(struct seek_term **clauses, int count,
                                 const struct cost_ledger *ledger)
{
    double lowest = INFINITY;
    int cheapest = 0;

    for (int i = 0; i < count; i++) {
        struct cost_ledger trial = *ledger;
        double cost = cost_at_most(clauses[i], &trial);
        if (cost < lowest) {
            lowest = cost;
            cheapest = i;
        }
    }
    struct seek_term *first = clauses[cheapest];
    for (; cheapest > 0; cheapest--)
        clauses[cheapest] = clauses[cheapest - 1];
    clauses[0] = first;
}

void cost_order(struct seek_term *term, struct cost_ledger *ledger)
{
    for (int i = 0; i < term->operand_count; i++) {
        if (term->kind == SEEK_JUNCTION)
            bring_cheapest_first(term->operands + i, term->operand_count - i, ledger);
        cost_order(term->operands[i], ledger);
    }
    if (term->fact)
        fact_cost(term, ledger);
}
