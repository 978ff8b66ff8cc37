#include "engines/series.h"

#include "base/watch.h"
#include "proof/finder.h"

/* The period of the outcomes divides the period of the values, so a few of those are enough terms.
 */
bool series_derive_outcomes(Series *series, Error *error) {
    const Periodicity values = series->proof.periodicity;
    series->terms.end = values.preperiod + 4 * values.period;
    series->through_values = true;
    if (!periodicity_find(&series->terms, values.period, values.period, false, &series->periodicity,
                          error))
        return false;
    if (!proof_check_outcomes(series->periodicity, &series->proof, &series->terms))
        series->proof = (Proof){0};
    return true;
}

bool series_ends_with(Series *series, const Error *error) {
    if (error->kind != ERROR_BUDGET && error->kind != ERROR_TIME) return false;
    series->end = error->kind == ERROR_TIME ? SERIES_TIMEOUT : SERIES_BUDGET;
    if (series->end == SERIES_TIMEOUT) watch_allow_summing_up();
    return true;
}
