/* Finds the cases of a rule by symbolic execution.
 *
 * The rule is run on linear expressions in place of numbers, once for each case. Where a comparison
 * could go either way, the run makes a choice and adds it to the path condition, `when`. The next
 * run replays the same choices, except that the last one with an untried branch takes that
 * branch. */
#include "rules/form.h"

#include "rules/algebra.h"

enum { MOST_RUNS = 1024, MOST_NODES = 20000, LONGEST_LIST = 256 };

/* One branch point: which of its `count` branches the present run takes. */
typedef struct {
    size_t taken, count;
} Choice;

typedef struct {
    Case own; /* the case that this run builds */
    Linear variables[MAX_VARIABLES];
    VEC(Choice) choices;
    size_t next_choice;
    uint64_t nodes;
    bool failed; /* the rule is too complex, or a coefficient has overflowed */
} SymbolicRun;

static size_t choose(SymbolicRun *run, size_t count) {
    if (run->next_choice == run->choices.count) VEC_PUSH(&run->choices, (Choice){0, count});
    return run->choices.at[run->next_choice++].taken;
}

/* Steps to the next path in depth-first order. Returns false after the last. */
static bool next_choices(SymbolicRun *run) {
    while (run->choices.count && ++VEC_LAST(&run->choices).taken == VEC_LAST(&run->choices).count)
        run->choices.count--;
    return run->choices.count != 0;
}

bool case_implies(const Case *own, Linear condition) {
    Region known = region_copy(&own->when);
    region_add_all(&known, &own->facts);
    const bool implied = region_implies(&known, condition);
    VEC_FREE(&known);
    return implied;
}

/* Rewrites a condition without its quotients by positive constants, where these have the factor 1
 * or -1. L + e / c >= 0 is the same as c L + e >= 0, and L - e / c >= 0 is the same as c L + c - 1
 * >= e. */
static Linear without_quotient(const Case *own, Linear condition) {
    for (size_t i = own->atoms.count; i-- > 0;) {
        const Atom *atom = &own->atoms.at[i];
        const int64_t sign = condition.of[own->first_atom + i];
        const int64_t divisor = atom->right.constant;
        if (atom->operation != OP_DIVIDE || linear_uses(&atom->right) || divisor <= 0 ||
            magnitude(sign) != 1)
            continue;
        condition.of[own->first_atom + i] = 0;
        condition = linear_add(linear_add((Linear){0}, divisor, condition, 0), sign, atom->left,
                               sign < 0 ? divisor - 1 : 0);
    }
    return condition;
}

/* Narrows the case to where a condition holds. Returns false if nothing is left of it. */
static bool require(SymbolicRun *run, Linear condition) {
    condition = without_quotient(&run->own, condition);
    run->failed |= condition.overflowed;
    if (run->failed || case_implies(&run->own, condition)) return !run->failed;
    region_add(&run->own.when, condition);
    return !case_implies(&run->own, linear_constant(-1));
}

/* Decides a >= b for this run, and branches if the case so far allows both answers. */
static bool is_at_least(SymbolicRun *run, Linear a, Linear b) {
    const Linear yes = linear_at_least(a, b);
    const Linear no = linear_above(b, a);
    run->failed |= yes.overflowed || no.overflowed;
    if (run->failed || !linear_uses(&yes)) return yes.constant >= 0;
    if (case_implies(&run->own, yes)) return true;
    if (case_implies(&run->own, no)) return false;
    const bool holds = choose(run, 2) == 0;
    require(run, holds ? yes : no);
    return holds;
}

static bool is_equal(SymbolicRun *run, Linear a, Linear b) {
    return is_at_least(run, a, b) && is_at_least(run, b, a);
}

static bool surely_at_least(const Case *own, Linear number, int64_t least) {
    return case_implies(own, linear_at_least(number, linear_constant(least)));
}

static void add_division_facts(Case *own, const Atom *atom, Linear value) {
    const Linear a = atom->left;
    const Linear b = atom->right;
    if (!surely_at_least(own, b, 1)) return;
    const bool is_natural = surely_at_least(own, a, 0);
    if (is_natural) region_add(&own->facts, linear_at_least(a, value));
    if (is_natural || atom->operation == OP_MODULO) region_add(&own->facts, value);
    if (atom->operation == OP_MODULO) {
        region_add(&own->facts, linear_above(b, value));
    } else if (!linear_uses(&b)) {
        const Linear remainder = linear_add(a, -b.constant, value, 0);
        region_add(&own->facts, remainder);
        region_add(&own->facts, linear_above(b, remainder));
    } else {
        if (is_natural && surely_at_least(own, b, 2))
            region_add(&own->facts, linear_add(a, -2, value, 0));
        if (case_implies(own, linear_at_least(a, b)))
            region_add(&own->facts, linear_at_least(value, linear_constant(1)));
    }
}

