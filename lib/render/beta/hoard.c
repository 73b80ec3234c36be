#include "render/beta/hoard.h"

#include <string.h>

#include "core/memory.h"

struct run {
    uint8_t length, block, data;
};

struct hoard hoard_new(struct size size)
{
    size_t count = (size_t)size.width * size.depth;

    if (count > HOARD_MAX_COLUMNS)
        fail("from this corner a picture may have %d columns of cubes, not %zu; give a smaller "
             "--scale or --size",
             HOARD_MAX_COLUMNS, count);
    return (struct hoard){.size = size, .starts = mem_alloc(count, sizeof(size_t))};
}

void hoard_free(struct hoard *hoard)
{
    mem_free(hoard->starts);
    text_free(&hoard->runs);
}

void hoard_put(struct hoard *hoard, struct place at, const uint8_t blocks[CHUNK_HEIGHT],
               const uint8_t data[CHUNK_HEIGHT])
{
    struct run runs[CHUNK_HEIGHT];
    size_t count = 0;

    for (int y = 0; y < CHUNK_HEIGHT; y++) {
        if (y == 0 || blocks[y] != blocks[y - 1] || data[y] != data[y - 1])
            runs[count++] = (struct run){0, blocks[y], data[y]};
        runs[count - 1].length++;
    }
    hoard->starts[(size_t)at.z * hoard->size.width + at.x] = hoard->runs.length + 1;
    text_add_bytes(&hoard->runs, runs, count * sizeof *runs);
}

bool hoard_get(const struct hoard *hoard, struct place at, uint8_t blocks[CHUNK_HEIGHT],
               uint8_t data[CHUNK_HEIGHT])
{
    size_t start = hoard->starts[(size_t)at.z * hoard->size.width + at.x];

    if (start == 0)
        return false;

    const struct run *run = (const struct run *)(hoard->runs.bytes + start - 1);
    for (int y = 0; y < CHUNK_HEIGHT; y += run++->length) {
        memset(blocks + y, run->block, run->length);
        memset(data + y, run->data, run->length);
    }
    return true;
}
