/* What a program does with a layer or table of a given name. */
#ifndef CORE_STREAM_USE_H
#define CORE_STREAM_USE_H

#include "core/program.h"

enum use use_of(const struct program *program, const char *name);

/* The same, but taking no account of "*". */
enum use use_by_name(const struct program *program, const char *name);

#endif
