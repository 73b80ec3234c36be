/* The unit is one cell, and whole numbers fall on the walls. */
#include "maze/drawing.h"

#include <math.h>
#include <string.h>

#include "core/text.h"
#include "formats/markup.h"

#define SHEET_WIDTH_MM 190.0 /* what both A4 and Letter can print */
#define SHEET_DEPTH_MM 255.0
#define LARGEST_CELL_MM 15.0
#define MARGIN_CELLS 1.5
#define DOORSTEP_CELLS 0.4 /* its round end then stops just short of the arrow */
#define LETTER_WIDTH 0.6   /* as a share of the font's size, for all but the widest words */

enum {
    MIN_TITLE_ROOM = 40,    /* letters across the page; a longer title is set smaller */
    PIECES_PER_PATH = 4096, /* XML readers limit the length of an attribute */
};

struct path {
    FILE *file;
    int pieces;
};

/* A straight line, `across` and `down` from (x, z). */
static void add_piece(struct path *path, int x, int z, int across, int down)
{
    if (path->pieces == PIECES_PER_PATH) {
        fputs("\"/>\n<path d=\"", path->file);
        path->pieces = 0;
    }
    path->pieces++;
    fprintf(path->file, "M%d %d%c%d", x, z, across ? 'h' : 'v', across + down);
}

static struct path begin_paths(FILE *file, const char *attributes)
{
    fprintf(file, "<g %s>\n<path d=\"", attributes);
    return (struct path){file, 0};
}

static void end_paths(const struct path *path)
{
    fputs("\"/>\n</g>\n", path->file);
}

/* Walls on the north sides of the cells, or on the west, each as long as it can be. */
static void add_walls(struct path *path, const struct maze_drawing *drawing, enum maze_side side)
{
    struct maze maze = drawing->maze;
    bool across = side == MAZE_NORTH;

    for (int line = 0; line <= (across ? maze.depth : maze.width); line++) {
        for (int along = 0, length = 0; along <= (across ? maze.width : maze.depth); along++) {
            int x = across ? along : line, z = across ? line : along;
            if (maze_has_wall(maze, drawing->doors, x, z, side)) {
                length++;
            } else if (length > 0) {
                add_piece(path, x, z, across ? -length : 0, across ? 0 : -length);
                length = 0;
            }
        }
    }
}

/* Braiding can take all four walls from a post. It stays, as a dot. */
static void add_lone_posts(struct path *path, struct maze maze)
{
    const unsigned north_west = 1 << MAZE_NORTH | 1 << MAZE_WEST;
    const unsigned south_east = 1 << MAZE_SOUTH | 1 << MAZE_EAST;

    for (int z = 1; z < maze.depth; z++)
        for (int x = 1; x < maze.width; x++)
            if ((maze_at(maze, x, z) & north_west) == north_west &&
                (maze_at(maze, x - 1, z - 1) & south_east) == south_east)
                add_piece(path, x, z, 0, 0);
}

/* Carries the route on from the middle of a door's cell to the doorway. */
static void add_doorstep(const struct path *path, const struct maze_drawing *drawing,
                         struct maze_door door)
{
    struct place at = maze_place(drawing->maze, door.cell);

    if (maze_route_reaches(drawing, door))
        fprintf(path->file, "M%d %dl%g %g", at.x, at.z, DOORSTEP_CELLS * maze_step_x(door.side),
                DOORSTEP_CELLS * maze_step_z(door.side));
}

static void draw_route(FILE *file, const struct maze_drawing *drawing)
{
    struct maze_route route = drawing->route;
    struct path path = begin_paths(file, "id=\"route\" transform=\"translate(.5 .5)\" "
                                         "stroke=\"#e8602c\" stroke-width=\".3\"");
    const struct maze_waypoint *start = route.points, *last = start + route.count - 1;

    for (const struct maze_waypoint *end = start; end <= last; end++) {
        if (end < last && (end[1].x == start->x || end[1].z == start->z))
            continue;
        add_piece(&path, start->x, start->z, end->x - start->x, end->z - start->z);
        start = end;
    }
    if (drawing->doors) {
        add_doorstep(&path, drawing, drawing->doors->entrance);
        add_doorstep(&path, drawing, drawing->doors->exit);
    }
    end_paths(&path);
}

/* An arrow just outside the door. As given, the door is on the north side. */
static void draw_arrow(FILE *file, struct maze maze, struct maze_door door, const char *attributes)
{
    struct place at = maze_place(maze, door.cell);

    fprintf(file, "<path %s transform=\"translate(%d.5 %d.5) rotate(%d)\"/>\n", attributes, at.x,
            at.z, 90 * (int)door.side);
}

static double size_of_title(const char *title, double page_width)
{
    return page_width / (LETTER_WIDTH * fmax(MIN_TITLE_ROOM, (double)strlen(title)));
}

static void draw_title(FILE *file, struct maze maze, const char *title, double size)
{
    struct text quoted = {0};

    markup_add_xml(&quoted, title);
    fprintf(file,
            "<text x=\"%.1f\" y=\"%.2f\" font-size=\"%.2f\" font-family=\"sans-serif\" "
            "text-anchor=\"middle\" fill=\"#000\">",
            maze.width / 2.0, -MARGIN_CELLS - size / 3, size);
    fwrite(quoted.bytes + 1, 1, quoted.length - 2, file);
    fputs("</text>\n", file);
    text_free(&quoted);
}

void maze_draw_svg(const struct maze_drawing *drawing, struct maze_page page, FILE *file)
{
    struct maze maze = drawing->maze;
    double width = maze.width + 2 * MARGIN_CELLS;
    double title_size = page.title ? size_of_title(page.title, width) : 0;
    double top = MARGIN_CELLS + 1.5 * title_size;
    double depth = top + maze.depth + MARGIN_CELLS;

    if (isnan(page.cell_mm))
        page.cell_mm = fmin(LARGEST_CELL_MM, fmin(SHEET_WIDTH_MM / width, SHEET_DEPTH_MM / depth));
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.4fmm\" height=\"%.4fmm\" "
            "viewBox=\"%.2f %.2f %.2f %.2f\" fill=\"none\" stroke-linecap=\"round\">\n",
            width * page.cell_mm, depth * page.cell_mm, -MARGIN_CELLS, -top, width, depth);
    if (page.title)
        draw_title(file, maze, page.title, title_size);

    struct path walls = begin_paths(file, "id=\"walls\" stroke=\"#000\" stroke-width=\".14\"");
    add_walls(&walls, drawing, MAZE_NORTH);
    add_walls(&walls, drawing, MAZE_WEST);
    add_lone_posts(&walls, maze);
    end_paths(&walls);
    if (drawing->route.count > 0)
        draw_route(file, drawing);
    if (drawing->doors) {
        draw_arrow(file, maze, drawing->doors->entrance,
                   "id=\"entrance\" fill=\"#1f9d55\" d=\"M-.35-1.3h.7L0-.6z\"");
        draw_arrow(file, maze, drawing->doors->exit,
                   "id=\"exit\" fill=\"#c62839\" d=\"M-.35-.7h.7L0-1.4z\"");
    }
    fputs("</svg>\n", file);
}
