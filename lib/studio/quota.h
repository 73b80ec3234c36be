/* The Studio's limits, which studio(1) states. */
#ifndef STUDIO_QUOTA_H
#define STUDIO_QUOTA_H

enum {
    QUOTA_CONNECTIONS = 64,
    QUOTA_IDLE_SECONDS = 60,
    QUOTA_REQUEST_BYTES = 128 << 10, /* its address and headers */
    QUOTA_PAIRS = 1000,
    QUOTA_COMMANDS = 16, /* in a query; a script counts as one */

    QUOTA_JOBS = 6, /* at once; others wait their turn */
    QUOTA_JOB_SECONDS = 600,
    QUOTA_MEMORY_MB = 8192, /* of one stage */
    QUOTA_OUTPUT_MB = 1024, /* of one stage */

    QUOTA_UPLOAD_MB = 64,
    QUOTA_ALL_UPLOADS_MB = 1024,
    QUOTA_RECIPE_MB = 1,
};

#define MEGABYTES(count) ((long long)(count) << 20)

#endif
