/* Counting in the monoid algebra of a misère quotient. A vector has a count of positions for each
 * element of the quotient, and the product of two vectors counts the sums of those positions.
 * Ordered tuples are a power of the vector of single heaps, found by repeated squaring. Multisets
 * come from Newton's identities. */
#include "analysis/count/monoid.h"

typedef struct {
    const Candidate *monoid;
    const Words *heaps_by_element; /* how many heaps have each element; missing entries are 0 */
    CountRequest request;
    uint64_t meter;
    Error *error;
} MonoidCounting;

static mpz_ptr vectors_new(const MonoidCounting *counting, size_t count) {
    mpz_ptr vectors = NEW_ARRAY(__mpz_struct, count * counting->monoid->order);
    for (size_t i = 0; i < count * counting->monoid->order; i++) mpz_init(vectors + i);
    return vectors;
}

static void vectors_free(const MonoidCounting *counting, mpz_ptr vectors, size_t count) {
    for (size_t i = 0; i < count * counting->monoid->order; i++) mpz_clear(vectors + i);
    memory_free(vectors);
}

/* Multiplies `left` by `right`, which may be the same. `spare` is zero before and after. */
static bool multiply(MonoidCounting *counting, mpz_ptr left, mpz_srcptr right, mpz_ptr spare) {
    const uint32_t order = counting->monoid->order;
    for (uint32_t x = 0; x < order; x++) {
        const Element *row = candidate_row(counting->monoid, (Element)x);
        for (uint32_t y = 0; mpz_sgn(right + x) && y < order; y++) {
            mpz_addmul(spare + row[y], right + x, left + y);
            if (!watch_work(&counting->meter, 8 + 64 * mpz_size(left + y),
                            (Progress){"terms", 0, 0}, counting->error))
                return false;
        }
    }
    for (uint32_t x = 0; x < order; x++) {
        if (counting->request.modulus) mpz_mod_ui(spare + x, spare + x, counting->request.modulus);
        mpz_swap(left + x, spare + x);
        mpz_set_ui(spare + x, 0);
    }
    return true;
}

static bool count_tuples(MonoidCounting *counting, mpz_ptr counts) {
    mpz_ptr single = vectors_new(counting, 2);
    mpz_ptr spare = single + counting->monoid->order;
    for (size_t x = 0; x < counting->heaps_by_element->count; x++)
        mpz_set_ui(single + x, counting->heaps_by_element->at[x]);
    bool going = true;
    for (unsigned bit = 64; going && bit-- > 0;)
        going =
            multiply(counting, counts, counts, spare) &&
            (!(counting->request.heaps >> bit & 1) || multiply(counting, counts, single, spare));
    vectors_free(counting, single, 2);
    return going;
}

/* Replaces `tail` by its sum with `counts`, times the element. `spare` is zero before and after. */
static void advance_tail(const MonoidCounting *counting, Element element, mpz_srcptr counts,
                         mpz_ptr tail, mpz_ptr spare) {
    const Element *row = candidate_row(counting->monoid, element);
    for (uint32_t x = 0; x < counting->monoid->order; x++) {
        mpz_add(spare + row[x], spare + row[x], tail + x);
        mpz_add(spare + row[x], spare + row[x], counts + x);
    }
    for (uint32_t x = 0; x < counting->monoid->order; x++) {
        mpz_swap(tail + x, spare + x);
        mpz_set_ui(spare + x, 0);
    }
}

/* By Newton's identities, k h[k] is the sum over the heaps e of e h[k-1] + e^2 h[k-2] + ..., where
 * h[k] counts the multisets of k heaps. That tail is kept for each distinct element.
 * The division by k needs exact counts, so any modulus is left to the caller. */
static bool count_multisets(MonoidCounting *counting, mpz_ptr counts) {
    const size_t order = counting->monoid->order;
    Words used = {0};
    for (size_t x = 0; x < counting->heaps_by_element->count; x++)
        if (counting->heaps_by_element->at[x]) VEC_PUSH(&used, x);
    mpz_ptr tails = vectors_new(counting, used.count + 1);
    bool going = true;
    for (uint64_t k = 1; going && k <= counting->request.heaps; k++) {
        for (size_t i = 0; i < used.count; i++)
            advance_tail(counting, (Element)used.at[i], counts, tails + i * order,
                         tails + used.count * order);
        for (size_t x = 0; going && x < order; x++) {
            mpz_set_ui(counts + x, 0);
            for (size_t i = 0; i < used.count; i++)
                mpz_addmul_ui(counts + x, tails + i * order + x,
                              counting->heaps_by_element->at[used.at[i]]);
            mpz_divexact_ui(counts + x, counts + x, k);
            going = watch_work(&counting->meter, used.count * (16 + mpz_size(counts + x)),
                               (Progress){"heaps", k, counting->request.heaps}, counting->error);
        }
    }
    vectors_free(counting, tails, used.count + 1);
    VEC_FREE(&used);
    return going;
}

bool count_in_monoid(const MisereTally *tally, CountRequest request, mpz_t lost, Error *error) {
    MonoidCounting counting = {tally->monoid, &tally->all.numbers, request, 0, error};
    mpz_ptr counts = vectors_new(&counting, 1);
    mpz_set_ui(counts, 1); /* the one empty sum, whose element is the identity 0 */
    const bool counted = (request.sorted ? count_multisets : count_tuples)(&counting, counts);
    for (uint32_t x = 0; x < tally->monoid->order; x++)
        if (tally->monoid->losing[x]) mpz_add(lost, lost, counts + x);
    vectors_free(&counting, counts, 1);
    return counted;
}
