/* A numeric expression is translated by cases. It becomes a list of branches, each with a condition
 * and a linear value, of which one condition holds. A quotient, or the result of a bitwise
 * operation, is not linear, and so gets a track of its own that the condition defines. The
 * comparison in which the expression stands then binds that track with an existential
 * quantifier. */
#include "automata/translator.h"

#include "automata/branches.h"

enum { MOST_NODES = 100000, LONGEST_LIST = 1024 };

static Branches branches_of(Translator *self, const Expression *node);

/* Whether the node is valuation(e, base) % m or popcount(e) % m, with small constants. */
static bool is_digit_count(const Expression *node) {
    return node->operation == OP_MODULO && is_constant_within(node->right, 1, 16) &&
           (node->left->operation == OP_POPCOUNT || (node->left->operation == OP_VALUATION &&
                                                     is_constant_within(node->left->right, 2, 10)));
}

static Branches branches_of_digit_count(Translator *self, const Expression *node) {
    const Expression *base = node->left->right;
    DigitCount count = {node->left->operation, base ? (unsigned)base->value : 2,
                        (unsigned)node->right->value, 0};
    Branches numbers = branches_of(self, node->left->left);
    Branches out = {0};
    VEC_EACH (number, &numbers)
        for (count.residue = 0; count.residue < count.modulus; count.residue++)
            add_digit_count(self, &out, *number, count);
    VEC_FREE(&numbers);
    return out;
}

/* Whether the node is isqrt(c * e^2) for a constant c. */
static bool is_root_of_square(const Expression *node) {
    const Expression *product = node->left;
    return node->operation == OP_ISQRT && product->operation == OP_MULTIPLY &&
           is_constant_within(product->left, 2, 1000) && product->right->operation == OP_POWER &&
           is_constant_within(product->right->right, 2, 2);
}

static Branches branches_of_root(Translator *self, const Expression *node) {
    Branches numbers = branches_of(self, node->left->right->left);
    Branches out = {0};
    const Linear root = linear_variable(translator_take_track(self));
    const size_t spare = translator_take_track(self);
    translator_take_track(self);
    VEC_EACH (number, &numbers) {
        for (int64_t sign = 1; sign >= (linear_is_natural(self, number->value) ? 1 : -1);
             sign -= 2) {
            const Linear size = linear_add((Linear){0}, sign, number->value, 0);
            const Logic *is_root =
                logic_of_root(self->pool, node->left->left->value, size, root, spare);
            if (!is_root) is_root = translator_give_up(self, "a function that is not linear");
            add_branch(
                self, &out, number->when,
                logic_and(self->pool, logic_at_least(self->pool, size, (Linear){0}), is_root),
                root);
        }
    }
    self->next_track = spare;
    VEC_FREE(&numbers);
    return out;
}

static Branches branches_of_operation(Translator *self, const Expression *node) {
    const Operation operation = node->operation;
    Branches out = {0};
    Branches left = branches_of(self, node->left);
    Branches right = {0};
    if (node->right) right = branches_of(self, node->right);
    if (!node->right) VEC_PUSH(&right, (Branch){logic_constant(self->pool, true), {{0}, 0, false}});
    const bool needs_track = operation == OP_DIVIDE || operation == OP_MODULO ||
                             operation == OP_SHIFT_RIGHT ||
                             (operation >= OP_XOR && operation <= OP_BIT_OR);
    const size_t track = needs_track ? translator_take_track(self) : 0;
    VEC_EACH (a, &left)
        for (size_t i = 0; i < right.count && !self->obstacle; i++)
            add_results(self, &out, node,
                        (Branch){logic_and(self->pool, a->when, right.at[i].when), a->value},
                        right.at[i].value, track);
    VEC_FREE(&left);
    VEC_FREE(&right);
    return out;
}

/* `a and b` is 0 or b, and `a or b` is a or b. */
static Branches branches_of_either(Translator *self, const Expression *node) {
    const bool is_or = node->operation == OP_OR;
    const Logic *holds = translate_truth(self, node->left);
    const Logic *fails = logic_not(self->pool, holds);
    Branches out = {0};
    if (!is_or) add_branch(self, &out, fails, logic_constant(self->pool, true), (Linear){0});
    for (size_t side = !is_or; side < 2; side++) {
        const Logic *when = side && is_or ? fails : holds;
        if (logic_is(when, false)) continue;
        Branches own = branches_of(self, side ? node->right : node->left);
        VEC_EACH (branch, &own) add_branch(self, &out, when, branch->when, branch->value);
        VEC_FREE(&own);
    }
    return out;
}

