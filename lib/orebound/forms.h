/* Sketches of some kinds of land, drawn afresh for each seed. See guide.h. */
#ifndef OREBOUND_FORMS_H
#define OREBOUND_FORMS_H

#include "core/random.h"
#include "terrain/field.h"

enum form { FORM_VOLCANO, FORM_ATOLL, FORM_FJORDS, FORM_CANYON, FORM_DELTA, FORM_RANGE };

#define FORM_WORDS "volcano|atoll|fjords|canyon|delta|range"

struct field form_sketch(enum form form, struct random random);

#endif
