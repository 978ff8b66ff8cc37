#include "analysis/pattern/short_formulas.h"

enum {
    MOST_COORDINATES = 4,
    LARGEST_MODULUS = 16,
    LARGEST_DIVISOR = 8,
    LARGEST_PAIRED_MODULUS = 6
};

typedef struct {
    const char *const *names;
    size_t count;
    Strings sums;    /* sums of the variables, in parentheses where an operator needs them */
    Strings numbers; /* expressions for a value */
    Strings tests;   /* conditions for winning, other than that one of `numbers` is not 0 */
} FormulaList;

/* Adds each sum of variables with the factors 1, 0, -1 or 2 whose first term has the factor 1.
 * `code` has two bits for each variable's factor. */
static void add_sums(FormulaList *list) {
    static const char *const signs[] = {" + ", NULL, " - ", " + 2*"};
    for (size_t code = 0; code < (size_t)1 << 2 * list->count; code++) {
        Text sum = {0};
        size_t terms = 0;
        for (size_t i = 0; i < list->count; i++) {
            const size_t sign = code >> 2 * i & 3;
            if (!signs[sign]) continue;
            if (!terms && sign) terms = list->count + 1;
            text_format(&sum, "%s%s", terms++ ? signs[sign] : "", list->names[i]);
        }
        if (terms && terms <= list->count)
            VEC_PUSH(&list->sums, string_format(terms > 1 ? "(%s)" : "%s", sum.at));
        VEC_FREE(&sum);
    }
}

static void add_functions(FormulaList *list) {
    const char *const *names = list->names;
    Text all = {0};
    for (size_t i = 0; i < list->count; i++) text_format(&all, "%s%s", i ? ", " : "", names[i]);
    for (const char *const *function = (const char *const[]){"xor", "min", "max", NULL}; *function;
         function++)
        VEC_PUSH(&list->numbers, string_format("%s(%s)", *function, all.at));
    VEC_FREE(&all);
    if (list->count != 2) return;
    VEC_PUSH(&list->numbers, string_format("abs(%s - %s)", names[0], names[1]));
    for (int a = 2; a <= LARGEST_PAIRED_MODULUS; a++) {
        for (int b = 2; b <= LARGEST_PAIRED_MODULUS; b++) {
            VEC_PUSH(&list->numbers,
                     string_format("xor(%s %% %d, %s %% %d)", names[0], a, names[1], b));
            VEC_PUSH(&list->tests,
                     string_format("%s %% %d != 0 or %s %% %d != 0", names[0], a, names[1], b));
        }
    }
}

static void add_arithmetic(FormulaList *list, const char *sum) {
    VEC_PUSH(&list->numbers, string_copy(sum));
    for (int modulus = 2; modulus <= LARGEST_MODULUS; modulus++) {
        VEC_PUSH(&list->numbers, string_format("%s %% %d", sum, modulus));
        for (int shift = 1; shift < modulus; shift++) {
            VEC_PUSH(&list->tests, string_format("%s %% %d != %d", sum, modulus, shift));
            if (list->count == 1)
                VEC_PUSH(&list->numbers, string_format("(%s + %d) %% %d", sum, shift, modulus));
        }
    }
    for (int divisor = 2; divisor <= LARGEST_DIVISOR; divisor++) {
        VEC_PUSH(&list->numbers, string_format("%s / %d", sum, divisor));
        for (int other = 2; other <= LARGEST_DIVISOR; other++)
            VEC_PUSH(&list->numbers, string_format("%s / %d %% %d", sum, divisor, other));
        for (int shift = 1; list->count == 1 && shift < divisor; shift++)
            VEC_PUSH(&list->numbers, string_format("(%s + %d) / %d", sum, shift, divisor));
    }
}

static void add_sparse_sets(FormulaList *list) {
    static const char *const sets[] = {"powers(2)", "powers(3)", "fibonacci"};
    static const char *const shifts[] = {"", " + 1", " + 2", " - 1"};
    for (size_t set = 0; set < COUNT_OF(sets); set++) {
        for (size_t shift = 0; shift < COUNT_OF(shifts); shift++) {
            char *test = string_format("%s%s not in %s", list->names[0], shifts[shift], sets[set]);
            VEC_PUSH(&list->tests, test);
            VEC_PUSH(&list->tests, string_format("%s > 0 and %s", list->names[0], test));
        }
    }
}

void list_short_formulas(const Domain *domain, bool of_values, Strings *claims) {
    FormulaList list = {.names = domain->names, .count = domain->count};
    if (list.count > MOST_COORDINATES) return;
    add_sums(&list);
    if (list.count > 1) add_functions(&list);
    VEC_EACH (sum, &list.sums) add_arithmetic(&list, *sum);
    if (list.count == 1) add_sparse_sets(&list);
    if (!of_values && list.count == 2)
        VEC_PUSH(claims, string_format("wins == (%s != %s)", list.names[0], list.names[1]));
    VEC_EACH (number, &list.numbers)
        VEC_PUSH(claims, string_format(of_values ? "grundy == %s" : "wins == (%s != 0)", *number));
    for (size_t i = 0; !of_values && i < list.tests.count; i++)
        VEC_PUSH(claims, string_format("wins == (%s)", list.tests.at[i]));
    strings_free(&list.sums);
    strings_free(&list.numbers);
    strings_free(&list.tests);
}
