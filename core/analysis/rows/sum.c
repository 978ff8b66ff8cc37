#include "analysis/rows/sum.h"

#include "analysis/rows/linear_sums.h"

bool row_sum_open(RowSum *sum, const char *term, Filter *filter, Error *error) {
    *sum = (RowSum){.rows = {.filter = filter, .term = &sum->term}};
    big_init(sum->total);
    if (!row_formula_parse(&sum->term, term, filter->solver, error)) return false;
    sum->rows.wants_values = (sum->term.reads | filter_reads(filter)) & READS(INPUT_GRUNDY);
    sum->may_use_patterns = sum_is_linear(&sum->term, filter);
    return true;
}

void row_sum_close(RowSum *sum) {
    row_formula_free(&sum->term);
    mpz_clear(sum->total);
}

/* A period may be proved while the table grows. So the heaps are visited in stretches of doubling
 * length, and before each stretch a pattern is tried for all the rest. */
static bool add_heaps(RowSum *sum, const Question *question, Error *error) {
    Question stretch = *question;
    Span rest = question->span;
    for (uint64_t length = LONGEST_RUN; rest.low[0] <= rest.high[0]; length *= 2) {
        if (sum_by_pattern(&sum->term, sum->rows.filter, &rest, sum->total, error)) return true;
        if (error->kind != ERROR_DECLINED) return false;
        stretch.span.low[0] = rest.low[0];
        stretch.span.high[0] = rest.low[0] + min_u64(length, rest.high[0] - rest.low[0]);
        if (!summary_add(&sum->rows, &stretch, error)) return false;
        rest.low[0] = stretch.span.high[0] + 1;
    }
    return true;
}

bool row_sum_add(RowSum *sum, const Question *question, Error *error) {
    Filter *filter = sum->rows.filter;
    const Game *game = solver_game(filter->solver);
    if (sum->may_use_patterns && question_is_heaps(game, question) && question->span.is_range)
        return add_heaps(sum, question, error);
    if (sum->may_use_patterns && question_is_tuples(game, question)) {
        if (sum_by_pattern(&sum->term, filter, &question->span, sum->total, error)) return true;
        if (error->kind != ERROR_DECLINED) return false;
    }
    return summary_add(&sum->rows, question, error);
}

void row_sum_print(const RowSum *sum, uint64_t modulus, Text *text) {
    mpz_t whole;
    big_init(whole);
    mpz_set(whole, sum->total);
    big_add(whole, sum->rows.sum);
    if (modulus) mpz_mod_ui(whole, whole, modulus);
    text_add_big(text, whole);
    mpz_clear(whole);
}
