/* The name that a misspelt one was probably meant to be. Start it as {.typed = text}, and offer it
 * each name that would have been right. */
#ifndef CORE_NEAREST_H
#define CORE_NEAREST_H

struct nearest {
    const char *typed;
    const char *name; /* the closest so far, or NULL while none is close enough to suggest */
    int distance;
};

/* Letter case is ignored, and ' ', '_' and '-' are alike. Of equals, the first is kept. */
void nearest_offer(struct nearest *nearest, const char *name);

/* The end of a message, returned by value: `; did you mean "NAME"?`, or else `; OTHERWISE`. */
struct hint {
    char text[256];
};

struct hint nearest_hint(const struct nearest *nearest, const char *otherwise);
struct hint nearest_option_hint(const struct nearest *nearest); /* "--NAME", or else try --help */

#endif
