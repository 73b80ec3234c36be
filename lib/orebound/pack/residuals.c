#include "orebound/pack/residuals.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"

#define MISSING_BITS UINT32_C(0x7FC00000) /* the usual NaN */
#define MISSING_WORD UINT32_C(0x80000000)
#define MINUS_ZERO_BITS UINT32_C(0x80000000)

static uint32_t bits_of(float value)
{
    uint32_t bits;

    memcpy(&bits, &value, sizeof bits);
    return bits;
}

int residuals_fraction_bits(const struct layer *layer)
{
    const float *samples = layer->samples;
    float scale = 1, largest = 0;
    int bits = 0;

    if (layer->type != TYPE_F32)
        return RESIDUALS_RAW;
    for (size_t cell = 0, count = layer_cells(layer); cell < count; cell++) {
        float size = fabsf(samples[cell]);

        if (bits_of(samples[cell]) == MISSING_BITS)
            continue;
        if (!(size < 0x1p31F) || bits_of(samples[cell]) == MINUS_ZERO_BITS)
            return RESIDUALS_RAW;
        largest = size > largest ? size : largest;
        for (; (float)(int64_t)(size * scale) != size * scale; scale *= 2)
            if (++bits > RESIDUALS_MAX_FRACTION_BITS)
                return RESIDUALS_RAW;
    }
    return largest * scale < 0x1p31F ? bits : RESIDUALS_RAW;
}

static void read_words(const struct layer *layer, int fraction_bits, size_t first, uint32_t *words)
{
    const float *reals = layer->samples, scale = ldexpf(1, fraction_bits % RESIDUALS_RAW);
    const uint8_t *bytes = layer->samples;

    for (size_t x = 0, cell = first; x < (size_t)layer->width; x++, cell++) {
        if (layer->type == TYPE_U8)
            words[x] = bytes[cell];
        else if (fraction_bits == RESIDUALS_RAW)
            words[x] = bits_of(reals[cell]);
        else
            words[x] = isnan(reals[cell]) ? MISSING_WORD : (uint32_t)(int32_t)(reals[cell] * scale);
    }
}

static void write_words(struct layer *layer, int fraction_bits, size_t first, const uint32_t *words)
{
    const float step = ldexpf(1, -(fraction_bits % RESIDUALS_RAW));
    uint32_t *reals = layer->samples;
    uint8_t *bytes = layer->samples;

    for (size_t x = 0, cell = first; x < (size_t)layer->width; x++, cell++) {
        if (layer->type == TYPE_U8)
            bytes[cell] = (uint8_t)words[x];
        else if (fraction_bits == RESIDUALS_RAW)
            reals[cell] = words[x];
        else
            reals[cell] =
                words[x] == MISSING_WORD ? MISSING_BITS : bits_of((float)(int32_t)words[x] * step);
    }
}

/* A residual is the word less those west and north of it, plus that to the north-west. Its sign is
 * folded into its lowest bit, so that small ones of either sign have no high bytes. */
void residuals_split(const struct layer *layer, int fraction_bits, uint8_t *const planes[])
{
    const int width = layer->width, plane_count = (int)type_facts[layer->type].size;
    uint32_t *above = mem_alloc(width, sizeof *above), *words = mem_alloc(width, sizeof *words);

    for (size_t first = 0; first < layer_cells(layer); first += width) {
        uint32_t rise_before = 0;

        read_words(layer, fraction_bits, first, words);
        for (int x = 0; x < width; x++) {
            uint32_t rise = words[x] - above[x], residual = rise - rise_before;

            above[x] = words[x];
            rise_before = rise;
            words[x] = residual << 1 ^ -(residual >> (8 * plane_count - 1) & 1);
        }
        for (int plane = 0; plane < plane_count; plane++) {
            uint8_t *restrict row = planes[plane] + first;
            for (int x = 0; x < width; x++)
                row[x] = (uint8_t)(words[x] >> 8 * plane);
        }
    }
    mem_free(words);
    mem_free(above);
}

void residuals_join(struct layer *layer, int fraction_bits, const uint8_t *const planes[])
{
    const int width = layer->width, plane_count = (int)type_facts[layer->type].size;
    uint32_t *words = mem_alloc(width, sizeof *words), *folded = mem_alloc(width, sizeof *folded);

    for (size_t first = 0; first < layer_cells(layer); first += width) {
        uint32_t rise = 0;

        memset(folded, 0, width * sizeof *folded);
        for (int plane = 0; plane < plane_count; plane++)
            for (int x = 0; x < width; x++)
                folded[x] |= (uint32_t)planes[plane][first + x] << 8 * plane;
        for (int x = 0; x < width; x++) {
            rise += folded[x] >> 1 ^ -(folded[x] & 1);
            words[x] += rise;
        }
        write_words(layer, fraction_bits, first, words);
    }
    mem_free(folded);
    mem_free(words);
}
