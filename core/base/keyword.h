/* Keywords as people type them, and "did you mean". Lists of names end with NULL. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* Returns whether two keywords are equal but for letter case, `-` for `_`, and the accent of
 * "misère". */
bool keyword_equal(const char *typed, const char *keyword);

/* Rewrites a keyword in place, so that keywords which are keyword_equal become the same string. */
void keyword_normalise(char *keyword);

/* Whether `typed` is among `keywords`, which may be NULL. `index` may be NULL. */
bool keyword_find(const char *typed, const char *const *keywords, size_t *index);

/* As keyword_find, but the failure names `what` was sought and lists the choices. */
bool keyword_choose(const char *typed, const char *const *keywords, const char *what, size_t *index,
                    Error *error);

/* Reads true, false, yes, no, on, off, 1 or 0. */
bool keyword_boolean(const char *typed, bool *value, Error *error);

/* Finds the name nearest to a misspelt one. Start with {.typed = ...}. */
typedef struct {
    const char *typed;
    const char *best;
    size_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
void suggestion_offer_all(Suggestion *suggestion, const char *const *names);

/* Appends "; did you mean 'x'?" if a name was near enough, and says whether one was. */
bool suggestion_append(const Suggestion *suggestion, Error *error);

/* Appends the names with commas between. */
void error_append_names(Error *error, const char *const *names);
