#include "misere_algebra/algebra.h"

#include "heap_tables/reading.h"

#include <inttypes.h>

Algebra *algebra_new(Game *game, HeapTableOptions options, Error *error) {
    Algebra *algebra = NEW(Algebra);
    algebra->quotient = quotient_start(game, options.uses_proofs);
    if (tame_start(&algebra->tame, game, options, error)) return algebra;
    algebra_free(algebra);
    return NULL;
}

void algebra_free(Algebra *algebra) {
    if (!algebra) return;
    tame_free(&algebra->tame);
    quotient_free(&algebra->quotient);
    memory_free(algebra);
}

MisereMethod algebra_method(const Algebra *algebra, uint64_t heap, MisereMethod last) {
    if (!algebra) return METHOD_NONE;
    if (heap < algebra->tame.end) return METHOD_TAME;
    return last == METHOD_QUOTIENT && quotient_covers(&algebra->quotient, heap) ? METHOD_QUOTIENT
                                                                                : METHOD_NONE;
}

static bool tame_can_grow(const Algebra *algebra) {
    return !algebra->tame.wild && algebra->tame_obstacle.kind == ERROR_NONE;
}

/* Where pairing holds, the quotient is known to add nothing to the Grundy values. */
static bool quotient_can_grow(const Algebra *algebra, MisereMethod last) {
    return last == METHOD_QUOTIENT && !tame_is_subtraction_game(&algebra->tame) &&
           algebra->quotient_obstacle.kind == ERROR_NONE;
}

bool algebra_can_grow(const Algebra *algebra, MisereMethod last) {
    return tame_can_grow(algebra) || quotient_can_grow(algebra, last);
}

/* Returns true if the error would recur, and then keeps it as a method's obstacle. A fault in the
 * rules is not reported yet, since the question may never reach that heap. */
static bool note_obstacle(Error *obstacle, const Error *error) {
    const bool lasts =
        error->kind == ERROR_INPUT || error->kind == ERROR_SIZE || error->kind == ERROR_MEMORY;
    if (lasts) *obstacle = *error;
    return lasts;
}

bool algebra_grow_quotient(Algebra *algebra, uint64_t heap, Error *error) {
    if (!quotient_can_grow(algebra, METHOD_QUOTIENT) ||
        quotient_reach(&algebra->quotient, heap, &(Effort){0}, error))
        return true;
    if (!note_obstacle(&algebra->quotient_obstacle, error)) return false;
    quotient_abandon(&algebra->quotient);
    return true;
}

/* Tameness is cheaper to show, but only a quotient can be proved for all heaps. So while both can
 * grow, each gets half of the budget. */
bool algebra_grow(Algebra *algebra, uint64_t heap, MisereMethod last, Error *error) {
    const bool shares = quotient_can_grow(algebra, last);
    const Budget half = budget_open(shares ? budget_left() / 2 : UNLIMITED_STEPS);
    const bool reached = !tame_can_grow(algebra) ||
                         tame_reach(&algebra->tame, heap, &(Effort){0}, error) ||
                         note_obstacle(&algebra->tame_obstacle, error);
    budget_close(half);
    if (!reached && (!shares || error->kind != ERROR_BUDGET)) return false;
    return algebra_method(algebra, heap, last) || !shares ||
           algebra_grow_quotient(algebra, heap, error);
}

bool algebra_value(Algebra *algebra, MisereMethod method, Position position, Value *value,
                   Error *error) {
    algebra->used[method] = true;
    *value = 0;
    POSITION_EACH (part, position) {
        if (!part.length) continue;
        Value own =
            method == METHOD_QUOTIENT ? quotient_value(&algebra->quotient, part.words[0]) : 0;
        if (method == METHOD_TAME && !tame_value(&algebra->tame, part.words[0], &own, error))
            return false;
        *value = algebra_add(algebra, method, *value, own);
    }
    return true;
}

