#include "engines/heaps/series.h"

#include "base/tuning.h"
#include "heap_tables/planning.h"
#include "proof/equations/period_logic.h"
#include "proof/prover.h"

/* After the timeout there is only a moment to look at the terms, so they are cut to this many. */
enum { MOST_LATE_TERMS = 1 << 22 };

enum { FIRST_CHECKED_HEAP = 255, MOST_CHECKED_HEAPS = 1 << 14 };

/* Has automata check the period that the start of the table shows. A period of the values becomes
 * the table's proof. A period of the outcomes alone says nothing of the table's values, so its
 * proof goes to the series. */
static bool check_with_automata(HeapTable *heaps, const Query *query, Error *error) {
    if (heap_table_is_periodic(heaps)) return true;
    Sequence terms = heap_table_sequence(heaps);
    terms.end = min_u64(terms.end, MOST_CHECKED_HEAPS);
    if (!prove_period_by_automata(heaps->game, &terms, PERIOD_PROOF_BUDGET, &heaps->proof, error))
        return false;
    terms.outcomes = true;
    return !query->outcome_only || heap_table_is_periodic(heaps) ||
           prove_period_by_automata(heaps->game, &terms, PERIOD_PROOF_BUDGET, &query->series->proof,
                                    error);
}

/* For a game that no direct argument covers, automata are tried early, at a few lengths. */
static bool seek_with_automata(HeapTable *heaps, const Query *query, Error *error) {
    for (uint64_t last = FIRST_CHECKED_HEAP; last < MOST_CHECKED_HEAPS; last = 8 * last + 7) {
        if (!heap_table_seek_period(heaps, min_u64(last, query->limit), error) ||
            !check_with_automata(heaps, query, error))
            return false;
        if (heap_table_is_periodic(heaps) || query->series->proof.argument || last >= query->limit)
            break;
    }
    return true;
}

/* A direct argument comes first, since its proof is easier to read. But an induction can fail on a
 * true period, and then automata get their try at the end. */
static bool seek_proof(HeapTable *heaps, const Query *query, Error *error) {
    if (proof_obstacle(heaps->game))
        return seek_with_automata(heaps, query, error) &&
               (query->series->proof.argument ||
                heap_table_seek_period(heaps, query->limit, error));
    return heap_table_seek_period(heaps, query->limit, error) &&
           (proof_argument(heaps->game, false)->needs_only_length ||
            check_with_automata(heaps, query, error));
}

/* Grows the table until a proof, the limit, or the end of the budget or the time. */
static bool grow_table(HeapTable *heaps, const Query *query, Error *error) {
    if (seek_proof(heaps, query, error)) return true;
    const bool has_terms = table_end(heaps->table) > heaps->game->traits.smallest;
    return has_terms && series_ends_with(query->series, error);
}

/* Derives the period of outcomes that were read from a table of values. */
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
