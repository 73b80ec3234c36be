#include "formats/geotiff/session.h"

#include <fcntl.h>
#include <geotiff.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xtiffio.h>

#include "core/fail.h"
#include "core/file.h"
#include "core/memory.h"
#include "formats/raster/signature.h"

#define MAX_PIPED_BYTES (INT64_C(8) << 30)

enum { COPY_BYTES = 1 << 16 };

static char last_error[256] = "it is damaged";
static TIFFExtendProc other_tags;

static PRINTF_LIKE(2, 0) void note_error(const char *module, const char *format, va_list arguments)
{
    (void)module;
    vsnprintf(last_error, sizeof last_error, format, arguments);
}

static PRINTF_LIKE(3, 4) void note_key_error(GTIF *keys, int level, const char *format, ...)
{
    va_list arguments;

    (void)keys;
    va_start(arguments, format);
    if (level == LIBGEOTIFF_ERROR)
        note_error(NULL, format, arguments);
    va_end(arguments);
}

static void add_gdal_tags(TIFF *tiff)
{
    static char metadata[] = "GDALMetadata", nodata[] = "GDALNoDataValue";
    static const TIFFFieldInfo tags[] = {
        {GDAL_TAG_METADATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, true, false, metadata},
        {GDAL_TAG_NODATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, true, false, nodata},
    };

    TIFFMergeFieldInfo(tiff, tags, COUNT_OF(tags));
    if (other_tags)
        other_tags(tiff);
}

void tiff_fail(const struct tiff_session *session)
{
    if (session->tiff && TIFFGetMode(session->tiff) != O_RDONLY)
        fail("cannot write %s: %s", session->name, last_error);
    fail("cannot read %s, which may be cut short: %s", session->name, last_error);
}

static struct tiff_session open_session(FILE *file, FILE *scratch, const char *name,
                                        const char *mode)
{
    struct tiff_session session = {.name = name, .scratch = scratch};
    int descriptor = dup(fileno(file)); /* for libtiff to close */

    if (descriptor < 0 || lseek(descriptor, 0, SEEK_SET) != 0)
        fail_errno("cannot open %s", name);
    TIFFSetErrorHandler(note_error);
    TIFFSetWarningHandler(NULL);
    other_tags = TIFFSetTagExtender(add_gdal_tags);
    session.tiff = XTIFFFdOpen(descriptor, name, mode);
    session.keys = session.tiff ? GTIFNewEx(session.tiff, note_key_error, NULL) : NULL;
    if (!session.keys)
        tiff_fail(&session);
    return session;
}

static void copy_rest(FILE *from, const char *from_name, FILE *to, const char *to_name)
{
    char bytes[COPY_BYTES];
    int64_t total = 0;

    for (size_t count; (count = file_read(from, from_name, bytes, sizeof bytes));) {
        total += (int64_t)count;
        if (to != stdout && total > MAX_PIPED_BYTES)
            fail("%s is longer than 8 GiB; save it, and name the file", from_name);
        file_write(to, to_name, bytes, count);
    }
}

struct tiff_session tiff_open_input(FILE *file, const char *name)
{
    char start[16] = {0};
    size_t count = file_read(file, name, start, sizeof start);
    struct stat status;

    if (memcmp(start, "II", 2) != 0 && memcmp(start, "MM", 2) != 0) {
        signature_refuse_known(name, start, count);
        fail("%s is not a TIFF", name);
    }
    /* "m" is for plain reads: a mapped file that is cut short meanwhile would raise a signal. */
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        return open_session(file, NULL, name, "rm");

    FILE *scratch = file_open_temporary();
    file_write(scratch, FILE_TEMPORARY_NAME, start, count);
    copy_rest(file, name, scratch, FILE_TEMPORARY_NAME);
    return open_session(scratch, scratch, name, "rm");
}

void tiff_close(struct tiff_session *session)
{
    GTIFFree(session->keys);
    XTIFFClose(session->tiff);
    if (session->scratch)
        fclose(session->scratch);
}

struct tiff_session tiff_open_output(bool is_big)
{
    FILE *scratch = file_open_temporary();

    return open_session(scratch, scratch, FILE_TEMPORARY_NAME, is_big ? "wl8" : "wl");
}

void tiff_close_output(struct tiff_session *session)
{
    if (!GTIFWriteKeys(session->keys) || !TIFFFlush(session->tiff))
        tiff_fail(session);
    if (fseek(session->scratch, 0, SEEK_SET) != 0)
        fail_errno("cannot read %s", FILE_TEMPORARY_NAME);
    copy_rest(session->scratch, FILE_TEMPORARY_NAME, stdout, "the output");
    tiff_close(session);
}

int tiff_sample_format(enum type type)
{
    return type_facts[type].is_real   ? SAMPLEFORMAT_IEEEFP
           : type_facts[type].low < 0 ? SAMPLEFORMAT_INT
                                      : SAMPLEFORMAT_UINT;
}
