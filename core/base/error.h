/* A function that can fail returns false (or NULL) and leaves one sentence in an Error. */
#pragma once

#include <stdbool.h>

typedef enum {
    ERROR_NONE,
    ERROR_INPUT,       /* bad usage, config, plugin or input, or a failed write */
    ERROR_SIZE,        /* past a stated size, or too large to take on */
    ERROR_MEMORY,      /* past --memory */
    ERROR_TIME,        /* past --timeout */
    ERROR_DECLINED,    /* this method does not suit the question, and the caller may try another */
    ERROR_BUDGET,      /* the steps of the open budget are spent; the work can go on later */
    ERROR_DAMAGED,     /* a stretch of a saved table fails its checks */
    ERROR_ENOUGH,      /* a visitor wants no more positions */
    ERROR_FAULT_FOUND, /* `check` did its work, and the game failed it */
    ERROR_INTERRUPTED, /* by a signal */
    ERROR_READER_GONE, /* nobody reads the output any more */
} ErrorKind;

enum { ERROR_MESSAGE_BYTES = 1024 };

typedef struct {
    ErrorKind kind;
    char message[ERROR_MESSAGE_BYTES];
} Error;

__attribute__((format(printf, 3, 4))) void error_set(Error *error, ErrorKind kind,
                                                     const char *format, ...);

/* Puts context, such as a file and line, in front of the message. */
__attribute__((format(printf, 2, 3))) void error_prefix(Error *error, const char *format, ...);

__attribute__((format(printf, 2, 3))) void error_append(Error *error, const char *format, ...);

/* Whether a limit, rather than bad input, was the cause. */
bool error_is_limit(const Error *error);

/* FAIL sets an error, FAIL_WITHIN prefixes one, and both are false. They are macros so that static
 * analysis sees the `false`. */
#define FAIL(error, kind, ...) (error_set(error, kind, __VA_ARGS__), false)
#define FAIL_INPUT(error, ...) FAIL(error, ERROR_INPUT, __VA_ARGS__)
#define FAIL_WITHIN(error, ...) (error_prefix(error, __VA_ARGS__), false)