static bool is_extreme_digit(const Expression *node) {
    return (node->operation == OP_TERM_MIN || node->operation == OP_TERM_MAX) &&
           node->term->kind == TERM_DIGITS && !node->term->upto.tree;
}

static Branches branches_of_extreme_digit(Translator *self, const Expression *node) {
    Branches out = {0};
    const Logic *none_before = logic_constant(self->pool, true);
    for (int64_t i = 0; i < 10; i++) {
        const Linear digit = linear_constant(node->operation == OP_TERM_MIN ? i : 9 - i);
        const Logic *has = translate_member(self, digit, node->term);
        add_branch(self, &out, none_before, has, digit);
        none_before = logic_but_not(self->pool, none_before, has);
    }
    return out;
}

static bool is_condition(Operation operation) {
    return (operation >= OP_LESS && operation <= OP_UNEQUAL) || operation == OP_NOT ||
           operation == OP_TERM_HAS;
}

static Branches branches_of(Translator *self, const Expression *node) {
    const Logic *always = logic_constant(self->pool, true);
    Branches out = {0};
    if (++self->nodes > MOST_NODES || node->depth > MAX_NESTING)
        translator_give_up(self, "too many cases");
    if (self->obstacle) return out;
    if (!node->left) {
        add_branch(self, &out, always, always,
                   node->operation == OP_CONSTANT ? linear_constant(node->value)
                                                  : self->variables[node->value]);
    } else if (is_condition(node->operation)) {
        const Logic *holds = translate_truth(self, node);
        add_branch(self, &out, always, holds, linear_constant(1));
        add_branch(self, &out, always, logic_not(self->pool, holds), linear_constant(0));
    } else if (node->operation == OP_AND || node->operation == OP_OR) {
        return branches_of_either(self, node);
    } else if (node->operation == OP_IF_MEMBERS && is_extreme_digit(node->right)) {
        return branches_of_extreme_digit(self, node->right);
    } else if (self->reads_digit_counts && is_digit_count(node)) {
        return branches_of_digit_count(self, node);
    } else if (is_root_of_square(node)) {
        return branches_of_root(self, node);
    } else {
        return branches_of_operation(self, node);
    }
    return out;
}

/* A statement about the value of one branch, and about some number. */
typedef const Logic *Predicate(Translator *self, Linear value, Linear number, const void *context);

/* The statement that `holds` is true of the expression's value. It binds the tracks that the
 * expression's branches have taken. */
static const Logic *for_value(Translator *self, const Expression *node, Predicate *holds,
                              Linear number, const void *context) {
    const size_t first = self->next_track;
    Branches branches = branches_of(self, node);
    const uint32_t own = tracks_from(first, self->next_track - first);
    const Logic *any = logic_constant(self->pool, false);
    VEC_EACH (branch, &branches) {
        const Logic *here =
            logic_and(self->pool, branch->when, holds(self, branch->value, number, context));
        any = logic_or(self->pool, any, logic_exists(self->pool, own, here));
    }
    VEC_FREE(&branches);
    self->next_track = first;
    return any;
}

static const Logic *is_related(Translator *self, Linear value, Linear number,
                               const void *relation) {
    switch (*(const Relation *)relation) {
    case IS_AT_LEAST: return logic_at_least(self->pool, number, value);
    case IS_AT_MOST: return logic_at_least(self->pool, value, number);
    default: return logic_equal(self->pool, number, value);
    }
}

const Logic *translate_relation(Translator *self, Linear number, Relation relation,
                                const Expression *expression) {
    return for_value(self, expression, is_related, number, &relation);
}

/* The statement of the kind LOGIC_DIGIT or LOGIC_WEIGHT about `value`. For a digit, the value's
 * sign is ignored. */
