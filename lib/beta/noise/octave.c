#include "beta/noise/octave.h"

#include <string.h>

#include "beta/noise/shuffle.h"

const uint8_t cube_gradients[16] = {
    GRADIENT(1, 1, 0), GRADIENT(-1, 1, 0), GRADIENT(1, -1, 0), GRADIENT(-1, -1, 0),
    GRADIENT(1, 0, 1), GRADIENT(-1, 0, 1), GRADIENT(1, 0, -1), GRADIENT(-1, 0, -1),
    GRADIENT(0, 1, 1), GRADIENT(0, -1, 1), GRADIENT(0, 1, -1), GRADIENT(0, -1, -1),
    GRADIENT(1, 1, 0), GRADIENT(0, -1, 1), GRADIENT(-1, 1, 0), GRADIENT(0, -1, -1),
};

static void draw_octave(struct octave *octave, struct java_random *random)
{
    octave->x = java_double(random) * OCTAVE_PERIOD;
    octave->y = java_double(random) * OCTAVE_PERIOD;
    octave->z = java_double(random) * OCTAVE_PERIOD;
    *random = SIMD_PICK(shuffle_draw)(*random, octave);
    memcpy(octave->shuffle + OCTAVE_PERIOD, octave->shuffle, OCTAVE_PERIOD);
    memcpy(octave->gradient + OCTAVE_PERIOD, octave->gradient, OCTAVE_PERIOD);
}

void stack_draw(struct stack *stack, int count, struct java_random *random)
{
    stack->count = count;
    for (int i = 0; i < count; i++)
        draw_octave(&stack->octaves[i], random);
    for (int i = 0; i < STACK_MAX_OCTAVES; i++) {
        stack->offsets_x[i] = i < count ? stack->octaves[i].x : 0;
        stack->offsets_z[i] = i < count ? stack->octaves[i].z : 0;
    }
}

void world_stacks_draw(struct world_stacks *stacks, int64_t seed)
{
    struct java_random random = java_open((uint64_t)seed);

    stack_draw(&stacks->landscape_a, 16, &random);
    stack_draw(&stacks->landscape_b, 16, &random);
    stack_draw(&stacks->selector, 8, &random);
    stack_draw(&stacks->shore, 4, &random);
    stack_draw(&stacks->soil, 4, &random);
    stack_draw(&stacks->stretch, 10, &random);
    stack_draw(&stacks->depth, 16, &random);
    stack_draw(&stacks->trees, 8, &random);
}
