/* The only files that a page can name. Each is called after its bytes, as guide-3fa9c2d1e07b.png
 * is, so a name in a command stands for one content for ever. */
#ifndef STUDIO_UPLOAD_H
#define STUDIO_UPLOAD_H

#include <stdbool.h>
#include <stdio.h>

/* Keeps the rest of the file, and returns its name, which is made from the one suggested. */
const char *upload_add(FILE *file, const char *suggested);

bool upload_is_name(const char *name); /* of that form */

/* Fails unless the name can lead nowhere but to an entry of the job's folder. If it is an upload's,
 * puts that there, and returns true. */
bool upload_bring(const char *name);

/* Takes them all out of the job's folder again. */
void upload_put_back(void);

FILE *upload_open(const char *name);

/* Copies the rest of a file. */
void upload_copy(FILE *from, FILE *to, const char *name);

#endif
