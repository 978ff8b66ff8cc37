/* The one Python interpreter of the process. It starts with the first script, and never ends, since
 * it could not be started again. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "base/error.h"

/* Starts the interpreter unless it is running. Afterwards any thread may take the GIL. Call this
 * from one thread at a time. */
bool interpreter_start(Error *error);

/* Returns a borrowed reference to the module made from adapter.py. */
PyObject *interpreter_adapter(void);

/* Turns the exception that is set into a sentence about the script, and clears it. Returns false.
 * It needs the GIL. */
bool interpreter_explain(const char *path, Error *error);
