/* The process's one pool of threads, for work that splits into independent tasks. */
#pragma once

#include <stddef.h>

/* Sets how many threads, the caller's included, may work at once. The count is 1 until it is
 * set. */
void workers_set_count(size_t count);
size_t workers_count(void);

typedef void WorkerTask(void *context, size_t index);

/* Runs task(context, 0) to task(context, count - 1) and returns when all have ended. Tasks may run
 * at once or one after another, so none may wait for one that has not started. Only one thread
 * calls this, and never from a task. */
void workers_run(size_t count, WorkerTask *task, void *context);

/* Ends the threads. They start again when needed. Call it before fork. */
void workers_stop(void);
