#include "core/program.h"
#include "studio/browser.h"
#include "studio/quota.h"
#include "studio/reply.h"
#include "studio/server.h"

static const char *recipe;
static int port, cache_mb = 2048;
static bool stays_shut;

static const struct option_rule options[] = {
    OPTION_OPERAND("[RECIPE]", &recipe, "a stock recipe, or a file to open and save to"),
    OPTION_INT("port", &port, 0, 65535, "where to listen on 127.0.0.1; 0 is any free port"),
    OPTION_FLAG("no-open", &stays_shut, "print the address, and start no browser"),
    OPTION_INT("cache", &cache_mb, 1, 1 << 20, "megabytes of the stages' output to keep"),
    OPTION_END,
};

static const struct program program = {
    .name = "studio",
    .summary = "Turn a knob in the browser, and watch the world change.",
    .example = "worldpipe studio island.recipe",
    .role = ROLE_HELPER,
    .options = options,
};

int main(int argc, char **argv)
{
    program_start(&program, argc, argv);

    const char *missing = reply_missing_assets();
    if (missing && !stays_shut)
        fail("%s", missing);
    const char *address = server_start(recipe, port, MEGABYTES(cache_mb));
    puts(address);
    program_finish();
    if (missing)
        notice("%s", missing);
    if (!stays_shut)
        browser_open(address);
    server_run();
    return 0;
}
