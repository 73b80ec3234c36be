#include "studio/exchange.h"

#include <microhttpd.h>
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "studio/job.h"
#include "studio/quota.h"
#include "studio/reply.h"

enum { BUFFER_BYTES = 1 << 16, HTTP_TOO_LARGE = 413, HTTP_REFUSED = 422 };

struct exchange {
    struct exchange *next;
    struct MHD_Connection *connection; /* NULL once that is done with it */
    bool is_suspended, has_hung_up, has_sent_more;

    struct arena arena;
    const struct route *route;
    struct route_request request;
    FILE *body;
    long long body_bytes;

    enum { RECEIVING, WAITING, RUNNING, SUCCEEDED, FAILED } state;
    struct job job;
    unsigned refusal; /* the status to go with the complaint */
    struct text complaint;
    char buffer[BUFFER_BYTES];
    size_t filled, sent;
};

static struct exchange *exchanges; /* the oldest first */

static void refuse(struct exchange *exchange, unsigned status, const char *what, int limit,
                   const char *unit)
{
    if (exchange->state != FAILED)
        text_format(&exchange->complaint, "studio: %s may have at most %d %s\n\n", what, limit,
                    unit);
    exchange->state = FAILED;
    exchange->refusal = status;
}

static enum MHD_Result add_pair(void *context, enum MHD_ValueKind kind, const char *key,
                                size_t key_size, const char *value, size_t value_size)
{
    struct exchange *exchange = context;

    (void)kind;
    if (strlen(key) != key_size || (value && strlen(value) != value_size))
        refuse(exchange, HTTP_REFUSED, "a value", 0, "NUL bytes");
    else if (exchange->request.query.keys.count == QUOTA_PAIRS)
        refuse(exchange, HTTP_REFUSED, "a request", QUOTA_PAIRS, "pairs");
    else if (*key)
        query_add(&exchange->request.query, key, value ? value : "");
    return MHD_YES;
}

struct exchange *exchange_begin(struct MHD_Connection *connection, const struct route *route,
                                const struct route_request *request)
{
    struct exchange *exchange = mem_alloc(1, sizeof *exchange), **end = &exchanges;

    exchange->connection = connection;
    exchange->route = route;
    exchange->request = *request;
    exchange->request.name = arena_string(&exchange->arena, request->name);
    exchange->request.query = query_new(&exchange->arena);
    exchange->refusal = HTTP_REFUSED;
    exchange->body = file_open_temporary();
    MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, add_pair, exchange);
    while (*end)
        end = &(*end)->next;
    return *end = exchange;
}

bool exchange_expect_body(struct exchange *exchange, long long bytes)
{
    if (bytes > MEGABYTES(QUOTA_UPLOAD_MB))
        refuse(exchange, HTTP_TOO_LARGE, "an upload", QUOTA_UPLOAD_MB, "MB");
    return exchange->state != FAILED;
}

void exchange_add_body(struct exchange *exchange, const char *bytes, size_t count)
{
    exchange->body_bytes += (long long)count;
    if (exchange_expect_body(exchange, exchange->body_bytes) &&
        fwrite(bytes, 1, count, exchange->body) != count) {
        text_add(&exchange->complaint, "studio: the disk has no room for the upload\n\n");
        exchange->state = FAILED;
    }
}

static void suspend(struct exchange *exchange)
{
    exchange->is_suspended = true;
    MHD_suspend_connection(exchange->connection);
}

static void resume(struct exchange *exchange)
{
    if (exchange->is_suspended)
        MHD_resume_connection(exchange->connection);
    exchange->is_suspended = false;
}

/* A failure after the first byte cuts the reply short, which a browser takes for an error. */
static ssize_t send_output(void *context, uint64_t position, char *bytes, size_t room)
{
    struct exchange *exchange = context;
    size_t left = exchange->filled - exchange->sent, count = left < room ? left : room;

    (void)position;
    if (exchange->has_hung_up || (count == 0 && exchange->state == FAILED))
        return MHD_CONTENT_READER_END_WITH_ERROR;
    if (count == 0 && exchange->state == SUCCEEDED)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (count == 0)
        suspend(exchange);
    memcpy(bytes, exchange->buffer + exchange->sent, count);
    exchange->sent += count;
    return (ssize_t)count;
}

