/* A style as options, whose defaults are those of the plugin's default preset. */
#ifndef MAZE_STYLE_OPTIONS_H
#define MAZE_STYLE_OPTIONS_H

#include "core/options.h"
#include "maze/style.h"

extern const struct option_rule maze_style_options[];

/* Call it once, after the options are parsed. Fails on a bad palette. */
const struct maze_style *maze_style_asked(void);

#endif
