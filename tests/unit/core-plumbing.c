#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/parallel.h"
#include "core/random.h"
#include "core/sample.h"

static void every_real_reads_back_exactly(void)
{
    struct random random = random_named("test", "reals");

    for (int i = 0; i < 20000; i++) {
        uint64_t bits = random_next(&random);
        double real, parsed = 0;
        float single;
        memcpy(&real, &bits, sizeof real);
        memcpy(&single, &bits, sizeof single);
        CHECK(!isfinite(real) || (parse_real(format_real(real).text, &parsed) && parsed == real));
        CHECK(isnan(single) || strtof(format_float(single).text, NULL) == single);
    }
    CHECK(strcmp(format_float(0.1F).text, "0.1") == 0);
    CHECK(strcmp(format_integer(INT64_MIN).text, "-9223372036854775808") == 0);
}

static void a_parser_takes_the_whole_text_or_nothing(void)
{
    static const char *const not_numbers[] = {"", " 1", "1 ", "1x", "1,5", "nan", "inf", "1e999"};
    struct size size = {0};
    double real;
    int whole;

    for (size_t i = 0; i < COUNT_OF(not_numbers); i++)
        CHECK(!parse_real(not_numbers[i], &real) && !parse_int(not_numbers[i], -9, 9, &whole));
    CHECK(!parse_int("10", -9, 9, &whole) && !parse_int("99999999999999999999", 0, 9, &whole));
    CHECK(parse_size("80X50", 1, 99, &size) && size.width == 80 && size.depth == 50);
    CHECK(!parse_size("80", 1, 99, &size) && !parse_size("80x50x2", 1, 99, &size));
}

static void samples_are_rounded_and_held_to_their_type(void)
{
    unsigned char bytes[9];

    for (enum type type = TYPE_U8; type < TYPE_F32; type++) {
        sample_put(bytes + 1, type, 0, 1e30);
        CHECK(sample_get(bytes + 1, type, 0) == type_facts[type].high);
        sample_put(bytes + 1, type, 0, -1e30);
        CHECK(sample_get(bytes + 1, type, 0) == type_facts[type].low);
        sample_put(bytes + 1, type, 1, 6.7);
        CHECK(sample_get(bytes + 1, type, 1) == 7);
    }
}

static void parcels_start_zeroed_and_never_overlap(void)
{
    enum { COUNT = 100, BYTES = 7 * MEM_MIN_PARCEL_BYTES + 1 };
    unsigned char *parcels[COUNT];

    mem_parcels_go_to_pipe();
    for (int i = 0; i < COUNT; i++) {
        parcels[i] = mem_parcel(BYTES, 1);
        CHECK((uintptr_t)parcels[i] % 64 == 0 && parcels[i][0] == 0 && parcels[i][BYTES - 1] == 0);
        memset(parcels[i], i, BYTES);
    }
    for (int i = 0; i < COUNT; i++) {
        CHECK(parcels[i][0] == i && parcels[i][BYTES - 1] == i);
        mem_free(parcels[i]);
    }
}

static void a_grown_array_keeps_its_items_and_its_alignment(void)
{
    enum { COUNT = 1000000 };
    int *list = NULL;
    int wrong = 0;

    for (int i = 0; i < COUNT; i++) {
        list = mem_grow(list, i + 1, sizeof *list);
        list[i] = i;
    }
    for (int i = 0; i < COUNT; i++)
        wrong += list[i] != i;
    CHECK(wrong == 0 && (uintptr_t)list % 64 == 0);
    mem_free(list);
}

enum { JOBS = 100 };

struct tally {
    atomic_int runs[JOBS], busy[PARALLEL_MAX_THREADS], clashes;
};

static void count_run(void *context, int index, int worker)
{
    struct tally *tally = context;

    tally->clashes += tally->busy[worker]++ > 0 || worker >= parallel_threads();
    tally->runs[index]++;
    tally->busy[worker]--;
}

static void run_nested(void *context, int index, int worker)
{
    (void)worker;
    parallel_for(index + 1, count_run, context);
}

static void every_job_runs_once_with_a_worker_to_itself(void)
{
    static struct tally flat, nested;

    for (int round = 0; round < 200; round++)
        parallel_for(JOBS, count_run, &flat);
    parallel_for(JOBS, run_nested, &nested);
    for (int i = 0; i < JOBS; i++)
        CHECK(flat.runs[i] == 200 && nested.runs[i] == JOBS - i);
    CHECK(flat.clashes == 0 && nested.clashes == 0);
}

int main(void)
{
    setenv("WORLDPIPE_THREADS", "5", 1);
    RUN(every_real_reads_back_exactly);
    RUN(a_parser_takes_the_whole_text_or_nothing);
    RUN(samples_are_rounded_and_held_to_their_type);
    RUN(parcels_start_zeroed_and_never_overlap);
    RUN(a_grown_array_keeps_its_items_and_its_alignment);
    RUN(every_job_runs_once_with_a_worker_to_itself);
    return check_finish();
}
