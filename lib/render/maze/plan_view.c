/* A maze from above, drawn a strip at a time: floor, route, walls and doors. */
#include <math.h>

#include "core/memory.h"
#include "maze/world.h"
#include "render/legend.h"
#include "render/palette.h"
#include "render/view.h"

enum {
    USUAL_PIXELS = 960,
    MAX_USUAL_PIXELS = 8192,
    MAX_USUAL_PITCH = 96,
    MIN_PITCH = 2, /* a wall and a path; any smaller picture is shrunk from this */
    WALLS_PER_PITCH = 6,
    MIN_WALLED_PITCH = 4, /* any finer, and walls would only dull the colours of distance */
    ICON_PIXELS = 20,
    MIN_DOOR_PIXELS = 14,
    MIN_ROUTE_PIXELS = 2,
    MAX_WIDENED_ROUTE_PIXELS = 24, /* before shrinking */
    STRIP_ROWS = 64,
};

#define ROUTE_CELLS 0.36F
#define DOOR_CELLS 0.7F
#define MARGIN_DOORS 1.4F
#define RING_HOLE 0.45F /* of its diameter */

enum paint {
    FLOOR,
    WALL,
    ROUTE,
    ENTRANCE,
    EXIT,
    PAINTS,
};

static const char *const paint_names[PAINTS] = {"floor", "wall", "route", "entrance", "exit"};

static const struct colour distance_ramp[] = {
    RGB(0xFFF6C9), RGB(0xF9CB6E), RGB(0x9BD08A), RGB(0x55B5BE), RGB(0x6D83D6), RGB(0xA96BC4),
};

enum { STOPS = COUNT_OF(distance_ramp) };

struct plan {
    struct maze_drawing drawing;
    struct maze trail;
    struct area area;
    int pitch, wall, margin; /* in pixels */
    double shrink;           /* 1, unless the scale is under MIN_PITCH */
    struct colour colours[PAINTS];
    uint32_t *distances; /* or NULL */
    struct colour_stop stops[STOPS];
};

struct strip {
    struct image image;
    int top; /* in the whole picture */
};

/* The first pixel of a cell's west wall, and of its north wall. */
static int left_of(const struct plan *plan, int x)
{
    return plan->margin + (x - plan->area.x) * plan->pitch;
}

static int top_of(const struct plan *plan, const struct strip *strip, int z)
{
    return plan->margin + (z - plan->area.z) * plan->pitch - strip->top;
}

static void draw_floor(const struct plan *plan, struct strip *strip, int x, int z)
{
    struct maze maze = plan->drawing.maze;
    struct colour colour = plan->colours[FLOOR];
    int side = plan->pitch + plan->wall;

    if (!area_holds(plan->area, x, z) || !maze_at(maze, x, z))
        return;
    if (plan->distances && plan->distances[z * maze.width + x] != MAZE_UNREACHED)
        colour = colour_along(plan->stops, STOPS, (float)plan->distances[z * maze.width + x]);
    image_fill(&strip->image, left_of(plan, x), top_of(plan, strip, z), side, side, colour);
}

static void draw_walls(const struct plan *plan, struct strip *strip, int x, int z)
{
    const struct maze_drawing *drawing = &plan->drawing;
    struct area area = plan->area;
    int left = left_of(plan, x), top = top_of(plan, strip, z), length = plan->pitch + plan->wall;

    if (plan->distances && plan->pitch < MIN_WALLED_PITCH)
        return;
    if (maze_at(drawing->maze, x, z)) /* a post stays even if braiding takes all its walls */
        image_fill(&strip->image, left, top, plan->wall, plan->wall, plan->colours[WALL]);
    if (x < area.x + area.width && maze_has_wall(drawing->maze, drawing->doors, x, z, MAZE_NORTH))
        image_fill(&strip->image, left, top, length, plan->wall, plan->colours[WALL]);
    if (z < area.z + area.depth && maze_has_wall(drawing->maze, drawing->doors, x, z, MAZE_WEST))
        image_fill(&strip->image, left, top, plan->wall, length, plan->colours[WALL]);
}

struct point {
    float x, y;
};

/* The point that is `cells` beyond the middle of a cell, toward one side. */
static struct point point_beyond(const struct plan *plan, const struct strip *strip,
                                 struct place at, enum maze_side side, float cells)
{
    float middle = (float)(plan->pitch + plan->wall) / 2, pixels = cells * (float)plan->pitch;

    return (struct point){(float)left_of(plan, at.x) + middle + pixels * (float)maze_step_x(side),
                          (float)top_of(plan, strip, at.z) + middle +
                              pixels * (float)maze_step_z(side)};
}

