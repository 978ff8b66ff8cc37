/* The --output file of a sweep. The file is locked, and the rows that earlier runs wrote are read
 * from it, so that a sweep can be resumed. */
#pragma once

#include "base/intern.h"
#include "output/rows.h"

/* Start with {.stream.file = -1}. */
typedef struct {
    Stream stream;
    Rows names;   /* renders the columns that name a row */
    Intern keys;  /* the naming cells of rows, as they are rendered */
    Words copies; /* for each key, how many of its rows in the file are not claimed yet */
    bool has_header, has_crlf;
    size_t size, whole; /* the file's bytes, and the bytes of its whole lines */
} SweepFile;

/* Appends the bytes of a text as words, the same on every machine. */
void sweep_pack(const char *bytes, size_t count, Words *words);

/* Opens or creates the file, and reads its rows without changing a byte. The first `naming` columns
 * name a row. Close the file even after a failure. */
bool sweep_file_open(SweepFile *file, const char *path, Format format, const Column *columns,
                     size_t count, size_t naming, Error *error);
/* Drops a last line that lacks its line end. Call this before any row is added. */
bool sweep_file_cut_to_whole(SweepFile *file, Error *error);

/* Returns true if the file has a row with these first cells that is not claimed yet, and then
 * claims that row. */
bool sweep_file_claim(SweepFile *file, const char *const *cells);

/* Returns `succeeded`, unless the last write fails. */
bool sweep_file_close(SweepFile *file, bool succeeded, Error *error);
