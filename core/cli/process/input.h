/* Standard input as words or lines, read as they come. */
#pragma once

#include "base/text.h"

/* A zeroed Input is at the start. */
typedef struct {
    /* A word that starts with # begins a comment, unless this says that the word is data. In some
     * games a position starts with #, and to drop one would shift every later answer. May be NULL.
     */
    bool (*is_data)(void *context, const char *word);
    void *context;

    Text bytes, word;
    size_t at;
    uint64_t lines; /* line ends passed before the word */
    bool begun, ended;
} Input;

/* Gives the next word outside comments, or NULL at the end. The word is valid until the next call.
 * Before the function waits for input, it shows the output so far. */
bool input_word(Input *input, const char **word, Error *error);

/* As input_word, for the next line, trimmed of white space. */
bool input_line(Input *input, const char **line, Error *error);

/* Has `work` called again and again during any wait for input, until it is set to NULL. */
void input_on_wait(bool (*work)(void *context, Error *error), void *context);

/* Whether only white space has come since the last word, and a terminal would have to be waited
 * for. */
bool input_is_waiting(const Input *input);

/* Puts the line of the last word in front of the message. Returns false. */
bool input_blame(const Input *input, Error *error);

void input_free(Input *input);