static void add_facts(Case *own, const Atom *atom, Linear value) {
    const Linear one = linear_constant(1);
    switch (atom->operation) {
    case OP_DIVIDE:
    case OP_MODULO: add_division_facts(own, atom, value); break;
    case OP_MULTIPLY:
        if (!surely_at_least(own, atom->left, 1) || !surely_at_least(own, atom->right, 1)) break;
        region_add(&own->facts, linear_at_least(value, atom->left));
        region_add(&own->facts, linear_at_least(value, atom->right));
        break;
    case OP_POWER:
    case OP_ISQRT:
    case OP_POPCOUNT:
    case OP_GCD:
    case OP_PHI:
        if (surely_at_least(own, atom->left, 1))
            region_add(&own->facts, linear_at_least(value, one));
        break;
    case OP_IS_PRIME:
    case OP_TERM_HAS: region_add(&own->facts, value); break;
    default: break;
    }
}

/* Returns the atom for an operation that is not linear. Equal operations share one atom, and
 * constant operands are folded. */
static Linear atom_for(SymbolicRun *run, const Expression *node, Linear left, Linear right) {
    Case *own = &run->own;
    int64_t number = 0;
    if (!linear_uses(&left) && !linear_uses(&right) &&
        apply_any(node->operation, node->term, left.constant, right.constant, &number) ==
            FAULT_NONE)
        return linear_constant(number);
    const Atom atom = {node->operation, left, right, node->term};
    for (size_t i = 0; i < own->atoms.count; i++) {
        const Atom *known = &own->atoms.at[i];
        if (known->operation == atom.operation && known->term == atom.term &&
            linear_equal(&known->left, &left) && linear_equal(&known->right, &right))
            return linear_variable(own->first_atom + i);
    }
    const size_t slot = own->first_atom + own->atoms.count;
    run->failed |= slot >= FORM_SLOTS;
    if (run->failed) return left;
    VEC_PUSH(&own->atoms, atom);
    add_facts(own, &atom, linear_variable(slot));
    return linear_variable(slot);
}

static Linear value_of(SymbolicRun *run, const Expression *node) {
    const Linear zero = {0};
    run->failed |= ++run->nodes > MOST_NODES || node->depth > MAX_NESTING;
    if (run->failed || node->operation == OP_CONSTANT) return linear_constant(node->value);
    if (node->operation == OP_VARIABLE) return run->variables[node->value];
    const Linear a = value_of(run, node->left);
    if (node->operation == OP_AND || node->operation == OP_OR)
        return is_equal(run, a, zero) == (node->operation == OP_AND)
                   ? (node->operation == OP_AND ? zero : a)
                   : value_of(run, node->right);
    const Linear b = node->right ? value_of(run, node->right) : a;
    run->failed |= a.overflowed || b.overflowed;
    switch (node->operation) {
    case OP_ADD: return linear_add(a, 1, b, 0);
    case OP_SUBTRACT: return linear_add(a, -1, b, 0);
    case OP_MULTIPLY:
        if (!linear_uses(&a)) return linear_add(zero, a.constant, b, 0);
        return linear_uses(&b) ? atom_for(run, node, a, b) : linear_add(zero, b.constant, a, 0);
    case OP_LESS: return linear_constant(!is_at_least(run, a, b));
    case OP_AT_MOST: return linear_constant(is_at_least(run, b, a));
    case OP_EQUAL: return linear_constant(is_equal(run, a, b));
    case OP_UNEQUAL: return linear_constant(!is_equal(run, a, b));
    case OP_NOT: return linear_constant(is_equal(run, a, zero));
    case OP_MIN: return is_at_least(run, a, b) ? b : a;
    case OP_MAX: return is_at_least(run, a, b) ? a : b;
    case OP_ABS: return is_at_least(run, a, zero) ? a : linear_add(zero, -1, a, 0);
    default: return atom_for(run, node, a, b);
    }
}

/* Bounds the member of a loop whose set is not written out, and marks the loop as unlisted. Returns
 * false if no member is possible. */
