/* A world as a web page: its picture in tiles, what the page must know of it, and the page. */
#ifndef EXPORT_WEB_SITE_H
#define EXPORT_WEB_SITE_H

#include "export/folder.h"
#include "render/view.h"

/* Returns false if Leaflet is not installed, so that the page shows only a still picture. */
bool site_export(struct folder *folder, struct world *world, const struct view_request *request);

#endif
