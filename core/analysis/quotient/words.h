/* A quotient by generators and relations, and its status in sentences. Each function appends.
 *
 * The generators a, b, c, ... are the values of the heaps that smaller heaps do not generate. An
 * element is written as its least sum, such as ab^2, and the identity as 1. */
#pragma once

#include "analysis/quotient/quotient.h"

/* Appends a list, with `separator` between the items. The comments below show an item of each
 * list. */
typedef void QuotientList(const Quotient *quotient, const char *separator, Text *text);

QuotientList quotient_list_generators; /* a */
QuotientList quotient_list_relations;  /* b^3=b */
QuotientList quotient_list_p_portion;  /* b^2 */
/* Lists the heaps' values, from the smallest heap to the last that is verified, or to the end of
 * the first period. */
QuotientList quotient_list_values;

/* States the quotient's order, and for which heaps the quotient holds and why. */
void quotient_state(const Quotient *quotient, Text *text);
