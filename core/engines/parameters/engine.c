/* Heaps of a game with large parameters, from a formula that is proved for all their values.
 *
 * With takes of up to a billion, neither a table nor an automaton for the game itself is in reach.
 * But the formula can be learnt from small values of the parameters, and its automaton reads the
 * parameters beside the heap. */
#include "engines/engine.h"

#include "base/tuning.h"
#include "engines/runs.h"
#include "engines/win_finder.h"
#include "pattern_search/parameter_theorems.h"
#include "pattern_search/wins.h"

typedef struct {
    EngineHost *host;
    ParameterTheorems own;       /* used unless the solver's options have shared ones */
    ParameterTheorems *theorems; /* NULL unless the game and the demand suit the engine */
    uint64_t tuple[1 + MOST_THEOREM_PARAMETERS]; /* a heap, and then the parameters */
    size_t length;
    PatternReader reader;           /* of the theorem that serves the present question */
    const Logic *moves_to_value[2]; /* for each theorem; see winning_moves */
    bool has_answered[2];
} ParameterEngine;

static void *create(EngineHost *host) {
    ParameterEngine *self = NEW(ParameterEngine);
    self->host = host;
    return self;
}

/* A shape shows that all moves lower the heap, so that the largest option has the least take. */
static bool suits_game(const EngineHost *host) {
    const Game *game = host->game;
    return host_uses_patterns(host) && game->traits.coordinates == 1 && game_can_lift(game) &&
           shape_is_known(&game->shape) && !host->facts.may_split && !host->heap_values.file;
}

static bool suits(const EngineHost *host, const Query *query) {
    if (!suits_game(host)) return false;
    if (query->ask == ASK_RUNS) return true;
    if (query->ask != ASK_WINS) return game_is_heap(host->game, position_first(query->position));
    return query->wins->judge == JUDGE_BY_VALUE ? host->facts.scoring == SCORE_NORMAL
                                                : query->wins->judge == JUDGE_BY_OUTCOME &&
                                                      position_is_single(query->wins->position);
}

/* Whether the theorem of the values serves the question, which it does wherever it is proved. */
static bool uses_values(const ParameterEngine *self, const Query *query) {
    return !query->outcome_only || (query->ask == ASK_RUNS && self->host->demand.values) ||
           self->theorems->formulas[true].count;
}

static Estimate estimate(void *state, const Query *query) {
    const ParameterEngine *self = state;
    return self->theorems && self->theorems->formulas[uses_values(self, query)].count ? AT_ONCE
                                                                                      : NO_PROSPECT;
}

/* The moves to a lost heap, or for a theorem of values, to a heap with the value on TRACK_VALUE. */
static const Logic *winning_moves(const PatternReader *reader) {
    GameLogic *logic = reader->logic;
    return logic_and(&logic->pool, logic->moves[1],
                     said_of_part(logic, reader->found->description.relation, 0));
}

static bool find_wins(ParameterEngine *self, WinFinder *finder, Error *error) {
    const PatternReader *reader = &self->reader;
    self->tuple[0] = finder->from.words[0];
    const Logic **moves = &self->moves_to_value[reader->found->description.of_values];
    if (!*moves) *moves = winning_moves(reader);
    const Automaton *wins = pattern_automaton(reader->found, *moves, error);
    if (!wins || !logic_is(reader->logic->moves[0], false))
        return FAIL(error, ERROR_DECLINED, "no automaton has all the winning moves");
    Assignment given = assignment_in(reader->logic, (Component){self->tuple, self->length});
    assign(&given, TRACK_VALUE, finder->judge == JUDGE_BY_VALUE ? finder->rest : 0);
    Positions options = {0};
    Assignment win = given;
    bool is_found = finder->search.all ? automaton_next(wins, &win, TRACK_OPTION, 0)
                                       : automaton_last(wins, &win, TRACK_OPTION);
    while (is_found && positions_count(&options) <= MOST_LISTED_WINS) {
        const uint64_t heap = (uint64_t)win.of[TRACK_OPTION];
        positions_add_parts(&options, &(Component){&heap, 1}, 1);
        win = given;
        is_found = finder->search.all && automaton_next(wins, &win, TRACK_OPTION, heap + 1);
    }
    win_finder_start_over(finder);
    const bool is_listed =
        is_found ? refuse_too_many_wins(error) : win_finder_try_all(finder, &options, error);
    positions_free(&options);
    return is_listed;
}

