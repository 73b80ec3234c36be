/* Files other than streams: opened and written with every error reported. */
#ifndef CORE_FILE_H
#define CORE_FILE_H

#include <stdio.h>

FILE *file_open(const char *path); /* for reading */

/* An unbuffered file to write and read back, which is gone once it is closed. */
FILE *file_open_temporary(void);
#define FILE_TEMPORARY_NAME "a temporary file (TMPDIR names its folder)"

/* Reads `count` bytes, or fewer if the file ends first, and returns how many. */
size_t file_read(FILE *file, const char *name, void *bytes, size_t count);

void file_write(FILE *file, const char *name, const void *bytes, size_t count);

/* file_write to standard output, which is flushed and checked when the program finishes. */
void output_write(const void *bytes, size_t count);

/* Makes a folder and any missing parents. */
void file_make_folder(const char *path);

/* When root has just made the file or folder at `path`, gives it to whoever owns the folder that it
 * is in, who could not otherwise write to it. */
void file_give_to_folder_owner(int descriptor, const char *path);

/* The paths below are the caller's to mem_free. */

/* The path of installed data, such as "palettes/beta.txt", wherever the tree has been moved. */
char *file_shared_path(const char *name);

/* `name` if there is a file of that name or it looks like a path; or else the installed
 * KINDs/NAME.ENDING; or else NULL. */
char *file_own_or_stock(const char *name, const char *kind, const char *ending);

/* The path of another worldpipe program. */
char *file_sibling_path(const char *name);

#endif
