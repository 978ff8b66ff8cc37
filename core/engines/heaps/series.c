#include "engines/heaps/series.h"

#include "base/tuning.h"
#include "heap_tables/planning.h"
#include "proof/equations/period_logic.h"
#include "proof/prover.h"

/* After the timeout there is only a moment to look at the terms, so they are cut to this many. */
enum { MOST_LATE_TERMS = 1 << 22 };

/* For a game that no direct argument covers: automata check the period that the table shows, at a
 * few lengths of the table. A period of the values becomes the table's proof. A period of the
 * outcomes alone says nothing of the table's values, so its proof goes to the series. */
static bool seek_with_automata(HeapTable *heaps, const Query *query, Error *error) {
    enum { FIRST_LIMIT = 255, LAST_LIMIT = 1 << 14 };
    Proof *of_outcomes = &query->series->proof;
    if (!proof_obstacle(heaps->game)) return true;
    for (uint64_t last = FIRST_LIMIT; last < LAST_LIMIT && !heap_table_is_periodic(heaps);
         last = 8 * last + 7) {
        if (!heap_table_seek_period(heaps, min_u64(last, query->limit), error)) return false;
        Sequence terms = heap_table_sequence(heaps);
        if (!prove_period_by_automata(heaps->game, &terms, PERIOD_PROOF_BUDGET, &heaps->proof,
                                      error))
            return false;
        terms.outcomes = true;
        if (query->outcome_only && !heap_table_is_periodic(heaps) &&
            !prove_period_by_automata(heaps->game, &terms, PERIOD_PROOF_BUDGET, of_outcomes, error))
            return false;
        if (of_outcomes->argument || last >= query->limit) break;
    }
    return true;
}

/* Grows the table until a proof, the limit, or the end of the budget or the time. */
static bool grow_table(HeapTable *heaps, const Query *query, Error *error) {
    Series *series = query->series;
    if (seek_with_automata(heaps, query, error) &&
        (series->proof.argument || heap_table_seek_period(heaps, query->limit, error)))
        return true;
    const bool has_terms = table_end(heaps->table) > heaps->game->traits.smallest;
    return has_terms && series_ends_with(series, error);
}

/* For outcomes that were read from a table of values. */
static bool derive_outcomes(const HeapTable *heaps, ProvedValues *proved, Series *series,
                            Error *error) {
    if (!heap_table_is_periodic(heaps)) {
        series->obstacle = "here the outcomes can be proved only from a period of the Grundy "
                           "values, and none is proved";
        return true;
    }
    *proved = heap_table_proved_values(heaps);
    series->terms.read = proved_read;
    series->terms.source = proved;
    return series_derive_outcomes(series, error);
}

bool heaps_find_series(EngineHost *host, const Query *query, ProvedValues *proved, Error *error) {
    Series *series = query->series;
    const bool outcomes = query->outcome_only;
    HeapTable *heaps =
        outcomes && host_has_outcome_table(host) ? &host->heap_outcomes : &host->heap_values;
    /* A question about the period itself gets a proof, even under --engine tables. */
    heaps->options.uses_proofs = true;
    if (!grow_table(heaps, query, error)) return false;
    const bool is_cut = series->end == SERIES_TIMEOUT && table_end(heaps->table) > MOST_LATE_TERMS;
    if (!is_cut && !heap_table_try_proof(heaps, error)) return false;
    series->terms = heap_table_sequence(heaps);
    if (is_cut) series->terms.end = max_u64(MOST_LATE_TERMS, series->terms.first + 1);
    series->terms.outcomes = outcomes;
    series->checked_to = series->terms.end - 1;
    if (heap_table_is_periodic(heaps)) series->proof = heaps->proof;
    series->periodicity = series->proof.periodicity;
    series->obstacle = heap_table_is_periodic(heaps) ? NULL : proof_obstacle(host->game);
    return !outcomes || heaps->content == TABLE_OUTCOMES || series->obstacle ||
           derive_outcomes(heaps, proved, series, error);
}
