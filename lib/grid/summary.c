#include "grid/summary.h"

#include "core/number.h"
#include "grid/inventory.h"

enum { MAX_CLASSES_SHOWN = 12 };

static void add_about(struct text *text, const struct about *about)
{
    if (about->unit) {
        text_add(text, ", in ");
        text_add_escaped(text, about->unit);
    }
    if (about->cell_x > 0) {
        text_format(text, ", cells of %s", format_real(about->cell_x).text);
        if (about->cell_z != about->cell_x)
            text_format(text, " by %s", format_real(about->cell_z).text);
        text_add(text, about->in_degrees ? " degrees" : " m");
    }
    if (about->has_origin)
        text_format(text, ", origin %s,%s", format_real(about->west).text,
                    format_real(about->north).text);
    if (about->has_nodata)
        text_format(text, ", no-data %s", format_real(about->nodata).text);
    if (about->classes.count)
        text_format(text, ", %d classes:", about->classes.count);
    for (int value = 0; value < about->classes.count && value < MAX_CLASSES_SHOWN; value++) {
        text_add(text, " ");
        text_add_escaped(text, about->classes.names[value]);
    }
    if (about->classes.count > MAX_CLASSES_SHOWN)
        text_add(text, " ...");
}

static void add_item(struct text *text, const struct item *item)
{
    text_format(text, "%-8s%-15s ", item->table ? "table" : "layer", item->layer.name);
    item_add_shape(text, item);
    for (int i = 0; item->table && i < item->table->layout.column_count; i++)
        text_format(text, "%s %s", i ? "" : ":", item->table->layout.columns[i].name);
    add_about(text, &item->layer.about);
    text_add(text, "\n");
}

void summary_of_world(struct text *text, struct world *world)
{
    struct inventory inventory = inventory_take(world, false);
    struct area window = world->window;

    for (int i = 0; i < world->setting_count; i++) {
        text_format(text, "%-8s%-15s ", "setting", world->settings[i].key);
        text_add_escaped(text, world->settings[i].value);
        text_add(text, "\n");
    }
    if (window.width)
        text_format(text, "%-8s%dx%d at %d,%d, in %ld tiles, with %ld of halo\n", "window",
                    window.width, window.depth, window.x, window.z, inventory.tiles,
                    inventory.halo_tiles);
    for (int i = 0; i < inventory.count; i++)
        add_item(text, &inventory.items[i]);
    for (int i = 0; i < world->step_count; i++) {
        text_format(text, "%-8s", "step");
        text_add_escaped(text, world->steps[i]);
        text_add(text, "\n");
    }
    inventory_free(&inventory);
}
