/* Recipes and presets that a user may give as a file or by a stock one's name. */
#ifndef CORE_STOCK_H
#define CORE_STOCK_H

/* The path that file_own_or_stock finds, for the caller to mem_free. Without one it fails, naming
 * the nearest stock one or else them all. */
char *stock_path(const char *name, const char *kind, const char *ending);

#endif
