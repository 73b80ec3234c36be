#include "beta/save/seam.h"

#include "core/maths.h"

/* From a population to its chunks; and, taken away, from a chunk to its populations. */
static const struct place corners[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};

enum { CORNER_COUNT = sizeof corners / sizeof *corners };

/* A chunk's four populations run in the order of their phases, as schedule.h has it, so the last
 * that has run tells what its blocks are. Returns -1 if none has. */
static int last_phase(struct ledger *ledger, enum side side, struct place chunk)
{
    int last = -1;

    for (int i = 0; i < CORNER_COUNT; i++) {
        struct place population = {chunk.x - corners[i].x, chunk.z - corners[i].z};
        if (ledger_is_populated(ledger, side, population))
            last = max_int(last, (population.x & 1) + 2 * (population.z & 1));
    }
    return last;
}

/* Those of the chunk and of the eight from which light reaches it. */
static int populations_around(struct ledger *ledger, enum side side, struct place chunk)
{
    int count = 0;

    for (int z = chunk.z - 2; z <= chunk.z + 1; z++)
        for (int x = chunk.x - 2; x <= chunk.x + 1; x++)
            count += ledger_is_populated(ledger, side, (struct place){x, z});
    return count;
}

int seam_compare_rims(struct ledger *ledger, struct place chunk)
{
    int lead = last_phase(ledger, SIDE_NEW, chunk) - last_phase(ledger, SIDE_SAVED, chunk);

    if (lead != 0)
        return lead;
    return populations_around(ledger, SIDE_NEW, chunk) -
           populations_around(ledger, SIDE_SAVED, chunk);
}

static bool reaches_chosen(struct ledger *ledger, struct place population)
{
    for (int i = 0; i < CORNER_COUNT; i++) {
        struct place chunk = {population.x + corners[i].x, population.z + corners[i].z};
        if (ledger_entry(ledger, chunk)->is_chosen)
            return true;
    }
    return false;
}

static bool is_at_seam(struct ledger *ledger, struct place chunk)
{
    for (int i = 0; i < CORNER_COUNT; i++) {
        struct place population = {chunk.x - corners[i].x, chunk.z - corners[i].z};
        if (ledger_entry(ledger, population)->standing[SIDE_NEW] != CHUNK_ABSENT &&
            reaches_chosen(ledger, population) &&
            ledger_is_populated(ledger, SIDE_NEW, population) !=
                ledger_is_populated(ledger, SIDE_SAVED, population))
            return true;
    }
    return false;
}

bool seam_find(struct ledger *ledger, struct place *chunk)
{
    for (size_t i = 0; i < ledger->count; i++)
        for (int slot = 0; slot < REGION_SLOTS; slot++) {
            const struct ledger_entry *entry = &ledger->pages[i]->entries[slot];
            *chunk = ledger_place(ledger->pages[i], slot);
            if (entry->standing[SIDE_NEW] != CHUNK_ABSENT && !entry->is_chosen && !entry->is_same &&
                is_at_seam(ledger, *chunk))
                return true;
        }
    return false;
}
