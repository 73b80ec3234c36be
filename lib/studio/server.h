/* The Studio's server: one thread, which passes each request to a job. */
#ifndef STUDIO_SERVER_H
#define STUDIO_SERVER_H

/* Listens on the loopback address, at any free port if `port` is 0, and returns the address that a
 * browser is to open. `recipe` is a stock one, a file that need not exist yet, or NULL. */
const char *server_start(const char *recipe, int port, long long cache_bytes);

/* Answers until it is interrupted, and leaves nothing behind. */
void server_run(void);

#endif
