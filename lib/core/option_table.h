/* What --describe prints, and its way back to rules: a row of tab-separated text for each option.
 * worldpipe(7) defines the columns. */
#ifndef CORE_OPTION_TABLE_H
#define CORE_OPTION_TABLE_H

#include "core/options.h"

#define OPTION_TABLE_HEADER "name\tkind\tdefault\tlow\thigh\tchoices\thelp\n"

void option_table_add_row(struct text *table, const struct option_rule *rule);

/* Cuts a row, without its newline, into a rule that points into it and has no variable. Returns
 * false if it is no such row. */
bool option_table_read_row(char *row, struct option_rule *rule);

#endif
