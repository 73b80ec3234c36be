#include "export/tmx_walls.h"

#include <ctype.h>
#include <string.h>

#include "core/names.h"

enum { SIDES = 4, MAX_BLOCKS = 2 * SIDES };

#define SIDE_LETTERS "NESW"

static int door_cell(const struct world *world, const struct layer *cells, const char *door)
{
    return (int)world_integer(world, door, 0, (int64_t)layer_cells(cells) - 1, NULL);
}

void tmx_open_doors(const struct world *world, struct layer *cells)
{
    struct text key = {0};
    struct name door;

    if (cells->type != TYPE_U8)
        fail("layer \"%s\" must be of type u8", cells->name);
    layer_check_below(cells, WALL_TILES);
    for (const char *doors = world->family->walled.doors; names_next(&doors, &door);) {
        if (!world_find(world, door.text))
            continue;
        text_clear(&key);
        text_format(&key, "%s-side", door.text);
        const char *letter = world_get(world, key.bytes, NULL);
        size_t side = strcspn(SIDE_LETTERS, (char[]){(char)toupper((unsigned char)*letter), '\0'});
        if (side == SIDES)
            fail("the setting \"%s\" must be N, E, S or W, not \"%s\"", key.bytes, letter);
        ((uint8_t *)cells->samples)[door_cell(world, cells, door.text)] |= (uint8_t)(1 << side);
    }
    text_free(&key);
}

/* A wall on each closed side, and a post in each corner that has none. Tile 0 is solid. */
static int list_blocks(int side, int tile, struct area blocks[MAX_BLOCKS])
{
    int thick = max_int(side / 8, 1), far = side - thick, count = 0;
    const struct area walls[SIDES] = {
        {0, 0, side, thick}, {far, 0, thick, side}, {0, far, side, thick}, {0, 0, thick, side}};
    const struct place posts[SIDES] = {{far, 0}, {far, far}, {0, far}, {0, 0}};

    if (tile == 0) {
        blocks[0] = (struct area){0, 0, side, side};
        return 1;
    }
    for (int i = 0; i < SIDES; i++)
        if (!(tile >> i & 1))
            blocks[count++] = walls[i];
        else if (tile >> (i + 1) % SIDES & 1)
            blocks[count++] = (struct area){posts[i].x, posts[i].z, thick, thick};
    return count;
}

void tmx_draw_walls(struct image *image, struct place corner, int side, int tile,
                    const struct colour colours[2])
{
    struct area blocks[MAX_BLOCKS];

    image_fill(image, corner.x, corner.z, side, side, colours[0]);
    for (int i = list_blocks(side, tile, blocks); i-- > 0;)
        image_fill(image, corner.x + blocks[i].x, corner.z + blocks[i].z, blocks[i].width,
                   blocks[i].depth, colours[1]);
}

void tmx_add_collision(struct text *xml, int side, int tile)
{
    struct area blocks[MAX_BLOCKS];

    text_add(xml, "<objectgroup draworder=\"index\">");
    for (int i = 0, count = list_blocks(side, tile, blocks); i < count; i++)
        text_format(xml, "<object id=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>", i + 1,
                    blocks[i].x, blocks[i].z, blocks[i].width, blocks[i].depth);
    text_add(xml, "</objectgroup>");
}

void tmx_add_wang_set(struct text *xml)
{
    text_add(xml,
             "  <wangsets><wangset name=\"walls\" type=\"edge\" tile=\"-1\">\n"
             "   <wangcolor name=\"wall\" color=\"#c62839\" tile=\"-1\" probability=\"1\"/>\n"
             "   <wangcolor name=\"passage\" color=\"#1f9d55\" tile=\"-1\" probability=\"1\"/>\n");
    for (int tile = 0; tile < WALL_TILES; tile++)
        text_format(xml, "   <wangtile tileid=\"%d\" wangid=\"%d,0,%d,0,%d,0,%d,0\"/>\n", tile,
                    1 + (tile & 1), 1 + (tile >> 1 & 1), 1 + (tile >> 2 & 1), 1 + (tile >> 3));
    text_add(xml, "  </wangset></wangsets>\n");
}

void tmx_add_doors(struct text *xml, const struct tmx_map *map, size_t *id)
{
    const struct layer *cells = map->layers[0].layer;
    const char *doors = map->world->family->walled.doors;
    int side = map->tile_pixels;
    struct name door;

    for (bool is_start = true; names_next(&doors, &door); is_start = false) {
        if (!world_find(map->world, door.text))
            continue;
        int cell = door_cell(map->world, cells, door.text);
        int x = cell % cells->width * side, y = cell / cells->width * side;
        text_format(xml, "  <object id=\"%zu\" name=\"%s\" type=\"%s\" ", (*id)++, door.text,
                    door.text);
        if (is_start)
            text_format(xml, "x=\"%.9g\" y=\"%.9g\"><point/></object>\n", x + side / 2.0,
                        y + side / 2.0);
        else
            text_format(xml, "x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n", x, y, side, side);
    }
}

void tmx_add_line(struct text *xml, const struct tmx_map *map, const struct table *table,
                  struct place_columns places, size_t *id)
{
    int side = map->tile_pixels;

    if (table->row_count == 0)
        return;
    struct frame_point start = frame_row_point(map->frame, table, places, 0);
    text_format(xml,
                "  <object id=\"%zu\" name=\"%s\" type=\"%s\" x=\"%.9g\" y=\"%.9g\">"
                "<polyline points=\"0,0",
                (*id)++, table->name, table->name, start.x * side, start.z * side);
    for (size_t row = 1; row < table->row_count; row++) {
        struct frame_point point = frame_row_point(map->frame, table, places, row);
        text_format(xml, " %.9g,%.9g", (point.x - start.x) * side, (point.z - start.z) * side);
    }
    text_add(xml, "\"/></object>\n");
}
