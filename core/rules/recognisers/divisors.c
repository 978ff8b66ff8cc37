/* Recognises the game "subtract a divisor" in the rules.
 *
 * A case either takes 1 or the whole heap, or runs through the divisors k of the heap n and takes k
 * or n / k. Any divisor is 1, or n, or lies from 2 to n / 2. The cases must allow all divisors of
 * the last sort, and all or none of each other sort. */
#include "rules/recognisers/recognisers.h"

enum { DIVISOR = 1 }; /* the slot of the one loop */

typedef struct {
    Regions take_one, take_all;
    Regions proper[2]; /* by whether the cofactor is taken */
} DivisorReader;

static Linear heap_from(int64_t least) {
    return linear_at_least(linear_variable(SLOT_HEAP), linear_constant(least));
}

/* Returns the slot of the atom `n operation k`, or 0 if the case has none. */
static size_t find_atom(const Case *own, Operation operation) {
    const Linear heap = linear_variable(SLOT_HEAP);
    const Linear divisor = linear_variable(DIVISOR);
    for (size_t i = 0; own->first_atom == DIVISOR + 1 && i < own->atoms.count; i++) {
        const Atom *atom = &own->atoms.at[i];
        if (atom->operation == operation && linear_equal(&atom->left, &heap) &&
            linear_equal(&atom->right, &divisor))
            return own->first_atom + i;
    }
    return 0;
}

static bool implies_equal(const Case *own, Linear a, Linear b) {
    return case_implies(own, linear_at_least(a, b)) && case_implies(own, linear_at_least(b, a));
}

static void add_end(Regions *regions, const Region *when, Linear divisor, int64_t least_heap) {
    Region region = region_copy(when);
    region_substitute(&region, DIVISOR, divisor);
    regions_add(regions, &region, heap_from(least_heap));
    VEC_FREE(&region);
}

/* Adds a case in which k divides n. `when` must mention only n and k. */
static bool add_divisors(DivisorReader *reader, const Case *own, const Region *when, Linear take) {
    const Linear one = linear_constant(1);
    const Linear heap = linear_variable(SLOT_HEAP);
    const Linear divisor = linear_variable(DIVISOR);
    const Linear cofactor = linear_variable(find_atom(own, OP_DIVIDE));
    const bool by_cofactor = find_atom(own, OP_DIVIDE) && linear_equal(&take, &cofactor);
    if (!(by_cofactor || linear_equal(&take, &divisor)) || !case_implies(own, heap_from(1)) ||
        !case_implies(own, linear_at_least(divisor, one)))
        return false;
    add_end(&reader->take_one, when, by_cofactor ? heap : one, 2);
    add_end(&reader->take_all, when, by_cofactor ? one : heap, 1);
    regions_add(&reader->proper[by_cofactor], when, (Linear){0});
    return true;
}

/* Adds a case that does not run through divisors, and so must take 1 or the whole heap. */
static bool add_one_or_all(DivisorReader *reader, const Case *own, Region *when, Linear take) {
    const Linear heap = linear_variable(SLOT_HEAP);
    if (!region_project(when, DIVISOR) || !case_implies(own, heap_from(1))) return false;
    if (implies_equal(own, take, heap)) {
        regions_add(&reader->take_all, when, (Linear){0});
        return true;
    }
    regions_add(&reader->take_one, when, heap_from(2));
    regions_add(&reader->take_all, when, linear_at_least(linear_constant(1), heap));
    return implies_equal(own, take, linear_constant(1));
}

static bool add_case(DivisorReader *reader, const Case *own) {
    if (own->numbers.count != 1 || own->rule->repeats || own->rule->loops.count > 1 ||
        (own->unlisted && !own->divides))
        return false;
    const Linear take = linear_at_least(linear_variable(SLOT_HEAP), own->numbers.at[0]);
    const size_t remainder = find_atom(own, OP_MODULO);
    const bool divides =
        own->divides || (remainder && implies_equal(own, linear_variable(remainder), (Linear){0}));
    Region when = region_copy(&own->when);
    if (remainder && divides) region_substitute(&when, remainder, (Linear){0});
    const bool added = !(region_uses(&when) >> own->first_atom) &&
                       (divides ? add_divisors(reader, own, &when, take)
                                : add_one_or_all(reader, own, &when, take));
    VEC_FREE(&when);
    return added;
}

static bool allows_all_from(const Regions *regions, int64_t least_heap) {
    Region heaps = {0};
    region_add(&heaps, heap_from(least_heap));
    const bool covered = region_is_covered(&heaps, regions);
    VEC_FREE(&heaps);
    return covered;
}

static bool allows_proper(const DivisorReader *reader) {
    Region proper = {0};
    region_add(&proper, linear_at_least(linear_variable(DIVISOR), linear_constant(2)));
    region_add(&proper, linear_add(linear_variable(SLOT_HEAP), -2, linear_variable(DIVISOR), 0));
    const bool covered = region_is_covered(&proper, &reader->proper[0]) ||
                         region_is_covered(&proper, &reader->proper[1]);
    VEC_FREE(&proper);
    return covered;
}

bool recognise_divisors(const Form *form, gamesolve_traits *traits) {
    DivisorReader reader = {0};
    bool exact = !form->unread && !form->may_fault;
    VEC_EACH (own, &form->cases) exact = exact && add_case(&reader, own);
    exact = exact && allows_proper(&reader) &&
            (!reader.take_one.count || allows_all_from(&reader.take_one, 2)) &&
            (!reader.take_all.count || allows_all_from(&reader.take_all, 1));
    if (exact) {
        traits->shape = GAMESOLVE_DIVISORS;
        traits->shape_flags = (reader.take_one.count ? GAMESOLVE_TAKE_ONE : 0) |
                              (reader.take_all.count ? GAMESOLVE_TAKE_ALL : 0);
    }
    regions_free(&reader.take_one);
    regions_free(&reader.take_all);
    regions_free(&reader.proper[0]);
    regions_free(&reader.proper[1]);
    return exact;
}
