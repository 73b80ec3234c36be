#include "formats/geotiff/geokeys.h"

#include <geo_normalize.h>
#include <geovalues.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"

enum {
    FIRST_KEY = GTModelTypeGeoKey,
    LAST_KEY = 5120, /* the epoch of the coordinates */
    MAX_VALUES = 16,
    MAX_TEXT_BYTES = 4096,
    MAX_KEYS = 90, /* libgeotiff has room for a hundred */
};

/* libgeotiff looks systems up with PROJ, which would complain of each that it does not know. */
static void silence_proj(void)
{
    setenv("PROJ_DEBUG", "0", false);
}

static bool is_vertical(int key)
{
    return key >= VerticalCSTypeGeoKey && key <= VerticalUnitsGeoKey;
}

static void spell_text(GTIF *keys, geokey_t key, struct text *text)
{
    char value[MAX_TEXT_BYTES] = "";

    GTIFKeyGetASCII(keys, key, value, sizeof value);
    text_add(text, "\"");
    for (const char *letter = value; *letter; letter++)
        text_add_bytes(text, *letter == '"' ? "\"\"" : letter, *letter == '"' ? 2 : 1);
    text_add(text, "\"");
}

static void spell_numbers(GTIF *keys, geokey_t key, tagtype_t type, int count, struct text *text)
{
    for (int i = 0; i < count && i < MAX_VALUES; i++) {
        unsigned short whole = 0;
        double real = 0;
        if (type == TYPE_SHORT)
            GTIFKeyGetSHORT(keys, key, &whole, i, 1);
        else
            GTIFKeyGetDOUBLE(keys, key, &real, i, 1);
        struct numeral numeral = format_real(type == TYPE_SHORT ? whole : real);
        text_format(text, "%s%s%s", i ? "," : "", numeral.text,
                    type == TYPE_SHORT || strpbrk(numeral.text, ".en") ? "" : ".0");
    }
}

void geokeys_spell(struct gtiff *keys, bool with_vertical, struct text *text)
{
    for (int key = FIRST_KEY; key <= LAST_KEY; key++) {
        tagtype_t type;
        int count = GTIFKeyInfo(keys, (geokey_t)key, NULL, &type);
        if (!count || key == GTRasterTypeGeoKey || (is_vertical(key) && !with_vertical))
            continue;
        text_format(text, "%s%d=", text->length ? " " : "", key);
        if (type == TYPE_ASCII)
            spell_text(keys, (geokey_t)key, text);
        else
            spell_numbers(keys, (geokey_t)key, type, count, text);
    }
}

/* These return what follows the value, or NULL. */
static const char *parse_text(GTIF *keys, geokey_t key, const char *quoted)
{
    char value[MAX_TEXT_BYTES];
    const char *from = quoted + 1;

    for (char *to = value; *from && to < value + sizeof value; *to++ = *from++) {
        if (*from == '"' && *++from != '"') {
            *to = '\0';
            return GTIFKeySet(keys, key, TYPE_ASCII, 0, value) ? from : NULL;
        }
    }
    return NULL;
}

static const char *parse_numbers(GTIF *keys, geokey_t key, const char *text)
{
    bool is_whole = strspn(text, "0123456789,") == strcspn(text, " ");
    double reals[MAX_VALUES];
    unsigned short wholes[MAX_VALUES];
    int count = 0;
    char *end;

    do {
        double value = strtod(text, &end);
        if (end == text || count == MAX_VALUES || (is_whole && value > UINT16_MAX))
            return NULL;
        wholes[count] = is_whole ? (unsigned short)value : 0;
        reals[count++] = value;
        text = end + 1;
    } while (*end == ',');

    /* One value is passed as itself, and several by address. */
    bool is_set = is_whole && count == 1 ? GTIFKeySet(keys, key, TYPE_SHORT, 1, wholes[0])
                  : is_whole             ? GTIFKeySet(keys, key, TYPE_SHORT, count, wholes)
                  : count == 1           ? GTIFKeySet(keys, key, TYPE_DOUBLE, 1, reals[0])
                                         : GTIFKeySet(keys, key, TYPE_DOUBLE, count, reals);
    return is_set ? end : NULL;
}

bool geokeys_parse(struct gtiff *keys, const char *text)
{
    long last = FIRST_KEY - 1;

    for (int count = 0; *text; count++, text += strspn(text, " ")) {
        char *value;
        long key = strtol(text, &value, 10);
        if (key <= last || key > LAST_KEY || *value++ != '=' || count == MAX_KEYS)
            return false;
        text = (*value == '"' ? parse_text : parse_numbers)(keys, (geokey_t)key, value);
        if (!text)
            return false;
        last = key;
    }
    return true;
}

bool geokeys_spell_epsg(int code, struct text *text)
{
    short unit = 0;

    silence_proj();
    if (GTIFGetPCSInfo(code, NULL, NULL, &unit, NULL))
        text_format(text, "%d=%d %d=%d", GTModelTypeGeoKey, ModelTypeProjected,
                    ProjectedCSTypeGeoKey, code);
    else if (GTIFGetGCSInfo(code, NULL, NULL, NULL, &unit))
        text_format(text, "%d=%d %d=%d", GTModelTypeGeoKey, ModelTypeGeographic,
                    GeographicTypeGeoKey, code);
    return text->length > 0;
}

/* GeoTIFF 1.1 leaves the unit to the vertical system. These are the ones found beside feet. */
static double metres_up(GTIF *keys)
{
    static const struct {
        geokey_t key;
        unsigned short code;
        double metres;
    } signs[] = {
        {VerticalUnitsGeoKey, Linear_Meter, 1},
        {VerticalUnitsGeoKey, Linear_Foot, METRES_PER_FOOT},
        {VerticalUnitsGeoKey, Linear_Foot_US_Survey, METRES_PER_US_FOOT},
        {VerticalCSTypeGeoKey, 5703, 1},                  /* NAVD88 */
        {VerticalCSTypeGeoKey, 8228, METRES_PER_FOOT},    /* NAVD88 */
        {VerticalCSTypeGeoKey, 6360, METRES_PER_US_FOOT}, /* NAVD88 */
        {VerticalCSTypeGeoKey, 5702, METRES_PER_US_FOOT}, /* NGVD29 */
        {VerticalCSTypeGeoKey, 8050, METRES_PER_FOOT},    /* mean sea level */
        {VerticalCSTypeGeoKey, 8052, METRES_PER_US_FOOT}, /* mean sea level */
    };

    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        unsigned short code;
        if (GTIFKeyGetSHORT(keys, signs[i].key, &code, 0, 1) && code == signs[i].code)
            return signs[i].metres;
    }
    return 0;
}

struct map_units geokeys_units(struct gtiff *keys)
{
    struct map_units units = {.up_m = metres_up(keys)};
    GTIFDefn system;

    silence_proj();
    if (!GTIFGetDefn(keys, &system))
        return units;
    units.in_degrees = system.Model == ModelTypeGeographic;
    if (!units.in_degrees && system.UOMLengthInMeters > 0)
        units.across_m = system.UOMLengthInMeters;
    return units;
}
