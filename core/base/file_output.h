/* Writes and locks files, without losing what they held. */
#pragma once

#include "base/text.h"

/* Opens `path` for writing with these further flags of open, writes all of `content`, and closes
 * it. */
bool file_write(const char *path, int flags, const Text *content, Error *error);

/* Gives a file new content, or creates it. The content is written beside the file, and takes its
 * place only when it is whole, so a failure leaves the old file as it was. The file keeps its
 * permissions, and a symbolic link stays one. A device or a pipe is simply written to. */
bool file_replace(const char *path, const Text *content, Error *error);

/* Fails where file_replace would fail to create its file, and changes nothing. Call it before long
 * work, so that the work does not end with nowhere to write. */
bool file_can_be_replaced(const char *path, Error *error);

/* Takes the flock of an open file. A run that was just killed holds its lock until the kernel has
 * freed its memory, so this waits for a few seconds before it gives up. */
bool file_lock(int descriptor, bool is_shared, const char *path, Error *error);
