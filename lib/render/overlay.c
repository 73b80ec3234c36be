#include "render/overlay.h"

#include <math.h>

#include "core/memory.h"
#include "render/font.h"

enum kind { TINT, STROKE, LABEL };

struct mark {
    struct area box; /* holds all of it */
    struct colour colour;
    float opacity;        /* of a tint */
    struct stroke stroke; /* of a stroke */
    struct image letters; /* of a label: white on black, as large as the box */
};

static void add(struct overlay *overlay, enum kind kind, struct mark mark)
{
    overlay->marks[kind] = mem_grow(overlay->marks[kind], overlay->counts[kind] + 1, sizeof mark);
    overlay->marks[kind][overlay->counts[kind]++] = mark;
}

void overlay_tint(struct overlay *overlay, struct area box, struct colour colour, float opacity)
{
    add(overlay, TINT, (struct mark){box, colour, .opacity = opacity});
}

void overlay_stroke(struct overlay *overlay, struct stroke stroke, struct colour colour)
{
    float reach = stroke.thickness / 2 + 1;
    int left = (int)floorf(min_float(stroke.x0, stroke.x1) - reach);
    int top = (int)floorf(min_float(stroke.y0, stroke.y1) - reach);
    int right = (int)ceilf(max_float(stroke.x0, stroke.x1) + reach);
    int bottom = (int)ceilf(max_float(stroke.y0, stroke.y1) + reach);

    add(overlay, STROKE,
        (struct mark){{left, top, right - left, bottom - top}, colour, .stroke = stroke});
}

void overlay_label(struct overlay *overlay, struct place corner, int size, const char *text,
                   struct colour colour)
{
    struct area box = {corner.x, corner.z, font_width(size, text) + 1, size + 1};
    struct image letters = image_new(box.width, box.depth, HEX(0x000000));

    font_draw(&letters, 0, 0, size, text, HEX(0xFFFFFF));
    add(overlay, LABEL, (struct mark){box, colour, .letters = letters});
}

struct area overlay_bounds(const struct overlay *overlay, struct area area)
{
    int right = area.x + area.width, bottom = area.z + area.depth;

    for (int kind = 0; kind < OVERLAY_KINDS; kind++)
        for (size_t i = 0; i < overlay->counts[kind]; i++) {
            struct area box = overlay->marks[kind][i].box;
            area.x = min_int(area.x, box.x);
            area.z = min_int(area.z, box.z);
            right = max_int(right, box.x + box.width);
            bottom = max_int(bottom, box.z + box.depth);
        }
    return (struct area){area.x, area.z, right - area.x, bottom - area.z};
}

static void draw_mark(const struct mark *mark, enum kind kind, struct image *row,
                      struct place start)
{
    struct stroke stroke = mark->stroke;
    struct area box = mark->box;
    float left = (float)start.x, top = (float)start.z;

    if (kind == STROKE) {
        image_line(row, stroke.x0 - left, stroke.y0 - top, stroke.x1 - left, stroke.y1 - top,
                   stroke.thickness, mark->colour, 1);
        return;
    }
    for (int x = 0; x < box.width; x++) {
        float opacity = mark->opacity;
        if (kind == LABEL)
            opacity = (float)mark->letters.pixels[(start.z - box.z) * box.width + x].red / 255;
        image_blend(row, box.x + x - start.x, 0, mark->colour, opacity);
    }
}

void overlay_draw(struct overlay *overlay, struct image *row, struct place start)
{
    for (int kind = 0; kind < OVERLAY_KINDS; kind++) {
        struct mark *marks = overlay->marks[kind];
        size_t kept = 0;

        for (size_t i = 0; i < overlay->counts[kind]; i++) {
            struct area box = marks[i].box;
            if (start.z >= box.z && start.z < box.z + box.depth)
                draw_mark(&marks[i], kind, row, start);
            if (start.z + 1 < box.z + box.depth)
                marks[kept++] = marks[i];
            else
                image_free(&marks[i].letters);
        }
        overlay->counts[kind] = kept;
    }
}

void overlay_free(struct overlay *overlay)
{
    for (int kind = 0; kind < OVERLAY_KINDS; kind++) {
        for (size_t i = 0; i < overlay->counts[kind]; i++)
            image_free(&overlay->marks[kind][i].letters);
        mem_free(overlay->marks[kind]);
    }
    *overlay = (struct overlay){0};
}
