/* Recognises a take-and-break code in linear rules.
 *
 * Each case is projected onto three variables: the take, the total that is left, and the smaller of
 * two parts. The takes fall into stretches in which the same cases apply. The digit of a stretch
 * gets every bit that some case may need, and the cases must then be shown to cover all the moves
 * that this digit allows. */
#include "rules/recognisers/recognisers.h"

enum { TAKE = FORM_SLOTS, TOTAL, SMALLER };
enum { LONGEST_CODE = 1 << 16, TAKE_ANY_WAY = 3 };

typedef enum { LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO, LEAVINGS } Leaving;

typedef struct {
    Regions moves[LEAVINGS]; /* the regions of the moves, by what they leave */
    bool has_empty_heaps, leaves_other_than_one_heap;
    int64_t smallest_part;
    Words starts; /* the first take of each stretch */
} CodeReader;

static Linear at_least(size_t slot, int64_t least) {
    return linear_at_least(linear_variable(slot), linear_constant(least));
}

static Linear at_most(size_t slot, int64_t most) {
    return linear_at_least(linear_constant(most), linear_variable(slot));
}

/* Adds moves that leave at most one heap that is not empty, out of `parts` heaps. */
static void add_whole(CodeReader *reader, const Region *region, size_t parts) {
    const size_t nothing_before = reader->moves[LEAVES_NOTHING].count;
    const size_t one_before = reader->moves[LEAVES_ONE].count;
    regions_add(&reader->moves[LEAVES_NOTHING], region, at_most(TOTAL, 0));
    regions_add(&reader->moves[LEAVES_ONE], region, at_least(TOTAL, 1));
    reader->has_empty_heaps |=
        (parts > 0 && reader->moves[LEAVES_NOTHING].count > nothing_before) ||
        (parts > 1 && reader->moves[LEAVES_ONE].count > one_before);
}

/* Adds moves that leave two heaps, with each of the two in turn as the smaller. */
static void add_pairs(CodeReader *reader, Region *region) {
    const Linear larger = linear_at_least(linear_variable(TOTAL), linear_variable(SMALLER));
    for (size_t turn = 0; turn < 2; turn++) {
        Region own = region_copy(region);
        region_add(&own, linear_at_least(larger, linear_variable(SMALLER)));
        regions_add(&reader->moves[LEAVES_TWO], &own, at_least(SMALLER, 1));
        region_substitute(&own, SMALLER, linear_constant(0));
        add_whole(reader, &own, 2);
        VEC_FREE(&own);
        region_substitute(region, SMALLER, larger);
    }
}

static bool add_case(CodeReader *reader, const Case *own) {
    const size_t parts = own->numbers.count;
    if (parts > 2) return false;
    Linear total = {0};
    VEC_EACH (number, &own->numbers) total = linear_add(total, 1, *number, 0);
    Region region = region_copy(&own->when);
    region_add_equation(&region, linear_variable(TOTAL), total);
    region_add_equation(&region, linear_variable(TAKE),
                        linear_at_least(linear_variable(SLOT_HEAP), linear_variable(TOTAL)));
    if (parts == 2) region_add_equation(&region, linear_variable(SMALLER), own->numbers.at[0]);
    bool exact = true;
    for (size_t slot = 0; exact && slot < own->first_atom; slot++)
        exact = region_project(&region, slot);
    reader->leaves_other_than_one_heap |= parts != 1;
    if (exact && parts == 2) add_pairs(reader, &region);
    if (exact && parts < 2) add_whole(reader, &region, parts);
    VEC_FREE(&region);
    return exact;
}

/* Notes the smallest part of a region, and the stretches that its takes start and end. Returns
 * false if the takes suit no code. */
static bool note_bounds(CodeReader *reader, Leaving leaving, const Region *region) {
    int64_t low = 0;
    int64_t high = 0;
    if (leaving != LEAVES_NOTHING) {
        region_bounds(region, leaving == LEAVES_ONE ? TOTAL : SMALLER, &low, &high);
        if (low < reader->smallest_part) reader->smallest_part = low;
    }
    region_bounds(region, TAKE, &low, &high);
    if (low < (leaving == LEAVES_TWO ? 0 : 1) || low > LONGEST_CODE ||
        (high > LONGEST_CODE && high < INT64_MAX))
        return false;
    VEC_PUSH(&reader->starts, (uint64_t)low);
    if (high >= low && high < INT64_MAX) VEC_PUSH(&reader->starts, (uint64_t)high + 1);
    return true;
}

static bool any_meets(const Regions *regions, Region *region) {
    VEC_EACH (other, regions)
        if (region_meets(region, other)) return true;
    return false;
}