static const Logic *digits_of(Translator *self, Linear value, LogicKind kind, unsigned number) {
    const size_t track = translator_take_track(self);
    const Logic *is_value = logic_equal(self->pool, linear_variable(track), value);
    if (kind == LOGIC_DIGIT && !linear_is_natural(self, value))
        is_value = logic_or(
            self->pool, is_value,
            logic_equal(self->pool, linear_add(value, 1, linear_variable(track), 0), (Linear){0}));
    self->next_track = track;
    return logic_exists(
        self->pool, tracks_from(track, 1),
        logic_and(self->pool, is_value, logic_on_digits(self->pool, kind, track, number)));
}

static const Logic *has_digit(Translator *self, Linear value, Linear digit, const void *unused) {
    const Logic *any = logic_constant(self->pool, false);
    (void)unused;
    for (unsigned own = 0; own < 10; own++) {
        const Logic *is_own = logic_equal(self->pool, digit, linear_constant(own));
        if (!logic_is(is_own, false))
            any = logic_or(self->pool, any,
                           logic_and(self->pool, is_own, digits_of(self, value, LOGIC_DIGIT, own)));
    }
    return any;
}

const Logic *translate_member(Translator *self, Linear number, const Term *term) {
    const NamedSet *set = &term->named;
    if (term->kind == TERM_DIGITS) return for_value(self, term->low.tree, has_digit, number, NULL);
    if (term->kind == TERM_NAMED && set->name == SET_FIBONACCI)
        return digits_of(self, number, LOGIC_WEIGHT, FIBONACCI_NUMERATION);
    if (term->kind == TERM_NAMED && set->name == SET_POWERS && set->base <= 10)
        return digits_of(self, number, LOGIC_WEIGHT, (unsigned)set->base - 2);
    if (term->kind != TERM_LIST || term->list.count > LONGEST_LIST || term->list_cut)
        return translator_give_up(self, "a set that no automaton lists");
    const Logic *any = logic_constant(self->pool, false);
    VEC_EACH (member, &term->list)
        any = logic_or(self->pool, any, logic_equal(self->pool, number, linear_constant(*member)));
    return any;
}

/* The Predicate of a comparison or a membership test, which is `context`, for one value of its
 * first operand. */
static const Logic *holds_for(Translator *self, Linear value, Linear unused, const void *context) {
    const Expression *node = context;
    (void)unused;
    switch (node->operation) {
    case OP_TERM_HAS: return translate_member(self, value, node->term);
    case OP_LESS:
        return translate_relation(self, linear_add(value, 0, value, 1), IS_AT_MOST, node->right);
    case OP_AT_MOST: return translate_relation(self, value, IS_AT_MOST, node->right);
    default: return translate_relation(self, value, IS_EQUAL_TO, node->right);
    }
}

const Logic *translate_truth(Translator *self, const Expression *node) {
    const Operation operation = node->operation;
    if (++self->nodes > MOST_NODES) translator_give_up(self, "too many cases");
    if (self->obstacle) return logic_constant(self->pool, false);
    if (operation == OP_NOT) return logic_not(self->pool, translate_truth(self, node->left));
    if (operation == OP_AND || operation == OP_OR) {
        const Logic *left = translate_truth(self, node->left);
        if (logic_is(left, operation == OP_OR)) return left;
        return (operation == OP_OR ? logic_or : logic_and)(self->pool, left,
                                                           translate_truth(self, node->right));
    }
    if (!is_condition(operation))
        return logic_not(self->pool, translate_relation(self, (Linear){0}, IS_EQUAL_TO, node));
    const Logic *holds = for_value(self, node->left, holds_for, (Linear){0}, node);
    return operation == OP_UNEQUAL ? logic_not(self->pool, holds) : holds;
}

bool translate_constant(Translator *self, const Expression *expression, int64_t *number) {
    const size_t first = self->next_track;
    Branches branches = branches_of(self, expression);
    const bool is_constant = branches.count == 1 && !linear_uses(&branches.at->value);
    if (is_constant) *number = branches.at->value.constant;
    VEC_FREE(&branches);
    self->next_track = first;
    return is_constant;
}

bool translate_is_natural(Translator *self, const Expression *expression) {
    return logic_is(
        logic_not(self->pool, translate_relation(self, (Linear){0}, IS_AT_MOST, expression)),
        false);
}
