#include "pattern_search/parameter_theorems.h"

#include "base/watch.h"

/* A config's order of parameters can change as they are set, so their coordinates go by their
 * names. */
static Strings sorted_parameters(const Config *config) {
    Strings names = {0};
    for (const char *name = NULL; (name = parameter_at(config, names.count, &(int64_t){0}));)
        VEC_PUSH(&names, string_copy(name));
    strings_sort(&names);
    return names;
}

size_t read_theorem_parameters(const Game *game, uint64_t *values) {
    Strings names = sorted_parameters(game->config);
    size_t count = names.count <= MOST_THEOREM_PARAMETERS ? names.count : 0;
    for (size_t i = 0; i < count; i++) {
        int64_t value = 0;
        const char *name = parameter_at(game->config, i, &value);
        if (value < 1) count = 0;
        for (size_t place = 0; place < count; place++)
            if (string_equal(names.at[place], name)) values[place] = (uint64_t)value;
    }
    strings_free(&names);
    return count;
}

static bool lift(ParameterTheorems *theorems, const Game *game, SampleSource source) {
    static const uint64_t ones[MOST_THEOREM_PARAMETERS] = {1, 1, 1};
    Strings names = sorted_parameters(game->config);
    Game *lifted = theorems->lifted = game_lift(game, &names, &(Error){0});
    strings_free(&names);
    theorems->patterns = (Patterns){.game = lifted, .source = source};
    return lifted && domain_choose(&theorems->domain, lifted,
                                   (DomainRequest){.least_parameters = ones}, &(Error){0});
}

/* Fits TableSource. */
static bool fill_terms(void *context, Span *box, bool of_values, Words *terms, Error *error) {
    const Patterns *patterns = context;
    return patterns->source.solve(patterns->game, box, of_values, terms, error);
}

bool parameter_theorems_seek(ParameterTheorems *theorems, const Game *game, SampleSource source,
                             bool of_values, Error *error) {
    if (theorems->was_sought[of_values]) return true;
    theorems->was_sought[of_values] = true;
    if ((!theorems->lifted && !lift(theorems, game, source)) ||
        !domain_suits_equations(&theorems->domain, &theorems->patterns, of_values))
        return watch_goes_on(error);
    theorems->proofs[of_values] =
        (PatternProof){.domain = &theorems->domain, .patterns = &theorems->patterns};
    FormulaSearch search = {.proof = &theorems->proofs[of_values],
                            .of_values = of_values,
                            .source = {fill_terms, &theorems->patterns}};
    const bool going = formula_search_run(&search, error);
    if (search.is_proved) text_add(&theorems->formulas[of_values], search.formula.at);
    formula_search_free(&search);
    return going;
}

void parameter_theorems_free(ParameterTheorems *theorems) {
    for (size_t i = 0; i < COUNT_OF(theorems->proofs); i++) {
        pattern_proof_free(&theorems->proofs[i]);
        VEC_FREE(&theorems->formulas[i]);
    }
    patterns_free(&theorems->patterns);
    game_close(theorems->lifted);
}
