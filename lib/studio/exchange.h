/* Requests that a job answers, from their first byte to the job's end. A connection is suspended
 * while its job has nothing to send, and a job is cancelled when its connection closes. */
#ifndef STUDIO_EXCHANGE_H
#define STUDIO_EXCHANGE_H

#include <sys/select.h>

#include "studio/route.h"

struct MHD_Connection;
struct exchange;

/* `request` is copied, and given the connection's query. */
struct exchange *exchange_begin(struct MHD_Connection *connection, const struct route *route,
                                const struct route_request *request);

/* Returns false if that is too much, in which case it is ready to be answered. */
bool exchange_expect_body(struct exchange *exchange, long long bytes);
void exchange_add_body(struct exchange *exchange, const char *bytes, size_t count);

/* Once the request is whole: replies, or waits until it can. False closes the connection. */
bool exchange_answer(struct exchange *exchange);

/* The connection is done with it. */
void exchange_end(struct exchange *exchange);

/* Starts the jobs whose turn it is, and adds what is to be waited for. Returns the highest. */
int exchanges_watch(fd_set *readable, int highest);
void exchanges_attend(const fd_set *readable);

/* Ends every job, and lets every connection be closed. */
void exchanges_stop(void);

#endif
