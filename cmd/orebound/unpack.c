#include <string.h>

#include "core/file.h"
#include "core/stream.h"
#include "orebound/pack/pack.h"
#include "terrain/generator.h"

enum { MAX_GIGABYTES = 4 };

static const struct program program = {
    .name = "unpack",
    .summary = "Read an island from its compact file.",
    .example = "unpack island.pack | grid-render > island.png",
    .role = ROLE_IMPORT,
};

/* Stops early at what is plainly no pack, which may be endless. */
static void read_input(struct text *pack)
{
    char piece[1 << 16];
    size_t count;

    do {
        count = file_read(program_input(), program_input_name(), piece, sizeof piece);
        text_add_bytes(pack, piece, count);
        if (pack->length >> 30 >= MAX_GIGABYTES)
            fail("%s is over %d GB, which no pack is", program_input_name(), MAX_GIGABYTES);
    } while (count == sizeof piece && memcmp(pack->bytes, PACK_MAGIC, PACK_MAGIC_BYTES) == 0);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct text pack = {0};

    read_input(&pack);
    pack_verify(pack.bytes, pack.length, program_input_name());
    struct world *world = stream_new_world(stream, "heightmap");
    int to_rebuild = pack_decode(pack.bytes, pack.length, program_input_name(), world);
    text_free(&pack);
    if (!pack_rebuild(world, to_rebuild))
        fail("%s is an island of generator %.20s, and this release's newest is %d; get a newer "
             "worldpipe",
             program_input_name(), world_find(world, "generator"), GENERATOR_NEWEST);
    return stream_finish(stream);
}
