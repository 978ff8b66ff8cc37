#include "base/file_output.h"

#include "base/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_TRIES = 250, MICROSECONDS_BETWEEN_TRIES = 20000 };

static bool refuse(const char *action, const char *path, Error *error) {
    return FAIL_INPUT(error, "cannot %s %s: %s", action, path, strerror(errno));
}

/* Writes all of `content`, and closes the file in any case. Messages call the file `name`. */
static bool write_and_close(int descriptor, const char *name, const Text *content, Error *error) {
    bool written = true;
    for (size_t done = 0; written && done < content->count;) {
        const ssize_t count = write(descriptor, content->at + done, content->count - done);
        if (count > 0) done += (size_t)count;
        if (count < 0)
            written = errno == EINTR ? watch_goes_on(error) : refuse("write to", name, error);
    }
    return (close(descriptor) == 0 || !written || refuse("write to", name, error)) && written;
}

bool file_write(const char *path, int flags, const Text *content, Error *error) {
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, 0666);
    return descriptor < 0 ? refuse("create", path, error)
                          : write_and_close(descriptor, path, content, error);
}

/* Writes the draft, the temporary file that is to take another's place. `old` describes the file to
 * be replaced, or is NULL. */
static bool write_draft(const char *draft, const char *name, const struct stat *old,
                        const Text *content, Error *error) {
    unlink(draft);
    const int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    if (descriptor < 0) return refuse("create", name, error);
    if (old) {
        /* Only root can keep another user as the owner, but any member of the group can keep the
         * group. */
        const bool keeps_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                                 fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
        fchmod(descriptor, old->st_mode & (keeps_group ? 0777 : 0707));
    }
    return write_and_close(descriptor, name, content, error);
}

/* Replaces a file atomically, by renaming a draft over it. If `content` is NULL, this is a trial:
 * the draft stays empty and is not put in place. */
static bool replace(const char *path, const Text *content, Error *error) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return (!content && !S_ISDIR(old.st_mode)) ||
               file_write(path, 0, content ? content : &(Text){0}, error);
    if (exists && access(path, W_OK) != 0) return refuse("replace", path, error);
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    char *draft = string_format("%s.%d.part", target, (int)getpid());
    const bool replaced =
        write_draft(draft, path, exists ? &old : NULL, content ? content : &(Text){0}, error) &&
        (!content || rename(draft, target) == 0 || refuse("replace", path, error));
    unlink(draft);
    memory_free(draft);
    return replaced;
}

bool file_replace(const char *path, const Text *content, Error *error) {
    return replace(path, content, error);
}

bool file_can_be_replaced(const char *path, Error *error) {
    return replace(path, NULL, error);
}

bool file_lock(int descriptor, bool is_shared, const char *path, Error *error) {
    for (size_t tries = 1; flock(descriptor, (is_shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0;
         tries++) {
        if (errno != EWOULDBLOCK) return refuse("lock", path, error);
        if (tries == LOCK_TRIES) return FAIL_INPUT(error, "%s is in use by another run", path);
        if (!watch_check((Progress){"tries to lock a file", tries, LOCK_TRIES}, error))
            return false;
        usleep(MICROSECONDS_BETWEEN_TRIES);
    }
    return true;
}
