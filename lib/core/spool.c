#include "core/spool.h"

#include <string.h>

#include "core/file.h"
#include "core/text.h"

enum {
    BLOCK_BYTES = 256 << 10,
    MAX_HELD_BYTES = 32 << 20,
};

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

void *spool_extend(struct spool *spool, size_t *count)
{
    size_t index = spool->held / BLOCK_BYTES, used = spool->held % BLOCK_BYTES;

    if (index == spool->block_count) {
        spool->blocks = mem_grow(spool->blocks, ++spool->block_count, sizeof(char *));
        spool->blocks[index] = NULL;
    }
    if (!spool->blocks[index])
        spool->blocks[index] = mem_parcel_unset(BLOCK_BYTES, 1);
    *count = least(*count, BLOCK_BYTES - used);
    spool->held += *count;
    return spool->blocks[index] + used;
}

void spool_add(struct spool *spool, const void *bytes, size_t count)
{
    for (size_t done = 0, part; done < count; done += part) {
        part = count - done;
        void *room = spool_extend(spool, &part);
        memcpy(room, (const char *)bytes + done, part);
    }
}

/* It has no name, so nothing is left behind however the program ends. */
void spool_spill(struct spool *spool)
{
    if (spool->held <= MAX_HELD_BYTES)
        return;
    if (!spool->file)
        spool->file = file_open_temporary();
    for (size_t at = 0; at < spool->held; at += BLOCK_BYTES)
        file_write(spool->file, FILE_TEMPORARY_NAME, spool->blocks[at / BLOCK_BYTES],
                   least(spool->held - at, BLOCK_BYTES));
    spool->filed += spool->held;
    spool->held = 0;
}

/* Takes some of `count` bytes, and returns how many. */
static size_t take_some(struct spool *spool, void *bytes, size_t count)
{
    if (spool->taken >= spool->filed) {
        size_t at = spool->taken - spool->filed;
        count = least(count, BLOCK_BYTES - at % BLOCK_BYTES);
        memcpy(bytes, spool->blocks[at / BLOCK_BYTES] + at % BLOCK_BYTES, count);
        return count;
    }
    if (spool->taken == 0)
        rewind(spool->file);
    count = least(count, spool->filed - spool->taken);
    if (file_read(spool->file, FILE_TEMPORARY_NAME, bytes, count) != count)
        fail(FILE_TEMPORARY_NAME " has been cut short");
    return count;
}

void spool_take(struct spool *spool, void *bytes, size_t count)
{
    for (size_t done = 0, part; done < count; done += part) {
        part = take_some(spool, (char *)bytes + done, count - done);
        spool->taken += part;
    }
}

void spool_send(struct spool *spool, struct outlet *outlet)
{
    while (spool->taken < spool->filed) {
        size_t count = least(spool->filed - spool->taken, BLOCK_BYTES);
        void *block = mem_parcel_unset(count, 1);
        spool_take(spool, block, count);
        outlet_give(outlet, block, count);
    }
    size_t full = spool->held / BLOCK_BYTES, rest = spool->held % BLOCK_BYTES;
    for (size_t i = 0; i < full; i++) {
        outlet_give(outlet, spool->blocks[i], BLOCK_BYTES);
        spool->blocks[i] = NULL;
    }
    if (rest > 0)
        outlet_write(outlet, spool->blocks[full], rest);
}

void spool_clear(struct spool *spool)
{
    if (spool->file)
        fclose(spool->file);
    *spool = (struct spool){.blocks = spool->blocks, .block_count = spool->block_count};
}

void spool_free(struct spool *spool)
{
    spool_clear(spool);
    while (spool->block_count > 0)
        mem_free(spool->blocks[--spool->block_count]);
    mem_free(spool->blocks);
    spool->blocks = NULL;
}
