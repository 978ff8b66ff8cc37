#include "pattern_search/pattern_search.h"

#include "automata/tuples.h"
#include "base/budget.h"
#include "base/tuning.h"
#include "pattern_search/guess.h"
#include "proof/equations/period_logic.h"
#include "proof/finder.h"

#include <math.h>

/* The size of each round's sample, and its budget. The sample gets that many steps, and so does
 * each attempt. */
static const struct {
    double cells;
    uint64_t steps;
} ROUNDS[] = {{0x1p9, 10000000},
              {0x1p12, 40000000},
              {0x1p15, 150000000},
              {0x1p17, 400000000},
              {0x1p20, 1000000000}};

/* How many continuations of each prefix a guess needs. A guess that cannot be checked against the
 * rules needs more. */
enum { EVIDENCE = 4, EVIDENCE_UNCHECKED = 24 };

const Automaton *pattern_automaton(FoundPattern *found, const Logic *statement, Error *error) {
    decider_renew(&found->decider, STATEMENT_BUDGET);
    const Automaton *automaton = decider_automaton(&found->decider, statement);
    if (!automaton) *error = found->decider.factory.error;
    return automaton;
}

static void forget(FoundPattern *found) {
    decider_free(&found->decider);
    *found = (FoundPattern){0};
}

/* The numeration to try at this rank. Bases that occur as factors in the rules come first. */
static const Numeration *numeration_at(const GameLogic *logic, size_t rank) {
    static const size_t usual[NUMERATION_COUNT] = {
        0, FIBONACCI_NUMERATION, PELL_NUMERATION, 1, 8, 3, 4, 5, 2, 6, 7, BRONZE_NUMERATION};
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < NUMERATION_COUNT; i++) {
            const Numeration *numeration = &NUMERATIONS[usual[i]];
            const unsigned base = numeration->digits;
            const bool is_in_rules = !numeration_has_gaps(numeration) && base != 4 && base != 8 &&
                                     base != 9 && words_contain(&logic->factors, base);
            if (is_in_rules == (pass == 0) && rank-- == 0) return numeration;
        }
    }
    return NULL;
}

/* Solves the sample of the present round. If the positions cannot be solved, the search goes on
 * with the sample that it has. */
static bool grow_sample(PatternSearch *search, Error *error) {
    const size_t coordinates = search->logic->coordinates;
    const uint64_t side =
        (uint64_t)(pow(ROUNDS[search->round].cells, 1 / (double)coordinates) + 0.001);
    const bool is_last = search->round + 1 == COUNT_OF(ROUNDS);
    uint64_t corner[MOST_SAMPLED_COORDINATES] = {0};
    bool grows = false;
    for (size_t i = 0; i < coordinates; i++) {
        corner[i] =
            search->corner && (is_last || search->corner[i] < side) ? search->corner[i] : side - 1;
        grows |= corner[i] >= search->sample.extents[i];
    }
    if (!grows || search->sample_has_ended) return true;
    const Budget budget =
        budget_open(search->corner && is_last ? UNLIMITED_STEPS : ROUNDS[search->round].steps);
    const bool filled = sample_fill(&search->sample, search->source, corner, error);
    budget_close(budget);
    if (filled || error->kind == ERROR_BUDGET) return filled || budget_lasts(error);
    search->sample_has_ended = true;
    return error->kind == ERROR_DECLINED || error->kind == ERROR_INPUT ||
           error->kind == ERROR_SIZE || error->kind == ERROR_MEMORY;
}

static void read_sample(const void *sample, uint64_t first, size_t count, Value *values) {
    for (size_t i = 0; i < count; i++) values[i] = ((const Sample *)sample)->cells.at[first + i];
}

static bool guess_period(PatternSearch *search, FoundPattern *guess, Error *error) {
    const Sample *sample = &search->sample;
    const Sequence terms = {read_sample,
                            sample,
                            sample->game->traits.smallest,
                            sample->cells.count,
                            game_scoring(sample->game),
                            !sample->of_values};
    if (search->logic->coordinates > 1 || search->logic->obstacle) return true;
    if (!periodicity_observe(&terms, &guess->period, error)) return false;
    if (guess->period.period)
        guess->description = describe_period(search->logic, &terms, guess->period);
    return true;
}

/* Whether the automaton agrees with the sample. Of a large sample, only evenly spaced cells are
 * tested. */