static bool read_heap(ParameterEngine *self, uint64_t heap, Value *value, Error *error) {
    self->tuple[0] = heap;
    return pattern_value(&self->reader, (Component){self->tuple, self->length}, value, error);
}

/* Fits RunReader. */
static bool read_run(void *state, Component first, size_t *count, Value *values, Error *error) {
    *count = min_u64(*count, LONGEST_RUN);
    for (size_t i = 0; i < *count; i++)
        if (!read_heap(state, first.words[0] + i, &values[i], error)) return false;
    return true;
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    ParameterEngine *self = state;
    const bool of_values = uses_values(self, query);
    const PatternProof *proof = &self->theorems->proofs[of_values];
    self->reader = (PatternReader){.logic = pattern_proof_logic(proof), .found = proof->pattern};
    self->has_answered[of_values] = true;
    return reply_for(query->ask == ASK_WINS ? find_wins(self, query->wins, error)
                     : query->ask == ASK_RUNS
                         ? range_visit_runs(query->range, read_run, self, error)
                         : read_heap(self, query->position.words[1], &answer->value, error),
                     error);
}

/* The search for a formula cannot be taken up again, so it runs here and not in turns. Values are
 * sought only under normal play, where a move to a finished heap needs no care. */
static bool prepare(void *state, bool *serves_all, Error *error) {
    ParameterEngine *self = state;
    EngineHost *host = self->host;
    const Demand *demand = &host->demand;
    self->theorems = NULL;
    self->length = 1 + read_theorem_parameters(host->game, self->tuple + 1);
    uint64_t largest = 0;
    for (size_t i = 1; i < self->length; i++) largest = max_u64(largest, self->tuple[i]);
    if (!suits_game(host) || demand->open ||
        demand->count * PATTERN_READ_STEPS > (double)demand->corner[0] || demand->remoteness ||
        largest < LARGE_PARAMETER || demand->corner[0] < LARGE_HEAP_WITH_PARAMETERS)
        return true;
    ParameterTheorems *theorems = self->theorems =
        host->options.theorems ? host->options.theorems : &self->own;
    const bool needs_values = demand->values || demand->has_sums;
    if (needs_values && host->facts.scoring == SCORE_NORMAL &&
        !parameter_theorems_seek(theorems, host->game, host->patterns.source, true, error))
        return false;
    if (!theorems->formulas[true].count &&
        !parameter_theorems_seek(theorems, host->game, host->patterns.source, false, error))
        return false;
    *serves_all =
        theorems->formulas[true].count || (!needs_values && theorems->formulas[false].count);
    return true;
}

static void explain(const void *state, Text *text) {
    const ParameterEngine *self = state;
    for (size_t i = 0; self->theorems && i < COUNT_OF(self->has_answered); i++)
        if (self->has_answered[i])
            text_format(text, "%s: %s, which is proved for all parameters from 1 on\n",
                        i ? "values" : "outcomes", self->theorems->formulas[i].at);
}

static void free_state(void *state) {
    ParameterEngine *self = state;
    parameter_theorems_free(&self->own);
    memory_free(self);
}

const Engine parameter_engine = {
    .name = "parameters",
    .asks = ASKS(ASK_PART_VALUE) | ASKS(ASK_WINS) | ASKS(ASK_RUNS),
    .create = create,
    .suits = suits,
    .estimate = estimate,
    .answer = answer_query,
    .prepare = prepare,
    .explain = explain,
    .free = free_state,
};
