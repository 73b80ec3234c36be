#include "formats/raster/prj.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_BYTES = 16 << 10 };

#define MAX_UNIT_M 1e4

/* The length of the last UNIT["name",metres] that starts before `end`, or 0. */
static double last_unit(const char *text, const char *end)
{
    double metres = 0;

    for (; (text = strcasestr(text, "UNIT[")) && (!end || text < end); text++) {
        const char *comma = strchr(text, ',');
        metres = comma ? strtod(comma + 1, NULL) : 0;
    }
    return metres > 0 && metres <= MAX_UNIT_M ? metres : 0;
}

static const char *first_of(const char *text, const char *const *keys, size_t count)
{
    const char *first = NULL;

    for (size_t i = 0; i < count; i++) {
        const char *at = strcasestr(text, keys[i]);
        first = at && (!first || at < first) ? at : first;
    }
    return first;
}

/* A projected system holds a geographic one, and states its own unit after that one's. */
static struct map_units parse_well_known(const char *text)
{
    static const char *const projected[] = {"PROJCS[", "PROJCRS[", "LOCAL_CS["};
    static const char *const geographic[] = {"GEOGCS[", "GEOGCRS["};
    static const char *const vertical[] = {"VERTCS[", "VERT_CS[", "VERTCRS["};
    const char *heights = first_of(text, vertical, COUNT_OF(vertical));
    struct map_units units = {.up_m = heights ? last_unit(heights, NULL) : 0};

    if (first_of(text, projected, COUNT_OF(projected)))
        units.across_m = last_unit(text, heights);
    else
        units.in_degrees = first_of(text, geographic, COUNT_OF(geographic));
    return units;
}

/* Whether a line has this key and then this value. */
static bool says(const char *text, const char *key, const char *value)
{
    for (const char *line = text; *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, " \t\r\n");
        if (strncasecmp(line, key, strlen(key)) != 0)
            continue;
        line += strlen(key);
        return strncasecmp(line + strspn(line, " \t"), value, strlen(value)) == 0;
    }
    return false;
}

static double length_said(const char *text, const char *key)
{
    return says(text, key, "FEET") ? METRES_PER_US_FOOT : says(text, key, "METER") ? 1 : 0;
}

struct map_units prj_parse(const char *text)
{
    if (strchr(text, '['))
        return parse_well_known(text);
    return (struct map_units){says(text, "Units", "DD"), length_said(text, "Units"),
                              length_said(text, "Zunits")};
}

struct map_units prj_read_beside(const char *grid_path)
{
    static const char *const endings[] = {"prj", "PRJ"};
    const char *dot = strrchr(grid_path, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - grid_path) : strlen(grid_path));
    char text[MAX_BYTES + 1] = "";
    struct text path = {0};
    struct stat status;

    for (size_t i = 0; i < COUNT_OF(endings) && !*text; i++) {
        text_clear(&path);
        text_format(&path, "%.*s.%s", stem, grid_path, endings[i]);
        if (stat(path.bytes, &status) != 0 || !S_ISREG(status.st_mode))
            continue;
        FILE *file = file_open(path.bytes);
        file_read(file, path.bytes, text, MAX_BYTES);
        fclose(file);
    }
    text_free(&path);
    return prj_parse(text);
}
