/* The value of one option, to and from text. */
#ifndef CORE_OPTION_VALUE_H
#define CORE_OPTION_VALUE_H

#include "core/options.h"
#include "core/problem.h"

/* Sets the rule's variable, if the text is a value that it allows. */
bool option_value_take(const struct option_rule *rule, const char *text, struct problem *problem);

/* Adds the variable's value, if it has one. */
bool option_value_format(const struct option_rule *rule, struct text *text);

/* Adds what the rule allows, as a phrase: "a whole number from 0 to 2". */
void option_value_explain(const struct option_rule *rule, struct text *text);

/* What --help calls the value: "N", "WxD". */
const char *option_value_name(const struct option_rule *rule);

#endif