/* In a small picture it hides walls, so as to be seen at all. */
static float route_thickness(const struct plan *plan)
{
    float visible = min_float((float)(MIN_ROUTE_PIXELS / plan->shrink), MAX_WIDENED_ROUTE_PIXELS);

    return max_float(ROUTE_CELLS * (float)plan->pitch, visible);
}

static void draw_leg(const struct plan *plan, struct strip *strip, struct place at,
                     enum maze_side side, float cells)
{
    struct point from = point_beyond(plan, strip, at, side, 0);
    struct point to = point_beyond(plan, strip, at, side, cells);

    image_line(&strip->image, from.x, from.y, to.x, to.y, route_thickness(plan),
               plan->colours[ROUTE], 1);
}

static void draw_route(const struct plan *plan, struct strip *strip, int x, int z)
{
    unsigned sides = maze_at(plan->trail, x, z);

    if (!sides || !area_holds(plan->area, x, z))
        return;
    if (sides == MAZE_ON_TRAIL)
        draw_leg(plan, strip, (struct place){x, z}, MAZE_NORTH, 0);
    for (int side = 0; side < MAZE_SIDES; side++)
        if (sides >> side & 1)
            draw_leg(plan, strip, (struct place){x, z}, side, 0.5F);
}

/* It is widened against shrinking, but never so far as to dwarf the maze. */
static float door_diameter(const struct plan *plan)
{
    int shorter = min_int(plan->area.width, plan->area.depth) * plan->pitch;
    float visible = min_float((float)(MIN_DOOR_PIXELS / plan->shrink), (float)shorter / 8);

    return max_float(DOOR_CELLS * (float)plan->pitch, max_float(visible, MIN_DOOR_PIXELS));
}

/* The exit is a ring, so that the two differ by more than colour. */
static void draw_marker(const struct plan *plan, struct image *image, struct point at,
                        float diameter, enum paint paint)
{
    image_disc(image, at.x, at.y, diameter / 2, plan->colours[paint], 1);
    if (paint == EXIT)
        image_disc(image, at.x, at.y, RING_HOLE * diameter / 2, plan->colours[FLOOR], 1);
}

static void draw_door(const struct plan *plan, struct strip *strip, struct maze_door door,
                      enum paint paint)
{
    struct place at = maze_place(plan->drawing.maze, door.cell);
    float out = 0.5F + door_diameter(plan) / (float)plan->pitch / 2;

    if (!area_holds(plan->area, at.x, at.z))
        return;
    if (maze_route_reaches(&plan->drawing, door))
        draw_leg(plan, strip, at, door.side, out);
    draw_marker(plan, &strip->image, point_beyond(plan, strip, at, door.side, out),
                door_diameter(plan), paint);
}

typedef void cell_painter(const struct plan *plan, struct strip *strip, int x, int z);

static void draw_strip(const struct plan *plan, struct strip *strip)
{
    static cell_painter *const passes[] = {draw_floor, draw_walls, draw_route};
    struct area area = plan->area;
    int reach = plan->pitch + (int)route_thickness(plan);
    int first = max_int((strip->top - plan->margin - reach) / plan->pitch, 0);
    int last = min_int((strip->top + STRIP_ROWS - plan->margin + reach) / plan->pitch, area.depth);

    image_fill(&strip->image, 0, 0, strip->image.width, STRIP_ROWS, COLOUR_PAPER);
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++)
        for (int z = area.z + first; z <= area.z + last; z++)
            for (int x = area.x; x <= area.x + area.width; x++)
                passes[pass](plan, strip, x, z);
    if (plan->drawing.doors) {
        draw_door(plan, strip, plan->drawing.doors->entrance, ENTRANCE);
        draw_door(plan, strip, plan->drawing.doors->exit, EXIT);
    }
}

static struct image marker_icon(const struct plan *plan, enum paint paint)
{
    struct image icon = image_new(ICON_PIXELS, ICON_PIXELS, COLOUR_PAPER);

    draw_marker(plan, &icon, (struct point){ICON_PIXELS / 2.0F, ICON_PIXELS / 2.0F}, ICON_PIXELS,
                paint);
    return icon;
}

static struct image make_legend(const struct plan *plan, int width)
{
    struct text title = {0}, route = {0};

    if (plan->distances)
        return legend_of_scale(width, "Steps to the exit", plan->stops, STOPS);
    text_format(&title, "%d x %d cells", plan->drawing.maze.width, plan->drawing.maze.depth);
    text_format(&route, "route, %d steps", plan->drawing.route.count - 1);

