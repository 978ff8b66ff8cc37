/* Works out the hints for a formula, and the table to learn it from. */
#pragma once

#include "pattern_search/claim.h"
#include "pattern_search/formulas/examples.h"

/* Where the answers of a domain come from. `fill` appends a term for each position of the box, in
 * order: its value, or without `of_values` 0 for a loss and 1 for a win. A position without such a
 * term gets VALUE_NONE. For a single variable, `fill` may shorten the box. */
typedef struct {
    bool (*fill)(void *context, Span *box, bool of_values, Words *terms, Error *error);
    void *context;
} TableSource;

/* Starts the hints with the constants of the rules and of the domain's condition. */
Hints hints_start(const Domain *domain);

/* Chooses the box of the table for one round of the search, and the positions that may be listed.
 * The box grows with the round, follows the constants, and is narrow in a variable that the
 * domain's condition keeps small. It reaches past `reach` if that is affordable. */
void hints_choose_box(Hints *hints, const Domain *domain, size_t round, const uint64_t *reach);

/* Reads periods from the table of the box, and for a domain with parameters a modulus that depends
 * on them. Positions outside the domain must have VALUE_NONE. */
void hints_read_table(Hints *hints, const Domain *domain, const Words *terms);

/* Seeks a simple form of the values along each axis. It fails only if the run is to end. */
bool hints_read_axes(Hints *hints, const Domain *domain, TableSource source, Error *error);