/* Sets the bit for `leaving` in the digit of the takes in `region`, if some move needs it. Returns
 * whether the moves cover all that the bit allows. `region` is changed. */
static bool read_bit(const CodeReader *reader, Leaving leaving, Region *region, uint8_t *digit) {
    const Regions *moves = &reader->moves[leaving];
    if (!any_meets(moves, region)) return true;
    *digit |= (uint8_t)(1U << leaving);
    if (leaving == LEAVES_NOTHING) {
        region_add_equation(region, linear_variable(TOTAL), (Linear){0});
    } else if (leaving == LEAVES_ONE) {
        region_add(region, at_least(TOTAL, reader->smallest_part));
    } else {
        const Linear excess = linear_add(linear_variable(TOTAL), -2, linear_variable(SMALLER), 0);
        region_add(region, linear_at_least((Linear){0}, excess));
        const bool unequal = !any_meets(moves, region);
        VEC_LAST(region) = linear_at_least(excess, linear_constant(unequal));
        region_add(region, at_least(SMALLER, reader->smallest_part));
        if (unequal) *digit |= GAMESOLVE_UNEQUAL;
    }
    return region_is_covered(region, moves);
}

/* Reads the digit of each take. The last digit stands for every larger take. */
static bool read_digits(const CodeReader *reader, RuleShape *shape) {
    const Words *starts = &reader->starts;
    bool exact = true;
    for (size_t i = 0; exact && i < starts->count; i++) {
        const bool is_last = i + 1 == starts->count;
        const uint64_t end = is_last ? starts->at[i] + 1 : starts->at[i + 1];
        uint8_t digit = 0;
        for (Leaving leaving = LEAVES_NOTHING; exact && leaving < LEAVINGS; leaving++) {
            Region region = {0};
            region_add(&region, at_least(TAKE, (int64_t)starts->at[i]));
            if (!is_last) region_add(&region, at_most(TAKE, (int64_t)end - 1));
            exact = read_bit(reader, leaving, &region, &digit);
            VEC_FREE(&region);
        }
        while (shape->digits.count < end) VEC_PUSH(&shape->digits, digit);
    }
    return exact;
}

/* Sets the traits to the code, or to the finite or all-but subtraction set that the code amounts
 * to. */
static void declare(const CodeReader *reader, RuleShape *shape, gamesolve_traits *traits) {
    const uint8_t *digits = shape->digits.at;
    const bool endless = VEC_LAST(&shape->digits) != 0;
    bool is_set = !reader->leaves_other_than_one_heap && reader->smallest_part == 1;
    uint64_t largest = 0;
    for (size_t take = 1; take < shape->digits.count; take++) {
        is_set &= digits[take] == 0 || digits[take] == TAKE_ANY_WAY;
        if (!digits[take] == endless) largest = take;
    }
    for (size_t take = 1; is_set && endless && take <= largest; take++)
        if (!digits[take]) VEC_PUSH(&shape->banned, take);
    if (is_set) {
        traits->shape = endless ? GAMESOLVE_ALL_BUT : GAMESOLVE_SUBTRACT;
        traits->largest_take = largest;
        return;
    }
    traits->shape = GAMESOLVE_CODE;
    traits->shape_flags = reader->has_empty_heaps ? GAMESOLVE_EMPTY_HEAPS : 0;
    traits->digits = digits;
    traits->digit_count = shape->digits.count;
    traits->repeating = 1;
    traits->smallest_part = (uint64_t)reader->smallest_part;
}

bool recognise_code(const Form *form, RuleShape *shape, gamesolve_traits *traits) {
    CodeReader reader = {.smallest_part = INT64_MAX};
    VEC_PUSH(&reader.starts, 0);
    VEC_PUSH(&reader.starts, 1);
    bool exact = form_is_linear(form);
    VEC_EACH (own, &form->cases) exact = exact && add_case(&reader, own);
    for (Leaving leaving = LEAVES_NOTHING; leaving < LEAVINGS; leaving++)
        VEC_EACH (region, &reader.moves[leaving])
            exact = exact && note_bounds(&reader, leaving, region);
    if (reader.smallest_part == INT64_MAX) reader.smallest_part = 1;
    words_make_set(&reader.starts);
    exact = exact && reader.smallest_part >= 1 && reader.smallest_part <= LONGEST_CODE &&
            read_digits(&reader, shape);
    if (exact) declare(&reader, shape, traits);
    for (Leaving leaving = LEAVES_NOTHING; leaving < LEAVINGS; leaving++)
        regions_free(&reader.moves[leaving]);
    VEC_FREE(&reader.starts);
    return exact;
}
