/* The files of a save folder: where they are, and opening them. */
#ifndef BETA_SAVE_FOLDER_H
#define BETA_SAVE_FOLDER_H

#include "beta/chunk.h"
#include "core/draft.h"
#include "formats/region.h"

/* Paths are the caller's to mem_free. The Sky has no folder, and takes the Overworld's. */
char *save_path(const char *folder, const char *name);
char *save_regions_folder(const char *folder, enum dimension dimension);

/* What these make belongs to the owner of the folder that it is in, so that a server can go on
 * writing to a save that root has added to. */
void save_make_regions_folder(const char *folder, enum dimension dimension);
struct draft *save_draft(const char *folder, const char *name);

/* Makes the folder if need be, and waits for its lock. Returns a descriptor, to close after. */
int save_lock(const char *folder);

/* Whether it has regions in the format of Minecraft 1.2 and later. */
bool save_has_anvil_files(const char *folder);

struct region_name {
    char text[32];
};

struct region_name region_name_of(struct place region);
bool region_name_parse(const char *name, struct place *region);

struct save_file {
    char *path;
    int descriptor; /* -1 if there is no such file */
    uint64_t size;
};

/* Returns false if there is no such file, which then needs no closing. */
bool save_file_open(struct save_file *file, const char *folder, const char *name);
void save_file_read(const struct save_file *file, uint64_t offset, void *bytes, size_t count);
void save_file_close(struct save_file *file);

/* A region file that is absent or empty has a header of no chunks, and so has one that is cut. */
struct region_file {
    struct save_file file;
    bool is_cut; /* within its header */
    uint8_t header[REGION_HEADER_BYTES];
};

/* Close it with save_file_close(&region->file). */
void region_file_open(struct region_file *region, const char *regions_folder, struct place place);

/* The bytes of a chunk that the header lists, from its entry's offset; 0 if they are not there. */
size_t region_file_measure(const struct region_file *region, int slot);

/* Replaces `nbt` with that chunk's document. Returns NULL, or what is wrong with it. */
const char *region_file_unpack(const struct region_file *region, int slot, struct text *nbt);

#endif
