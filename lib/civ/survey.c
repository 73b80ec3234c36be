#include "civ/survey.h"

#include "civ/overlays.h"
#include "core/memory.h"

struct civ_survey civ_survey_new(struct civ_map map, int seed)
{
    struct civ_survey survey = {
        .overlays = mem_alloc_unset((size_t)map.width, (size_t)map.depth),
        .ids = mem_alloc_unset((size_t)map.width, (size_t)map.depth),
        .values = mem_alloc_unset((size_t)map.width, (size_t)map.depth),
    };

    civ_overlays(map, seed, survey.overlays);
    civ_number_bodies(map, survey.ids, &survey.census);
    civ_value_land(map, survey.overlays, survey.ids, survey.values, &survey.census);
    return survey;
}

void civ_survey_free(struct civ_survey *survey)
{
    mem_free(survey->overlays);
    mem_free(survey->ids);
    mem_free(survey->values);
}
