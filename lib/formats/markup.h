/* Users' text inside other formats. All must be UTF-8, so a byte that is not becomes U+FFFD. */
#ifndef FORMATS_MARKUP_H
#define FORMATS_MARKUP_H

#include "core/text.h"

/* Each adds the string with its double quotes. XML has no way to write most control characters,
 * and they too become U+FFFD. */
void markup_add_xml(struct text *text, const char *string);
void markup_add_json(struct text *text, const char *string);

/* Likewise for Freeciv, whose only escapes are \", \\ and \n. Other controls become spaces. */
void markup_add_backslashed(struct text *text, const char *string);

#endif
