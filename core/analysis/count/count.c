/* XOR convolution by the Walsh-Hadamard transform.
 *
 * For a bit mask m, give a heap the sign +1 if its value has an even number of the bits of m, and
 * otherwise -1. The product of the signs in a position, averaged over all masks, is 1 if the
 * nim-sum is 0, and otherwise 0. So the number of positions with nim-sum 0 is the average over the
 * masks of a signed count, which depends only on how many heaps have each sign: it is a power for
 * ordered tuples, and a coefficient of a generating function for multisets. */
#include "analysis/count/count.h"

#include "analysis/count/monoid.h"
#include "base/big.h"
#include "base/watch.h"

#include <inttypes.h>
#include <math.h>

/* The state of one count. The division by the transform's length comes last, so for a result modulo
 * M the work is done modulo M times that length. */
typedef struct {
    CountRequest request;
    mpz_t modulus; /* 0 for none */
    uint64_t meter;
} Counting;

/* The coefficient of x^K in (1 - x)^-plus (1 + x)^-minus, from its differential equation:
 * (k + 1) c[k + 1] = (plus - minus) c[k] + (plus + minus + k - 1) c[k - 1]. */
static bool signed_multisets(Counting *counting, uint64_t plus, uint64_t minus, mpz_t result,
                             Error *error) {
    mpz_t before;
    mpz_init(before);
    mpz_set_ui(result, 1);
    bool going = true;
    for (uint64_t k = 0; going && k < counting->request.heaps; k++) {
        mpz_mul_ui(before, before, k ? plus + minus + k - 1 : 0);
        (plus >= minus ? mpz_addmul_ui : mpz_submul_ui)(
            before, result, plus >= minus ? plus - minus : minus - plus);
        mpz_divexact_ui(before, before, k + 1);
        mpz_swap(before, result);
        going = watch_work(&counting->meter, 8 + mpz_size(result),
                           (Progress){"heaps", k, counting->request.heaps}, error);
    }
    mpz_clear(before);
    return going;
}

/* The sum, over all positions, of the product of their heaps' signs, where `plus` heaps have the
 * sign 1 and `minus` have -1. */
static bool signed_positions(Counting *counting, uint64_t plus, uint64_t minus, mpz_t result,
                             Error *error) {
    if (counting->request.sorted) return signed_multisets(counting, plus, minus, result, error);
    mpz_set_ui(result, plus);
    mpz_sub_ui(result, result, minus);
    if (mpz_sgn(counting->modulus)) {
        mpz_powm_ui(result, result, counting->request.heaps, counting->modulus);
    } else {
        mpz_pow_ui(result, result, counting->request.heaps);
    }
    return watch_work(&counting->meter, 256 + 64 * mpz_size(result), (Progress){"terms", 0, 0},
                      error);
}

/* The Walsh-Hadamard transform. Returns, for each mask, how many heaps have an even number of its
 * bits in their value. The counts are sorted, so that equal ones can share their work. */
static Words even_counts(const Words *numbers, uint64_t total) {
    Words sums = {0};
    words_append(&sums, numbers->at, numbers->count);
    size_t length = 1;
    while (length < sums.count) length *= 2;
    words_pad(&sums, length);
    for (size_t half = 1; half < length; half *= 2) {
        for (size_t i = 0; i < length; i++) {
            if (i & half) continue;
            const uint64_t other = sums.at[i + half];
            sums.at[i + half] = sums.at[i] - other;
            sums.at[i] += other;
        }
    }
    /* Each entry is now the even count minus the odd count, modulo 2^64. Adding the total gives
     * twice the even count, which can overflow only where all heaps are even. */
    VEC_EACH (sum, &sums) *sum = *sum == total ? total : (*sum + total) / 2;
    words_sort(&sums);
    return sums;
}

