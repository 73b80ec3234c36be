#include <string.h>

#include "check.h"
#include "core/random.h"
#include "render/stroke.h"

enum { TRIALS = 300, WIDTH = 47, HEIGHT = 23, BEYOND = 6 };

static struct random dice = {7};

static float somewhere(int side)
{
    return random_unit(&dice) * (float)(side + 2 * BEYOND) - BEYOND;
}

static void a_line_is_what_its_stroke_covers_of_the_whole_image(void)
{
    struct image fast = image_new(WIDTH, HEIGHT, HEX(0x406080));
    struct image plain = image_new(WIDTH, HEIGHT, HEX(0x406080));

    for (int trial = 0; trial < TRIALS; trial++) {
        struct stroke line = {.x0 = somewhere(WIDTH)};
        line.y0 = somewhere(HEIGHT);
        line.x1 = trial % 2 ? line.x0 : somewhere(WIDTH);
        line.y1 = trial % 2 ? line.y0 : somewhere(HEIGHT);
        line.thickness = random_unit(&dice) * (float)(1 + trial % 12);
        uint64_t bits = random_next(&dice);
        struct colour colour = {(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16)};
        float opacity = random_unit(&dice);

        image_line(&fast, line.x0, line.y0, line.x1, line.y1, line.thickness, colour, opacity);
        stroke_paint_plain(&plain, (struct area){0, 0, WIDTH, HEIGHT}, &line, colour, opacity);
        CHECK(memcmp(fast.pixels, plain.pixels, sizeof(struct colour[HEIGHT][WIDTH])) == 0);
    }
    image_free(&fast);
    image_free(&plain);
}

int main(void)
{
    RUN_AT_EACH_WIDTH(a_line_is_what_its_stroke_covers_of_the_whole_image);
    return check_finish();
}
