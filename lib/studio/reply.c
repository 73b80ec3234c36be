#include "studio/reply.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/text.h"

#define PLAIN_TEXT "text/plain; charset=utf-8"

/* The page may load nothing from elsewhere, and run no text that a user typed. */
#define PAGE_POLICY                                                                         \
    "default-src 'self' blob: data:; script-src 'self'; style-src 'self' 'unsafe-inline'; " \
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/* What a stage makes is data, whatever name it is asked for by. */
#define DATA_POLICY "sandbox allow-downloads; default-src 'none'; style-src 'unsafe-inline'"

static const struct {
    const char *ending, *type;
    bool is_code; /* only one of our own files is given this type */
} types[] = {
    {".html", "text/html; charset=utf-8", true},
    {".js", "text/javascript; charset=utf-8", true},
    {".css", "text/css; charset=utf-8", true},
    {".png", "image/png", false},
    {".svg", "image/svg+xml", false},
    {".glb", "model/gltf-binary", false},
    {".tar", "application/x-tar", false},
    {".txt", PLAIN_TEXT, false},
    {".tsv", "text/tab-separated-values; charset=utf-8", false},
};

static const char *type_of(const char *name, bool is_ours)
{
    const char *ending = strrchr(name, '.');

    for (size_t i = 0; ending && i < COUNT_OF(types); i++)
        if (strcmp(ending, types[i].ending) == 0 && (is_ours || !types[i].is_code))
            return types[i].type;
    return ending ? "application/octet-stream" : PLAIN_TEXT;
}

static bool send_as(struct MHD_Connection *connection, unsigned status,
                    struct MHD_Response *response, const char *name, bool is_ours)
{
    const char *const headers[][2] = {
        {"Content-Type", type_of(name, is_ours)},
        {"Content-Security-Policy", is_ours ? PAGE_POLICY : DATA_POLICY},
        {"X-Content-Type-Options", "nosniff"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"}, /* the address holds the token */
        {"Cache-Control", "no-store"},
    };

    if (!response)
        return false;
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    bool is_queued = MHD_queue_response(connection, status, response) == MHD_YES;
    MHD_destroy_response(response);
    return is_queued;
}

bool reply_send(struct MHD_Connection *connection, unsigned status, struct MHD_Response *response,
                const char *name)
{
    return send_as(connection, status, response, name, false);
}

bool reply_text(struct MHD_Connection *connection, unsigned status, const char *text)
{
    return reply_send(
        connection, status,
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY), "");
}

static int open_asset(const char *name)
{
    struct text within = {0};

    text_format(&within, "studio/%s", name);
    char *path = file_shared_path(within.bytes);
    int file = strstr(within.bytes, "/.") ? -1 : open(path, O_RDONLY);
    mem_free(path);
    text_free(&within);
    return file;
}

const char *reply_missing_assets(void)
{
    int folder = open_asset("vendor");

    if (folder < 0)
        return "the page lacks three.js and Leaflet; `make studio` fetches them, before any "
               "`make install`";
    close(folder);
    return NULL;
}

bool reply_asset(struct MHD_Connection *connection, const char *path)
{
    const char *name = *path ? path : "index.html";
    const char *missing = *path ? NULL : reply_missing_assets();
    struct stat status;

    if (missing)
        return reply_text(connection, MHD_HTTP_SERVICE_UNAVAILABLE, missing);
    int file = open_asset(name);
    if (file >= 0 && fstat(file, &status) == 0 && S_ISREG(status.st_mode))
        return send_as(connection, MHD_HTTP_OK,
                       MHD_create_response_from_fd((size_t)status.st_size, file), name, true);
    if (file >= 0)
        close(file);
    return reply_text(connection, MHD_HTTP_NOT_FOUND, "studio: there is no such page\n");
}
