#include "studio/server.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/stock.h"
#include "studio/catalogue.h"
#include "studio/exchange.h"
#include "studio/job.h"
#include "studio/order.h"
#include "studio/recipe_in.h"
#include "studio/reply.h"
#include "studio/store.h"

static struct MHD_Daemon *listener;
static struct route_request setting;
static char prefix[sizeof "/0123456789abcdef0123456789abcdef/"]; /* the token */
static int port_number;
static sigset_t signals_awaited; /* the mask while it waits, which is when it may be stopped */
static volatile sig_atomic_t is_stopping;

static void pick_token(void)
{
    FILE *source = file_open("/dev/urandom");
    uint64_t bits[2];

    if (file_read(source, "/dev/urandom", bits, sizeof bits) != sizeof bits)
        fail("cannot read /dev/urandom");
    fclose(source);
    snprintf(prefix, sizeof prefix, "/%016" PRIx64 "%016" PRIx64 "/", bits[0], bits[1]);
}

/* Takes as long however much of it is right. */
static bool has_token(const char *path)
{
    int difference = 0;

    if (strlen(path) < strlen(prefix))
        return false;
    for (size_t i = 0; prefix[i]; i++)
        difference |= path[i] ^ prefix[i];
    return difference == 0;
}

static bool names_us(const char *header, const char *scheme)
{
    static const char *const hosts[] = {"127.0.0.1", "localhost"};
    char ours[64];

    for (size_t i = 0; header && i < COUNT_OF(hosts); i++) {
        snprintf(ours, sizeof ours, "%s%s:%d", scheme, hosts[i], port_number);
        if (strcasecmp(header, ours) == 0)
            return true;
    }
    return false;
}

static const char *header_of(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* Why the request may not be answered, or NULL. */
static const char *objection_to(struct MHD_Connection *connection, const char *path)
{
    const char *origin = header_of(connection, "Origin");

    if (!names_us(header_of(connection, "Host"), ""))
        return "studio: the request is for another host\n";
    if (origin && !names_us(origin, "http://"))
        return "studio: the request is from another site's page\n";
    return has_token(path) ? NULL : "studio: open the whole address that the Studio printed\n";
}

static bool begin_request(struct MHD_Connection *connection, const char *method, const char *path,
                          void **exchange)
{
    const char *objection = objection_to(connection, path);
    const char *length = header_of(connection, "Content-Length");
    struct route_request request = setting;

    if (objection)
        return reply_text(connection, MHD_HTTP_FORBIDDEN, objection);
    path += strlen(prefix);
    const struct route *route = route_find(method, path);
    if (!route && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return reply_text(connection, MHD_HTTP_NOT_FOUND, "studio: there is no such route\n");
    if (!route)
        return reply_asset(connection, path);
    request.name = path + strlen(route->start);
    *exchange = exchange_begin(connection, route, &request);
    return exchange_expect_body(*exchange, length ? strtoll(length, NULL, 10) : 0) ||
           exchange_answer(*exchange);
}

static enum MHD_Result handle(void *unused, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *body,
                              size_t *body_bytes, void **exchange)
{
    (void)unused, (void)version;
    if (!*exchange)
        return begin_request(connection, method, path, exchange) ? MHD_YES : MHD_NO;
    if (*body_bytes == 0)
        return exchange_answer(*exchange) ? MHD_YES : MHD_NO;
    exchange_add_body(*exchange, body, *body_bytes);
    *body_bytes = 0;
    return MHD_YES;
}

static void end_request(void *unused, struct MHD_Connection *connection, void **exchange,
                        enum MHD_RequestTerminationCode reason)
{
    (void)unused, (void)connection, (void)reason;
    if (*exchange)
        exchange_end(*exchange);
    *exchange = NULL;
}

static void listen_on_loopback(int port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};

    /* clang-format off */
    listener = MHD_start_daemon(MHD_ALLOW_SUSPEND_RESUME, (uint16_t)port, NULL, NULL, handle, NULL,
                               MHD_OPTION_SOCK_ADDR, &address,
                               MHD_OPTION_NOTIFY_COMPLETED, end_request, NULL,
                               MHD_OPTION_CONNECTION_LIMIT, (unsigned)QUOTA_CONNECTIONS,
                               MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)QUOTA_IDLE_SECONDS,
                               MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)QUOTA_REQUEST_BYTES,
                               MHD_OPTION_END);
    /* clang-format on */
    if (!listener)
        fail("cannot listen on port %d; leave out --port to take any free one", port);
    port_number = MHD_get_daemon_info(listener, MHD_DAEMON_INFO_BIND_PORT)->port;
}

static void note_signal(int number)
{
    is_stopping = number;
}

static void catch_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t blocked;

    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    sigemptyset(&signals_awaited);
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        sigaddset(&blocked, endings[i]);
        sigaction(endings[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

static void clean_up(int status)
{
    (void)status;
    exchanges_stop();
    store_destroy();
}

/* Jobs work in folders of their own, so the paths must be absolute. */
static void find_recipe(const char *name)
{
    static char folder[PATH_MAX];
    static struct text path;

    if (!(setting.folder = getcwd(folder, sizeof folder)))
        fail_errno("cannot find the current folder");
    if (!name)
        return;
    char *found = stock_path(name, "recipe", "recipe");
    setting.is_stock = strcmp(found, name) != 0;
    text_format(&path, "%s/%s", *found == '/' ? "" : folder, found + (*found == '/'));
    setting.recipe = path.bytes;
    mem_free(found);
}

/* A recipe that the page could not show is one that saving would lose. */
static void check_recipe(void *arena)
{
    struct query pairs = query_new(arena);

    if (access(setting.recipe, F_OK) != 0) {
        if (access(dirname(arena_string(arena, setting.recipe)), W_OK) != 0)
            fail_errno("could not save %s", setting.recipe);
        return;
    }
    recipe_in_path(&pairs, setting.recipe, setting.folder);
    order_read(pairs);
}

const char *server_start(const char *recipe, int port, long long cache_bytes)
{
    static struct arena arena;
    static char address[sizeof "http://127.0.0.1:65535" + sizeof prefix];

    find_recipe(recipe);
    catalogue_load(&arena);
    pick_token();
    listen_on_loopback(port);
    catch_signals();
    fail_add_cleanup(clean_up);
    store_create(cache_bytes);
    if (recipe)
        job_insist(check_recipe, &arena);
    snprintf(address, sizeof address, "http://127.0.0.1:%d%s", (uint16_t)port_number, prefix);
    return address;
}

static void serve_a_turn(void)
{
    fd_set readable, writable, broken;
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    int highest = 0;

    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&broken);
    MHD_get_fdset(listener, &readable, &writable, &broken, &highest);
    highest = exchanges_watch(&readable, highest);
    bool is_timed = MHD_get_timeout(listener, &milliseconds) == MHD_YES;
    struct timespec timeout = {(time_t)(milliseconds / 1000),
                               (long)(milliseconds % 1000) * 1000000};
    if (pselect(highest + 1, &readable, &writable, &broken, is_timed ? &timeout : NULL,
                &signals_awaited) >= 0) {
        exchanges_attend(&readable);
        MHD_run(listener);
    } else if (errno != EINTR) {
        fail_errno("cannot wait for requests");
    }
}

void server_run(void)
{
    while (!is_stopping)
        serve_a_turn();
    clean_up(EXIT_SUCCESS);
    MHD_stop_daemon(listener);
}
