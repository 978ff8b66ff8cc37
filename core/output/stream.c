#include "output/stream.h"

#include "base/watch.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

bool stream_flush(Stream *stream, Error *error) {
    const char *at = stream->buffer.at;
    size_t left = stream->buffer.count;
    stream->buffer.count = 0;
    if (left && stream->before_write) stream->before_write();
    while (left) {
        const ssize_t written = write(stream->file, at, left);
        if (written >= 0) {
            at += written;
            left -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){stream->file, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            return FAIL(error, errno == EPIPE ? ERROR_READER_GONE : ERROR_INPUT,
                        "cannot write to %s: %s", stream->name, strerror(errno));
        }
        /* A write that falls short may have been ended by a signal to stop. */
        if (left && !watch_goes_on(error)) return false;
    }
    return true;
}
