/* What the Studio answers, other than its own files; studio(1) lists the routes. */
#ifndef STUDIO_ROUTE_H
#define STUDIO_ROUTE_H

#include "studio/query.h"

struct route_request {
    const char *name; /* what follows the route's own word and slash */
    struct query query;

    /* The same for every request. Both paths are absolute. */
    const char *recipe; /* that on the Studio's command line, or NULL */
    bool is_stock;
    const char *folder; /* where the Studio was started */
};

struct route {
    const char *method;
    const char *start; /* one that ends in / is followed by a name */
    void (*answer)(const struct route_request *request); /* in a job, with the body as its input */
};

/* The route of a path within the Studio, or NULL. */
const struct route *route_find(const char *method, const char *path);

#endif
