/* A folder of files that appears whole or not at all. */
#ifndef EXPORT_FOLDER_H
#define EXPORT_FOLDER_H

#include <stdbool.h>

#include "core/text.h"

struct folder;

/* Fails if there is already something in a folder at `path`, unless told to `replace` its files, or
 * they are what a kill left of an export. */
struct folder *folder_open(const char *path, bool replace);

/* Writes a file, still hidden, and frees its contents. */
void folder_add(struct folder *folder, const char *name, struct text *contents);

/* The same for a copy of installed data, such as "godot/README.txt". */
void folder_add_shared(struct folder *folder, const char *name, const char *shared);

/* Its one subfolder, which is published and freed with it. */
struct folder *folder_add_folder(struct folder *folder, const char *name);

/* A new folder appears in one step. In one that was there, each file does, once all are written,
 * and other files stay. Frees the folder. */
void folder_publish(struct folder *folder);

#endif
