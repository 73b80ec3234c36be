/* Images as files, each whole or cut into tiles that share their edges. */
#include "core/memory.h"
#include "core/parallel.h"
#include "export/engine_parts.h"

struct cutter {
    const struct engine_plan *plan;
    const struct engine_image *images;
    struct text *files; /* for each image, its tiles by rows from the north-west */
};

static void make_file(void *context, int index, int worker)
{
    const struct cutter *cutter = context;
    int tiles = cutter->plan->tiles, tile = index % (tiles * tiles);
    const struct engine_image *image = &cutter->images[index / (tiles * tiles)];
    struct png_samples part = image->whole;
    size_t pixel_bytes = part.channels * type_facts[part.type].size;
    size_t row_bytes = part.width * pixel_bytes;
    struct text *file = &cutter->files[index];

    (void)worker;
    part.width = (part.width - 1) / tiles + 1;
    part.height = (part.height - 1) / tiles + 1;

    const char *corner = (const char *)part.samples + tile / tiles * (part.height - 1) * row_bytes +
                         tile % tiles * (part.width - 1) * pixel_bytes;
    if (image->is_raw) {
        for (int i = 0; i < part.height; i++) {
            int row = cutter->plan->engine == ENGINE_UNITY ? part.height - 1 - i : i;
            text_add_bytes(file, corner + row * row_bytes, part.width * pixel_bytes);
        }
        return;
    }

    struct png_writer *writer = png_writer_open(file, &part);
    for (int row = 0; row < part.height; row++)
        png_writer_add_row(writer, corner + row * row_bytes);
    png_writer_close(writer);
}

/* Unity counts its tiles from the south. */
static void name_file(struct text *name, const struct engine_plan *plan,
                      const struct engine_image *image, int tile)
{
    int x = tile % plan->tiles, z = tile / plan->tiles;

    text_add(name, image->stem);
    if (plan->tiles > 1 && plan->engine == ENGINE_UNITY)
        text_format(name, "_%d_%d", x, plan->tiles - 1 - z);
    else if (plan->tiles > 1)
        text_format(name, "_x%d_y%d", x, z);
    text_add(name, !image->is_raw ? ".png" : plan->engine == ENGINE_UNITY ? ".raw" : ".r16");
}

void engine_name_image(struct text *name, const struct engine_plan *plan,
                       const struct engine_image *image)
{
    name_file(name, plan, image,
              plan->engine == ENGINE_UNITY ? (plan->tiles - 1) * plan->tiles : 0);
}

void engine_add_images(struct engine_job *job, const struct engine_image *images, int count)
{
    int tiles = job->plan.tiles * job->plan.tiles;
    struct cutter cutter = {&job->plan, images,
                            mem_alloc((size_t)count * tiles, sizeof(struct text))};
    struct text name = {0};

    parallel_for(count * tiles, make_file, &cutter);
    for (int i = 0; i < count * tiles; i++) {
        text_clear(&name);
        name_file(&name, &job->plan, &images[i / tiles], i % tiles);
        folder_add(job->folder, name.bytes, &cutter.files[i]);
    }
    for (int i = 0; i < count; i++)
        mem_free((void *)images[i].whole.samples);
    text_free(&name);
    mem_free(cutter.files);
}

void engine_list_image(struct engine_job *job, const struct engine_image *image)
{
    struct text name = {0};

    engine_name_image(&name, &job->plan, image);
    text_format(&job->readme, "  %-22s", name.bytes);
    text_free(&name);
}
