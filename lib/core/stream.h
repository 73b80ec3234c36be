/* A program's stream, as worldpipe(5) defines it: worlds in, worlds out.
 *
 * What the program does not name (see struct program) passes through, and what it changes or adds
 * is written, with its provenance, when it moves on to the next world. A whole filter is
 *
 *     static void fill(struct world *world)
 *     {
 *         struct layer *height = tile_layer(world->map, "height", TYPE_F32, "relief");
 *         struct layer *filled = tile_add_like(world->map, "filled", TYPE_F32, height);
 *         ...
 *     }
 *
 *     int main(int argc, char **argv)
 *     {
 *         return stream_each_world(stream_start(&program, argc, argv), fill);
 *     }
 *
 * A stream that is cut, malformed or aborted ends the program, so none of these returns an error.
 */
#ifndef CORE_STREAM_H
#define CORE_STREAM_H

#include "core/program.h"
#include "core/world.h"

/* program_start, then the stream that the program's role calls for. Nothing is read yet. */
struct stream *stream_start(const struct program *program, int argc, char **argv);

/* A further input ("-" is stdin), of which everything is read and nothing is passed on. */
struct stream *stream_open(const char *path, bool takes_halo);

/* Names the input, for a program that does not take it from the usual FILE operand. */
void stream_read_from(struct stream *stream, const char *path);

/* Finishes the world in hand, and reads the next as far as its tiles. NULL means that the input
 * has ended and was whole. */
struct world *stream_next_world(struct stream *stream);

/* For a source or import: finishes the world in hand, and starts an empty one. */
struct world *stream_new_world(struct stream *stream, const char *family);

/* For a program whose output can hold only one world. Call stream_no_more_worlds when that has
 * been read, and before the output is made to look whole. */
struct world *stream_only_world(struct stream *stream);
void stream_no_more_worlds(struct stream *stream);

/* Finishes the world in hand and closes the stream. Returns the exit status. */
int stream_finish(struct stream *stream);

/* Calls `work` on every world, then stream_finish. */
int stream_each_world(struct stream *stream, void (*work)(struct world *world));

/* For a source, or a filter that changes "*": says that it alters this layer of this world, or its
 * SOURCE_SHAPE, so that what was derived from that is dropped. Call it before writing any tile. */
void world_alter(struct world *world, const char *name);

/* Tiles. They come in rows, north first and west to east, and those that are not halo are checked
 * to cover the window exactly. A filter that reads none passes them all on. One that reads them
 * writes those it keeps; if it writes none, the world is left in one piece. To make tiles, set
 * world->window and write them. Settings made after the first tile is written follow the last. */

/* The next tile, with everything in it, for the caller to write or free; NULL after the last. */
struct tile *world_read_tile(struct world *world);

/* Shows `watch` each tile of this world that is read from now on, whoever reads it. */
typedef void tile_watch(void *context, const struct tile *tile);
void world_watch_tiles(struct world *world, tile_watch *watch, void *context);

/* Writes the tile, less what the program drops, and frees it. The first call also writes the map's
 * changed and added layers, which are then gone. */
void world_write_tile(struct world *world, struct tile *tile);

/* Passes every tile through `work`, which runs on several threads. `worker` is as in parallel.h. */
typedef void tile_work(void *context, struct tile *tile, int worker);
void world_each_tile(struct world *world, tile_work *work, void *context);

/* For a program that selects: passes the world on, byte for byte as it came. */
void world_keep(struct world *world);

/* For an export or report: the map, each tile and the tail in turn, then NULL. Each part is lent
 * until the next call. */
const struct tile *world_next_part(struct world *world);

#endif
