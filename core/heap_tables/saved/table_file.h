/* A table of heap values on disk. docs/long-runs.md defines the format.
 *
 * The file only ever grows by whole frames, so a kill at any moment leaves a table that is right,
 * with at most a broken last frame. A lock keeps other runs out. */
#pragma once

#include "tables/table.h"

typedef struct TableFile TableFile;

/* Opens the file, or creates it. A file that is not a table of this game is refused and left
 * untouched. A damaged tail is cut off, with a sentence appended to `warning`. Returns NULL on
 * failure. */
TableFile *table_file_open(const char *path, Game *game, Text *warning, Error *error);

/* Closes the file without saving. Accepts NULL. */
void table_file_close(TableFile *file);

/* The file holds every heap below this. */
uint64_t table_file_end(const TableFile *file);

/* How many heaps have been read back. */
uint64_t table_file_restored(const TableFile *file);

/* Adds some of the saved heaps below `end` to a table that is shorter than the file. */
bool table_file_restore(TableFile *file, Table *table, uint64_t end, Error *error);

/* Appends the table's new heaps if that is due. Call it whenever the table has grown. */
bool table_file_keep_up(TableFile *file, const Table *table, Error *error);

/* Appends the table's new heaps now, and waits until they are on the disk. Sets the error only if
 * it fails. */
bool table_file_save(TableFile *file, const Table *table, Error *error);