bool exchange_answer(struct exchange *exchange)
{
    struct MHD_Connection *connection = exchange->connection;

    if (exchange->has_hung_up)
        return false;
    if (exchange->state == RECEIVING)
        exchange->state = WAITING;
    if (exchange->filled > 0 || exchange->state == SUCCEEDED)
        return reply_send(connection, MHD_HTTP_OK,
                          MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BUFFER_BYTES,
                                                            send_output, exchange, NULL),
                          exchange->body_bytes ? "" : exchange->request.name);
    if (exchange->state == FAILED)
        return reply_text(connection, exchange->refusal, text_string(&exchange->complaint));
    suspend(exchange);
    return true;
}

static void hang_up(struct exchange *exchange)
{
    if (exchange->state == RUNNING)
        job_cancel(&exchange->job);
    else
        exchange->state = FAILED;
    exchange->has_hung_up = true;
    resume(exchange);
}

void exchange_end(struct exchange *exchange)
{
    hang_up(exchange);
    exchange->connection = NULL;
}

static void answer_in_job(void *context)
{
    const struct exchange *exchange = context;

    exchange->route->answer(&exchange->request);
}

static void start_jobs(void)
{
    int running = 0;

    for (const struct exchange *at = exchanges; at; at = at->next)
        running += at->state == RUNNING;
    for (struct exchange *at = exchanges; at && running < QUOTA_JOBS; at = at->next) {
        if (at->state != WAITING)
            continue;
        rewind(at->body);
        at->job = job_start(answer_in_job, at, at->body);
        at->state = RUNNING;
        running++;
    }
}

static void forget_finished(void)
{
    for (struct exchange **link = &exchanges, *at; (at = *link);) {
        if (at->connection || at->state == RUNNING) {
            link = &at->next;
            continue;
        }
        *link = at->next;
        fclose(at->body);
        text_free(&at->complaint);
        arena_free(&at->arena);
        mem_free(at);
    }
}

/* Each of these gives -1 if there is nothing to wait for. */
static int awaited_output(const struct exchange *exchange)
{
    bool has_room = exchange->sent == exchange->filled || exchange->has_hung_up;

    return exchange->state == RUNNING && has_room ? exchange->job.output : -1;
}

/* The library does not watch a suspended connection. */
static int awaited_socket(const struct exchange *exchange)
{
    if (!exchange->is_suspended || exchange->has_sent_more)
        return -1;
    return MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
        ->connect_fd;
}

static int watch(int file, fd_set *readable, int highest)
{
    if (file >= 0)
        FD_SET(file, readable);
    return file > highest ? file : highest;
}

int exchanges_watch(fd_set *readable, int highest)
{
    forget_finished();
    start_jobs();
    for (const struct exchange *at = exchanges; at; at = at->next) {
        highest = watch(awaited_output(at), readable, highest);
        highest = watch(awaited_socket(at), readable, highest);
    }
    return highest;
}

static void read_output(struct exchange *exchange)
{
    ssize_t count = read(exchange->job.output, exchange->buffer, sizeof exchange->buffer);

    exchange->sent = 0;
    exchange->filled = count > 0 ? (size_t)count : 0;
    if (count <= 0)
        exchange->state = job_finish(&exchange->job, &exchange->complaint) ? SUCCEEDED : FAILED;
    resume(exchange);
}

void exchanges_attend(const fd_set *readable)
{
    for (struct exchange *at = exchanges; at; at = at->next) {
        int socket = awaited_socket(at), output = awaited_output(at);
        if (socket >= 0 && FD_ISSET(socket, readable)) {
            at->has_sent_more = recv(socket, &(char){0}, 1, MSG_PEEK) > 0;
            if (!at->has_sent_more)
                hang_up(at);
        }
        if (output >= 0 && FD_ISSET(output, readable))
            read_output(at);
    }
}

void exchanges_stop(void)
{
    for (struct exchange *at = exchanges; at; at = at->next)
        hang_up(at);
    for (struct exchange *at = exchanges; at; at = at->next)
        while (at->state == RUNNING)
            read_output(at);
}