static bool fits_sample(const Sample *sample, const Automaton *automaton,
                        AutomatonFactory *factory) {
    enum { MOST_CELLS = 1 << 16 };
    const size_t coordinates = sample->coordinates;
    const size_t stride = sample->cells.count / MOST_CELLS | 1;
    for (size_t index = 0; index < sample->cells.count; index += stride) {
        const Value cell = sample->cells.at[index];
        Assignment tuple = {0};
        for (size_t i = coordinates, rest = index; i-- > 0; rest /= sample->extents[i])
            assign(&tuple, TRACK_POSITION + i, rest % sample->extents[i]);
        const bool belongs = sample->of_values ? value_is_number(cell) : cell == 0;
        if (belongs) assign(&tuple, TRACK_VALUE, cell);
        if (!factory_spend(factory, AUTOMATON_READ_STEPS) ||
            automaton_allows(automaton, &tuple) != belongs)
            return false;
    }
    return true;
}

/* Checks a guess against the equations. Returns whether the search has kept it, as proved or as
 * observed. */
static bool judge_guess(PatternSearch *search, FoundPattern *guess) {
    GameLogic *logic = search->logic;
    const Automaton *automaton = guess->description.relation->automaton;
    if (!logic->obstacle)
        guess->examination = equations_examine(logic, &guess->decider, guess->description);
    const EquationStatus status = guess->examination.status;
    if (status == EQUATIONS_PROVED) search->proved = *guess;
    if (status == EQUATIONS_BROKEN || guess->decider.factory.error.kind == ERROR_DECLINED)
        search->refuted_at[search->attempt] = search->sample.cells.count;
    if (status == EQUATIONS_PROVED || status == EQUATIONS_BROKEN || !automaton ||
        pattern_is_found(&search->observed))
        return status == EQUATIONS_PROVED;
    AutomatonFactory factory = {.numeration = automaton->numeration,
                                .steps_left = STATEMENT_BUDGET};
    if (!fits_sample(&search->sample, automaton, &factory)) return false;
    search->observed = *guess;
    return true;
}

/* Makes one guess and judges it. Attempt 0 is the period, and the others are the numerations. */
static bool attempt(PatternSearch *search, Error *error) {
    GameLogic *logic = search->logic;
    const Sample *sample = &search->sample;
    if (search->refuted_at[search->attempt] == sample->cells.count) return true;
    FoundPattern guess = {.description.of_values = sample->of_values};
    guess.decider.factory =
        (AutomatonFactory){.numeration = search->attempt ? numeration_at(logic, search->attempt - 1)
                                                         : numeration_of_base(2),
                           .steps_left = ROUNDS[search->round].steps};
    guess.learnt_from = search->looked_at = sample_span(sample);
    if (!search->attempt && !guess_period(search, &guess, error)) return false;
    Automaton *automaton = search->attempt
                               ? guess_automaton(&guess.decider.factory, sample,
                                                 logic->obstacle ? EVIDENCE_UNCHECKED : EVIDENCE)
                               : NULL;
    if (automaton) guess.description.relation = logic_automaton(&logic->pool, automaton);
    const bool kept = pattern_is_found(&guess) && judge_guess(search, &guess);
    if (!kept) decider_free(&guess.decider);
    return factory_lets_run_go_on(&guess.decider.factory, error);
}

bool pattern_search_run(PatternSearch *search, Error *error) {
    while (!search->is_over) {
        const size_t before = search->sample.cells.count;
        if (!budget_lasts(error) || (search->attempt == 0 && !grow_sample(search, error)))
            return false;
        if (search->sample.cells.count > before) forget(&search->observed);
        if (!attempt(search, error)) return false;
        if (++search->attempt > NUMERATION_COUNT) {
            search->attempt = 0;
            search->round++;
        }
        search->is_over = pattern_is_found(&search->proved) || search->round == COUNT_OF(ROUNDS);
    }
    sample_free(&search->sample);
    return true;
}

bool pattern_guess_unproved(GameLogic *logic, const Sample *sample, FoundPattern *found,
                            Error *error) {
    for (size_t rank = 0; rank < NUMERATION_COUNT && !pattern_is_found(found); rank++) {
        AutomatonFactory factory = {.numeration = numeration_at(logic, rank),
                                    .steps_left = ROUNDS[COUNT_OF(ROUNDS) - 1].steps};
        Automaton *automaton = guess_automaton(&factory, sample, EVIDENCE_UNCHECKED);
        if (automaton && fits_sample(sample, automaton, &factory)) {
            *found = (FoundPattern){
                .description = {logic_automaton(&logic->pool, automaton), sample->of_values, NULL},
                .decider.factory.numeration = factory.numeration,
                .learnt_from = sample_span(sample)};
        } else {
            automaton_free(automaton);
        }
        if (!factory_lets_run_go_on(&factory, error)) return false;
    }
    return true;
}

void pattern_search_free(PatternSearch *search) {
    sample_free(&search->sample);
    forget(&search->proved);
    forget(&search->observed);
}
