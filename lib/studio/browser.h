#ifndef STUDIO_BROWSER_H
#define STUDIO_BROWSER_H

/* Has the desktop open the address. The browser is no child of ours, and outlives us. */
void browser_open(const char *address);

#endif