static bool bound_member(SymbolicRun *run, const Term *term, size_t slot) {
    const Linear member = linear_variable(slot);
    const Linear first = linear_variable(0);
    run->own.divides = false;
    if (term->kind == TERM_DIVISORS || term->kind == TERM_PRIME_FACTORS) {
        const Linear argument = value_of(run, term->low.tree);
        run->own.divides =
            term->kind == TERM_DIVISORS && !run->own.unlisted && linear_equal(&argument, &first);
        if (surely_at_least(&run->own, argument, 0) &&
            !require(run, linear_at_least(argument, member)))
            return false;
    }
    run->own.unlisted |= UINT32_C(1) << slot;
    const bool has_primes = term->kind == TERM_PRIME_FACTORS ||
                            (term->kind == TERM_NAMED && term->named.name == SET_PRIMES);
    int64_t least = has_primes ? 2 : term->kind != TERM_DIGITS;
    if (term->kind == TERM_LIST || term->kind == TERM_OPEN_LIST) least = term->list.at[0];
    run->failed |= term->kind == TERM_SEQUENCE && !expression_at(term->low.tree, 0, 1, &least);
    return require(run, linear_at_least(member, linear_constant(least)));
}

static bool enter_loop(SymbolicRun *run, const Loop *loop, size_t slot) {
    const Term *term = &loop->terms.at[choose(run, loop->terms.count)];
    Linear member = linear_variable(slot);
    if (term->kind == TERM_LIST && term->list.count <= LONGEST_LIST) {
        if (!term->list.count) return false;
        member = linear_constant(term->list.at[choose(run, term->list.count)]);
    } else if (term->kind == TERM_RANGE && !term->high.tree) {
        member = value_of(run, term->low.tree);
    } else if (term->kind == TERM_RANGE) {
        if (!require(run, linear_at_least(member, value_of(run, term->low.tree))) ||
            !require(run, linear_at_least(value_of(run, term->high.tree), member)))
            return false;
    } else if (!bound_member(run, term, slot)) {
        return false;
    }
    if (term->upto.tree && !require(run, linear_at_least(value_of(run, term->upto.tree), member)))
        return false;
    run->variables[loop->slot] = member;
    return true;
}

/* Runs the rule along the present path, and returns whether that path has moves. */
static bool run_once(SymbolicRun *run, const Rule *rule, size_t coordinates) {
    for (size_t i = 0; i < coordinates; i++) {
        run->variables[i] = linear_variable(i);
        region_add(&run->own.when, run->variables[i]);
    }
    for (size_t i = 0; i < rule->loops.count; i++)
        if (!enter_loop(run, &rule->loops.at[i], coordinates + i)) return false;
    if (rule->condition.tree && is_equal(run, value_of(run, rule->condition.tree), (Linear){0}))
        return false;
    for (size_t i = 0; i < rule->numbers.count; i++) {
        const Linear number = value_of(run, rule->numbers.at[i].tree);
        VEC_PUSH(&run->own.numbers, number);
        run->failed |= number.overflowed;
    }
    for (size_t part = 0; part < rule->times.count; part++)
        for (size_t i = 0; !rule->times.at[part].tree && i < coordinates; i++)
            if (!require(run, run->own.numbers.at[part * coordinates + i])) return false;
    return true;
}

static bool case_may_fault(const Case *own) {
    VEC_EACH (atom, &own->atoms)
        if ((atom->operation != OP_DIVIDE && atom->operation != OP_MODULO) ||
            !surely_at_least(own, atom->right, 1))
            return true;
    return false;
}

static void case_free(Case *own) {
    VEC_FREE(&own->when);
    VEC_FREE(&own->facts);
    VEC_FREE(&own->atoms);
    VEC_FREE(&own->numbers);
}

static bool read_rule(Form *form, const Rule *rule, uint64_t *runs) {
    SymbolicRun *run = NEW(SymbolicRun);
    const size_t first_atom = form->coordinates + rule->loops.count;
    run->failed = first_atom > FORM_SLOTS;
    for (bool more = !run->failed; more; more = !run->failed && next_choices(run)) {
        run->own = (Case){.rule = rule, .first_atom = first_atom};
        run->next_choice = 0;
        const bool moves = run_once(run, rule, form->coordinates);
        form->may_fault |= case_may_fault(&run->own);
        if (moves) {
            VEC_PUSH(&form->cases, run->own);
        } else {
            case_free(&run->own);
        }
        run->failed |= ++*runs > MOST_RUNS;
    }
    const bool read = !run->failed;
    VEC_FREE(&run->choices);
    memory_free(run);
    return read;
}

Form form_read(const RuleBook *book) {
    Form form = {.coordinates = book->coordinates};
    uint64_t runs = 0;
    VEC_EACH (rule, &book->rules)
        if (!form.unread && !read_rule(&form, rule_normal(rule), &runs)) form.unread = rule;
    return form;
}

Form form_of_rule(const Rule *rule, size_t coordinates) {
    Form form = {.coordinates = coordinates};
    if (!read_rule(&form, rule, &(uint64_t){0})) form.unread = rule;
    return form;
}

void form_free(Form *form) {
    VEC_EACH (own, &form->cases) case_free(own);
    VEC_FREE(&form->cases);
}
