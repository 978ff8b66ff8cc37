/* Buffered writing to a file descriptor. */
#pragma once

#include "base/text.h"

/* Set `file` and `name`, and zero the rest. Append to `buffer`. */
typedef struct {
    int file;
    const char *name;           /* for messages: "standard output" */
    void (*before_write)(void); /* may be NULL */
    Text buffer;
} Stream;

enum { STREAM_BYTES = 1 << 16 };

/* Writes and empties the buffer, and allocates nothing. A closed pipe is ERROR_READER_GONE. */
bool stream_flush(Stream *stream, Error *error);

static inline bool stream_flush_if_full(Stream *stream, Error *error) {
    return stream->buffer.count < STREAM_BYTES || stream_flush(stream, error);
}