    struct image disc = marker_icon(plan, ENTRANCE), ring = marker_icon(plan, EXIT);
    struct legend_entry entries[] = {{"entrance", COLOUR_PAPER, &disc},
                                     {"exit", COLOUR_PAPER, &ring},
                                     {route.bytes, plan->colours[ROUTE], NULL}};
    int count = plan->drawing.doors ? 2 + (plan->drawing.route.count > 0) : 0;
    struct image legend = legend_of_entries(width, title.bytes, entries, count);
    image_free(&disc);
    image_free(&ring);
    text_free(&title);
    text_free(&route);
    return legend;
}

static struct plan new_plan(const struct world *world, const struct view_request *request)
{
    struct plan plan = {.drawing = maze_world_drawing(world, request->route)};
    struct maze maze = plan.drawing.maze;

    plan.area = view_area(request, (struct area){0, 0, maze.width, maze.depth});
    int longer = max_int(plan.area.width, plan.area.depth);
    int usual_pitch = clamp_int(USUAL_PIXELS / longer, MIN_PITCH, MAX_USUAL_PITCH);
    double scale = view_scale(request, fmin(usual_pitch, (double)MAX_USUAL_PIXELS / longer));
    plan.pitch = max_int((int)scale, MIN_PITCH);
    plan.shrink = scale < MIN_PITCH ? scale / MIN_PITCH : 1;
    plan.wall = max_int(plan.pitch / WALLS_PER_PITCH, 1);
    plan.margin = (int)(door_diameter(&plan) * MARGIN_DOORS);
    plan.trail = maze_drawing_trail(&plan.drawing);
    palette_load("maze", request->palette, (struct classes)CLASSES(paint_names), plan.colours);
    return plan;
}

/* They stand clear of the doors, at the edges of the picture. */
static struct rulers rulers_of(const struct plan *plan)
{
    double start = (plan->margin + plan->wall / 2.0) * plan->shrink,
           pitch = plan->pitch * plan->shrink;
    struct rulers rulers =
        rulers_round(plan->area, (struct ruler_point){start, start},
                     (struct ruler_point){plan->area.width * pitch, plan->area.depth * pitch});

    rulers.edges[0].clearance = rulers.edges[1].clearance = start;
    return rulers;
}

/* Frees the plan. A small picture is averaged from a larger, since sampling would give moire. */
static void draw_plan(struct plan *plan, struct picture *picture)
{
    int width = left_of(plan, plan->area.x + plan->area.width) + plan->wall + plan->margin;
    int height = plan->area.depth * plan->pitch + plan->wall + 2 * plan->margin;
    struct size pixels =
        picture_size(ceil(width * plan->shrink), ceil(height * plan->shrink), false);
    struct strip strip = {image_new(width, STRIP_ROWS, COLOUR_PAPER), 0};

    picture_begin(picture, &(struct picture_plan){pixels,
                                                  {width, height},
                                                  SCALING_LINE_ART,
                                                  rulers_of(plan),
                                                  make_legend(plan, pixels.width)});
    for (; strip.top < height; strip.top += STRIP_ROWS) {
        draw_strip(plan, &strip);
        picture_add_rows(picture, strip.image.pixels, min_int(STRIP_ROWS, height - strip.top));
    }
    image_free(&strip.image);
    mem_free(plan->trail.cells);
    mem_free(plan->distances);
    maze_drawing_free(&plan->drawing);
}

static void view_plan(struct world *world, const struct view_request *request,
                      struct picture *picture)
{
    struct plan plan = new_plan(world, request);

    draw_plan(&plan, picture);
}

static void view_distance(struct world *world, const struct view_request *request,
                          struct picture *picture)
{
    struct plan plan = new_plan(world, request);
    struct maze maze = plan.drawing.maze;
    uint32_t farthest = 1;

    plan.distances = mem_alloc_unset((size_t)maze.width * maze.depth, sizeof *plan.distances);
    struct maze_search search =
        maze_search(maze, maze_world_doors(world, maze).exit.cell, plan.distances);
    maze_search_free(&search);
    for (int cell = 0; cell < maze.width * maze.depth; cell++)
        if (plan.distances[cell] != MAZE_UNREACHED && plan.distances[cell] > farthest)
            farthest = plan.distances[cell];
    for (int i = 0; i < STOPS; i++)
        plan.stops[i] =
            (struct colour_stop){(float)farthest * (float)i / (STOPS - 1), distance_ramp[i]};
    draw_plan(&plan, picture);
}

const struct view maze_views[] = {{"plan", view_plan}, {"distance", view_distance}, {0}};
