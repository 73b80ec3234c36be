#include "formats/tsv.h"

#include <stdlib.h>
#include <string.h>

#include "formats/field.h"

/* One number, or several with commas or dots between them. */
static bool is_numbers(const char *text)
{
    for (char *end; *text; text = end + strspn(end, ",.")) {
        (void)strtod(text, &end);
        if (end == text || end[-1] == ')' || !strchr(",.", *end)) /* strtod takes "nan(A1)" */
            return false;
    }
    return true;
}

bool tsv_is_formula(const char *field)
{
    const char *start = field + strspn(field, " \t\r\n\"");

    return strspn(start, "=+-@") > 0 && start[1] && !is_numbers(field);
}

void tsv_add_field(struct text *text, const char *field)
{
    if (tsv_is_formula(field) && *field >= ' ')
        text_format(text, "\\x%02x", (unsigned char)*field++);
    text_add_escaped(text, field);
}

void tsv_unescape(char *field)
{
    static const char letters[] = "tnr\\", meanings[] = "\t\n\r\\";
    char *to = field;

    for (const char *from = field; *from; from++) {
        const char *letter = *from == '\\' && from[1] ? strchr(letters, from[1]) : NULL;
        if (letter) {
            *to++ = meanings[letter - letters];
            from++;
        } else if (strncmp(from, "\\x", 2) == 0 && strspn(from + 2, "0123456789abcdef") >= 2) {
            *to++ = (char)strtol((const char[]){from[2], from[3], '\0'}, NULL, 16);
            from += 3;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
}

void tsv_add_header(struct text *text, const struct table *table)
{
    for (int i = 0; i < table->layout.column_count; i++) {
        text_add(text, table->layout.columns[i].name);
        text_add(text, i + 1 < table->layout.column_count ? "\t" : "\n");
    }
}

void tsv_add_row(struct text *text, const struct table *table, size_t row)
{
    struct numeral room;

    for (int i = 0; i < table->layout.column_count; i++) {
        tsv_add_field(text, field_text(table, row, i, &room));
        text_add(text, i + 1 < table->layout.column_count ? "\t" : "\n");
    }
}