static bool count_zero_sums(Counting *counting, const Words *numbers, uint64_t total, mpz_t zeros,
                            Error *error) {
    Words evens = even_counts(numbers, total);
    mpz_mul_ui(counting->modulus, counting->modulus, evens.count);
    mpz_t term;
    mpz_init(term);
    bool going = true;
    for (size_t i = 0; going && i < evens.count; i++) {
        if (i == 0 || evens.at[i] != evens.at[i - 1])
            going = signed_positions(counting, evens.at[i], total - evens.at[i], term, error);
        mpz_add(zeros, zeros, term);
    }
    mpz_fdiv_q_ui(zeros, zeros, evens.count);
    mpz_clear(term);
    VEC_FREE(&evens);
    return going;
}

static bool check_size(CountRequest request, uint64_t total, Error *error) {
    if (request.sorted && request.heaps > MAX_SORTED_HEAPS)
        return FAIL(error, ERROR_SIZE, "--heaps is past the limit of %d for --sorted",
                    MAX_SORTED_HEAPS);
    const double bits = (double)request.heaps * log2((double)max_u64(total, 1));
    return request.sorted || request.modulus || bits <= MAX_EXACT_BITS ||
           FAIL(error, ERROR_SIZE, "the exact counts would pass the limit of %d bits; use --mod",
                MAX_EXACT_BITS);
}

static void add_decimal(mpz_t number, uint64_t modulus, Text *text) {
    if (modulus) mpz_mod_ui(number, number, modulus);
    text_add_big(text, number);
}

static uint64_t count_valued(const Tally *tally) {
    uint64_t valued = 0;
    VEC_EACH (count, &tally->numbers) valued += *count;
    return valued;
}

/* Adds the lost positions to `lost`; `all` is the number of all positions. If `misere` is not NULL,
 * `tally` is its member `all`. */
static bool count_lost(Counting *counting, const Tally *tally, Scoring scoring,
                       const MisereTally *misere, mpz_t all, mpz_t lost, Error *error) {
    if (misere && misere->monoid) return count_in_monoid(misere, counting->request, lost, error);
    const uint64_t valued = count_valued(tally);
    mpz_t spared;
    mpz_init(spared);
    bool counted = count_zero_sums(counting, &tally->numbers, valued, lost, error);
    if (counted && misere) {
        /* Where all heaps are fickle, the sums of value 1 are lost in place of those of value 0. */
        counted = signed_positions(counting, misere->fickle[0], misere->fickle[1], spared, error);
    } else if (counted && scoring == SCORE_FINISH_WINS) {
        /* A game that is over already is lost too. */
        counted = signed_positions(counting, valued + tally->wins_at_once, 0, spared, error);
        mpz_add(lost, lost, all);
    }
    mpz_sub(lost, lost, spared);
    mpz_clear(spared);
    return counted;
}

static bool count_both(const Tally *tally, Scoring scoring, const MisereTally *misere,
                       CountRequest request, Text *losing, Text *winning, Error *error) {
    const uint64_t total = count_valued(tally) + tally->wins_at_once + tally->finished;
    if (!check_size(request, total, error)) return false;
    Counting counting = {.request = request};
    mpz_t all;
    mpz_t lost;
    big_init(counting.modulus);
    mpz_inits(all, lost, NULL);
    mpz_set_ui(counting.modulus, request.modulus);
    const bool counted = signed_positions(&counting, total, 0, all, error) &&
                         count_lost(&counting, tally, scoring, misere, all, lost, error);
    if (counted) {
        mpz_sub(all, all, lost);
        add_decimal(lost, request.modulus, losing);
        add_decimal(all, request.modulus, winning);
    }
    mpz_clears(counting.modulus, all, lost, NULL);
    return counted;
}

bool count_positions(const Tally *tally, Scoring scoring, CountRequest request, Text *losing,
                     Text *winning, Error *error) {
    return count_both(tally, scoring, NULL, request, losing, winning, error);
}

bool count_misere_positions(const MisereTally *tally, CountRequest request, Text *losing,
                            Text *winning, Error *error) {
    return count_both(&tally->all, SCORE_NORMAL, tally, request, losing, winning, error);
}