static bool tally_copies(Algebra *algebra, MisereMethod method, Position position, uint64_t copies,
                         MisereTally *tally, Error *error) {
    Value value = 0;
    if (!algebra_value(algebra, method, position, &value, error) ||
        !memory_require(16.0 * (double)(value & ~TAME_FIRM), "a count of each value", error))
        return false;
    tally->monoid = method == METHOD_QUOTIENT ? &algebra->quotient.verified : NULL;
    tally_add(&tally->all, value & ~TAME_FIRM, copies);
    if (method == METHOD_TAME && value < 2) tally->fickle[value] += copies;
    return true;
}

bool algebra_tally(Algebra *algebra, MisereMethod method, Position position, MisereTally *tally,
                   Error *error) {
    return tally_copies(algebra, method, position, 1, tally, error);
}

static bool tally_paired(Tame *tame, uint64_t first, uint64_t end, MisereTally *tally,
                         Error *error) {
    const Words *counts = &tally->all.numbers;
    words_pad(&tally->all.numbers, 2);
    const uint64_t before[] = {counts->at[0], counts->at[1]};
    if (!heap_table_tally(&tame->grundy, first, end, &tally->all, error)) return false;
    for (size_t value = 0; value < 2; value++)
        tally->fickle[value] += counts->at[value] - before[value];
    return true;
}

bool algebra_tally_heaps(Algebra *algebra, MisereMethod method, uint64_t first, uint64_t end,
                         MisereTally *tally, Error *error) {
    algebra->used[method] = true;
    if (method == METHOD_TAME && tame_is_subtraction_game(&algebra->tame))
        return tally_paired(&algebra->tame, first, end, tally, error);
    const Periodicity periodicity =
        method == METHOD_QUOTIENT ? algebra->quotient.proof.periodicity : (Periodicity){0};
    const uint64_t repeats_from = periodicity.period ? max_u64(first, periodicity.preperiod) : end;
    for (uint64_t heap = first; heap < min_u64(end, repeats_from + periodicity.period); heap++) {
        const uint64_t words[] = {1, heap};
        const uint64_t copies = heap < repeats_from ? 1 : (end - 1 - heap) / periodicity.period + 1;
        if (!tally_copies(algebra, method, (Position){words, 2}, copies, tally, error))
            return false;
    }
    return true;
}

void algebra_describe_reach(const Algebra *algebra, MisereMethod last, Error *error) {
    const Tame *tame = &algebra->tame;
    if (tame->wild) {
        error_append(error, ".\nHeap %" PRIu64 " is not tame", tame->end);
    } else {
        error_append(error, ".\nThe heaps are shown to be tame only below %" PRIu64, tame->end);
    }
    if (last == METHOD_QUOTIENT)
        error_append(error, ", and the misère quotient is verified only below heap %zu",
                     algebra->quotient.verified.values.count);
    const Error *obstacle =
        algebra->quotient_obstacle.kind ? &algebra->quotient_obstacle : &algebra->tame_obstacle;
    if (obstacle->kind) error_append(error, ": %s", obstacle->message);
}

void algebra_explain(const Algebra *algebra, Text *text) {
    if (!algebra) return;
    const Quotient *quotient = &algebra->quotient;
    if (algebra->used[METHOD_TAME] && tame_is_subtraction_game(&algebra->tame)) {
        text_add(text, "misère sums: the rule of misère Nim, since the heaps of a subtraction game "
                       "are tame\n");
        heap_table_explain(&algebra->tame.grundy, text);
    } else if (algebra->used[METHOD_TAME]) {
        text_format(text,
                    "misère sums: the rule of misère Nim, since the options show the heaps up to "
                    "%" PRIu64 " to be tame\n",
                    algebra->tame.end - 1);
    }
    if (!algebra->used[METHOD_QUOTIENT]) return;
    text_format(text,
                "misère sums: a quotient of order %" PRIu32 ", verified up to heap %zu%s, since "
                "it was ready before a search\n",
                quotient->verified.order, quotient->verified.values.count - 1,
                quotient_is_complete(quotient) ? " and proved complete" : "");
}
