/* Replies to a browser, with the headers that keep each to its purpose. */
#ifndef STUDIO_REPLY_H
#define STUDIO_REPLY_H

#include <stdbool.h>

struct MHD_Connection;
struct MHD_Response;

/* Each returns false if the connection must be closed. */

/* Sends the response and frees it. `name` decides its type. */
bool reply_send(struct MHD_Connection *connection, unsigned status, struct MHD_Response *response,
                const char *name);

bool reply_text(struct MHD_Connection *connection, unsigned status, const char *text);

/* Sends one of the Studio's own files. */
bool reply_asset(struct MHD_Connection *connection, const char *path);

/* Why the Studio's page cannot work, or NULL. */
const char *reply_missing_assets(void);

#endif
