/* Reads the shape of a heap game from its rules. A shape must be true of every heap, so each test
 * accepts only what it can show, and otherwise the rules have no shape. */
#pragma once

#include "rules/form.h"

#include <gamesolve/plugin.h>

/* What the traits point into, and what the callbacks below take. Set `book`, and zero the rest. */
typedef struct {
    RuleBook *book;
    VEC(uint8_t) digits;
    bool bans_takes;
    Words banned; /* in an all-but set */
} RuleShape;

/* Sets the shape in the traits, if there is one, and `acyclic` if play can be shown to end. */
void rule_shape_read(RuleShape *shape, gamesolve_traits *traits);
void rule_shape_free(RuleShape *shape);

/* Like the plugin's members of these names, for a RuleShape. */
void rule_shape_takes(void *shape, uint64_t most, gamesolve_sink *out);
bool rule_shape_take_classes(void *shape, uint64_t modulus, bool *classes);
bool rule_shape_window(void *shape, uint64_t heap, uint64_t *least, uint64_t *most);

/* The rest is for the files of this folder. Each sets the shape in the traits if it returns true.
 */

/* Every rule subtracts numbers that do not depend on the heap. */
bool recognise_subtraction(const RuleBook *book, gamesolve_traits *traits);
/* The one rule leaves any heap of a range. */
bool recognise_window(const RuleBook *book, const Form *form, gamesolve_traits *traits);
/* A take-and-break code, or the all-but or finite set that it amounts to. */
bool recognise_code(const Form *form, RuleShape *shape, gamesolve_traits *traits);
bool recognise_divisors(const Form *form, gamesolve_traits *traits);

void subtraction_takes(RuleBook *book, uint64_t most, gamesolve_sink *out);
bool subtraction_classes(const RuleBook *book, uint64_t modulus, bool *classes);
bool window_ends(RuleBook *book, uint64_t heap, uint64_t *least, uint64_t *most);
