/* The short claims that are tried on every game. */
#pragma once

#include "analysis/pattern/domain.h"

/* Appends the claims, the simplest first. Each gives `grundy`, or `wins`, for all positions. */
void list_short_formulas(const Domain *domain, bool of_values, Strings *claims);
