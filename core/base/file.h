/* Text files as people save them, and paths. */
#pragma once

#include "base/text.h"

/* Appends the bytes of a whole file. The caller frees `bytes` even after a failure. */
bool file_read_bytes(const char *path, Text *bytes, Error *error);

/* Turns bytes into UTF-8 text with LF line ends, in place. The bytes must be UTF-8, or UTF-16 with
 * its byte order mark. Anything else is an error that names the line, counted from `first_line`.
 * The text then holds what came before the fault. */
bool text_decode(Text *bytes, uint64_t first_line, Error *error);

/* Reads and decodes a whole file. The caller frees the result, which is NULL on failure. */
char *file_read_text(const char *path, Error *error);

bool file_exists(const char *path);
bool folder_exists(const char *path);

/* The caller frees the result of path_join, path_folder, path_relative and path_stem. An absolute
 * `path` ignores `folder`. */
char *path_join(const char *folder, const char *path);
char *path_folder(const char *path);
/* Returns `path` relative to `folder`. Both must be absolute and free of symbolic links. */
char *path_relative(const char *folder, const char *path);
/* Returns the last component of a path, without `suffix` if it ends in that. */
char *path_stem(const char *path, const char *suffix);

/* Returns what follows the last dot in the name of a file, or "" if the name has no dot. */
const char *path_ending(const char *path);

/* Appends the paths of the files in `folder` whose names end in `suffix`, sorted. */
void folder_list(const char *folder, const char *suffix, Strings *paths);
