/* An order: the commands of a query, with every option checked. Whatever is wrong ends the job. */
#ifndef STUDIO_ORDER_H
#define STUDIO_ORDER_H

#include "plan/plan.h"
#include "plan/recipe.h"
#include "studio/catalogue.h"
#include "studio/query.h"
#include "studio/quota.h"

/* What one option is set to. */
struct dial {
    struct stage *stage;
    const struct option_rule *knob; /* NULL for one that only the script has, such as preset */
    const char *key, *value;
    bool is_shortcut; /* the script takes it as --KEY */
};

struct order_command {
    const char *program;
    struct query pairs;  /* as they were given */
    struct words words;  /* as a person would type it */
    struct stage *alone; /* unless it is a script */

    /* If it is a script. */
    const struct world_script *script;
    struct dial *dials;
    int dial_count;
    struct plan plan;
};

struct order {
    struct query manner; /* the pairs before the first command */
    struct order_command commands[QUOTA_COMMANDS];
    int count;
};

struct order *order_read(struct query query);

/* The first command that is a script. Fails if there is none. */
struct order_command *order_script(struct order *order);

/* These only look the option up. */
struct dial dial_of_entry(struct pipeline *pipeline, const struct recipe_entry *entry);
bool dial_names_file(const struct dial *dial);

#endif
