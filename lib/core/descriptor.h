/* Good manners with the descriptors that a program is handed, whatever they turn out to be. */
#ifndef CORE_DESCRIPTOR_H
#define CORE_DESCRIPTOR_H

#include <stdbool.h>

/* Has stdin, stdout and stderr wait when they are not ready, and checks stdin as below. */
void descriptor_prepare_standard(void);

/* Fails if `fd` is the file that stdout goes to, which could grow as fast as it was read. */
void descriptor_check_not_output(int fd, const char *name);

/* Whether `fd` is a pipe or socket. A pipe is widened, as far as the user's quota allows. */
bool descriptor_prepare_pipe(int fd);

/* Whether a read or write that has failed should be tried again: it was interrupted, or `fd` does
 * not block and this call has waited for `events`, which are poll's. */
bool descriptor_can_retry(int fd, short events);

#endif
