/* A process that answers for one game of a sweep, under limits of its own. Whatever ends it costs
 * only the row that it was working on. */
#pragma once

#include "cli/sweep/view.h"
#include "game/settings_file.h"

#include <sys/types.h>

typedef struct {
    const SweepQuestion *question;
    VEC(Column) columns; /* of an answer, without those that name the row or say why it stopped */
    uint64_t memory;     /* for each child */
    double seconds;      /* for each answer; 0 is no limit */
    Error timeout;
    int private_file;       /* which a child must not keep open, or -1 */
    SettingsFile *settings; /* of --output, or NULL */
} SweepTask;

/* A zeroed Child has no process. */
typedef struct {
    pid_t process;
    int socket;
    Text received;
    double deadline;
} Child;

/* A zeroed RowReply has no cells, and nothing stopped it. */
typedef struct {
    ErrorKind stopped;
    RowFate fate;
    Text parts; /* the message and then the cells, each with a NUL after it */
    Strings
        settings; /* lines for the settings file, on what the game has read since its last row */
} RowReply;

void reply_set_error(RowReply *reply, const Error *error);

bool child_start(Child *child, const SweepTask *task, const Options *options, const char *game_name,
                 Error *error);

/* `position` is empty unless the question has positions. */
void child_ask(Child *child, const SweepTask *task, const char *position);

/* Never waits. Returns whether the reply is there; a crash or a passed deadline makes one too.
 * After a reply that was stopped, the child has ended. */
bool child_collect(Child *child, const SweepTask *task, RowReply *reply);

void child_end(Child *child);
