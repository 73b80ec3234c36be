#include "formats/raster/bare.h"

#include <stdint.h>

#include "core/fail.h"
#include "core/file.h"
#include "core/memory.h"
#include "formats/raster/signature.h"

enum {
    MAX_EXCESS_BYTES = 1 << 30,
    SCRAP_BYTES = 1 << 16,
};

size_t bare_read_and_measure(FILE *file, const char *name, void *bytes, size_t count)
{
    unsigned char scrap[SCRAP_BYTES];
    size_t length = file_read(file, name, bytes, count);

    for (size_t got = 1; got > 0 && length >= count; length += got) {
        if (length - count > MAX_EXCESS_BYTES)
            return SIZE_MAX;
        got = file_read(file, name, scrap, sizeof scrap);
    }
    return length;
}

void *bare_read(FILE *file, const char *name, struct size size, size_t sample_bytes)
{
    size_t count = (size_t)size.width * (size_t)size.depth;
    void *samples = mem_alloc_unset(count, sample_bytes);
    size_t needed = count * sample_bytes;
    size_t length = bare_read_and_measure(file, name, samples, needed);

    if (length == needed)
        return samples;
    signature_refuse_known(name, samples, length < needed ? length : needed);
    mem_free(samples);
    fail("%s has %s%zu bytes of samples, but %dx%d of %zu bits take %zu; %s", name,
         length == SIZE_MAX ? "over " : "", length == SIZE_MAX ? needed + MAX_EXCESS_BYTES : length,
         size.width, size.depth, 8 * sample_bytes, needed,
         length < needed ? "it is cut short, or has another size or type"
                         : "it has another size or type");
}

void bare_swap(void *samples, size_t count, size_t sample_bytes)
{
    unsigned char *sample = samples;

    for (; count > 0; count--, sample += sample_bytes)
        for (size_t low = 0, high = sample_bytes - 1; low < high; low++, high--) {
            unsigned char byte = sample[low];
            sample[low] = sample[high];
            sample[high] = byte;
        }
}
