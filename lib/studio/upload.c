#include "studio/upload.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/random.h"
#include "core/words.h"
#include "studio/quota.h"
#include "studio/store.h"

#define DRAFT "../upload"

enum { SUM_DIGITS = 12, MAX_STEM_BYTES = 40, MAX_ENDING_BYTES = 8 };

static struct arena arena;
static struct words brought = {.arena = &arena};

static const char *ending_of(const char *name)
{
    const char *dot = strrchr(name, '.');

    return dot ? dot : name + strlen(name);
}

bool upload_is_name(const char *name)
{
    const char *end = ending_of(name);

    return end - name > SUM_DIGITS && end[-SUM_DIGITS - 1] == '-' && !strchr(name, '/') &&
           strspn(end - SUM_DIGITS, "0123456789abcdef") == SUM_DIGITS;
}

static void add_plainly(struct text *name, const char *part, const char *end, int most)
{
    for (const char *at = part; at < end && at < part + most; at++)
        text_format(name, "%c", isalnum((unsigned char)*at) ? tolower(*at) : at > part ? '-' : '_');
}

static const char *name_for(const char *suggested, uint64_t sum)
{
    const char *slash = strrchr(suggested, '/'), *stem = slash ? slash + 1 : suggested;
    const char *ending = ending_of(stem);
    struct text name = {0};

    add_plainly(&name, stem, ending - (upload_is_name(stem) ? SUM_DIGITS + 1 : 0), MAX_STEM_BYTES);
    text_format(&name, "%s-%0*" PRIx64 "%.1s", name.length ? "" : "file", SUM_DIGITS,
                sum >> (64 - 4 * SUM_DIGITS), ending);
    add_plainly(&name, ending + (*ending != '\0'), ending + strlen(ending), MAX_ENDING_BYTES);
    return name.bytes;
}

const char *upload_add(FILE *file, const char *suggested)
{
    static unsigned char bytes[1 << 16];
    FILE *draft = fopen(DRAFT, "wb");
    uint64_t sum = 0;
    long long size = 0;

    if (!draft)
        fail_errno("cannot keep %s", suggested);
    for (size_t count; (count = file_read(file, suggested, bytes, sizeof bytes)) > 0;) {
        if ((size += (long long)count) > MEGABYTES(QUOTA_UPLOAD_MB))
            fail("%s is over the Studio's limit of %d MB", suggested, QUOTA_UPLOAD_MB);
        for (size_t i = 0; i < count; i++)
            sum = random_scramble((sum + RANDOM_STEP) ^ bytes[i]);
        file_write(draft, suggested, bytes, count);
    }
    if (fclose(draft) != 0)
        fail_errno("cannot keep %s", suggested);

    const char *name = name_for(suggested, sum);
    store_keep_upload(name, DRAFT);
    return name;
}

bool upload_bring(const char *name)
{
    if (*name == '.' || strchr(name, '/'))
        fail("\"%.200s\" is a path, and the Studio reads only what is uploaded to it", name);
    if (!upload_is_name(name))
        return false;
    if (link(store_upload_path(name), name) != 0 && errno != EEXIST)
        fail("there is no upload \"%.200s\"; open that file again", name);
    words_add(&brought, name);
    return true;
}

void upload_put_back(void)
{
    for (int i = 0; i < brought.count; i++)
        unlink(brought.list[i]);
}

FILE *upload_open(const char *name)
{
    if (!upload_bring(name))
        fail("there is no upload \"%.200s\"; open that file again", name);
    return file_open(name);
}

void upload_copy(FILE *from, FILE *to, const char *name)
{
    static char bytes[1 << 16];

    for (size_t count; (count = file_read(from, name, bytes, sizeof bytes)) > 0;)
        file_write(to, name, bytes, count);
}
