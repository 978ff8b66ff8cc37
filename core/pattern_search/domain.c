#include "pattern_search/domain.h"

#include "base/tuning.h"
#include "game/moves.h"
#include "pattern_search/claim.h"

#include <inttypes.h>
#include <math.h>

enum { TABLE_CELLS = 1 << 12, PARAMETER_VALUES = 32 };

static void choose_variables(Domain *domain, const Span *range, const uint64_t *least_parameters) {
    const gamesolve_traits *traits = &domain->game->traits;
    if (domain->is_starts) {
        domain->smallest[0] = game_first_number(domain->game);
        domain->names[domain->count++] = "n";
        return;
    }
    for (size_t i = 0; i < traits->coordinates; i++) {
        const size_t played = traits->coordinates - domain->parameters;
        if (i < played && range && range->is_range && !(range->ranges >> i & 1)) {
            domain->fixed[i] = range->low[i];
            continue;
        }
        domain->free |= UINT32_C(1) << i;
        domain->smallest[domain->count] =
            i < played ? traits->smallest : least_parameters[i - played];
        domain->names[domain->count++] = traits->variables[i];
    }
}

/* By default the table has about TABLE_CELLS positions. Start positions that are tuples reach as
 * far as a table of tuples would. */
static void choose_box(Domain *domain, DomainRequest request) {
    const size_t dimensions =
        domain->is_starts ? max_u64(domain->game->traits.coordinates, 1) : domain->count;
    const uint64_t side = (uint64_t)(pow(TABLE_CELLS, 1 / (double)dimensions) + 0.001);
    Span *box = &domain->box;
    *box = (Span){.dimensions = domain->count, .is_range = true};
    for (size_t i = 0, typed = 0; i < domain->count; i++, typed++) {
        while (!domain->is_starts && !(domain->free >> typed & 1)) typed++;
        if (i + domain->parameters >= domain->count) {
            box->high[i] =
                (box->low[i] = domain->smallest[i]) + min_u64(side, PARAMETER_VALUES) - 1;
            continue;
        }
        box->low[i] = request.range ? request.range->low[typed] : domain->smallest[i];
        box->high[i] = request.range
                           ? request.range->high[typed]
                           : max_u64(request.limit ? *request.limit : side - 1, box->low[i]);
    }
}

bool domain_choose(Domain *domain, Game *game, DomainRequest request, Error *error) {
    const Span *range = request.range;
    const size_t coordinates = game->traits.coordinates;
    const bool has_tuples = request.wants_tuples || (range && range->dimensions > 1);
    *domain = (Domain){.game = game,
                       .is_starts = game->traits.has_start && !has_tuples,
                       .parameters = game->parameters,
                       .box_is_stated = range || request.limit};
    const size_t numbers = domain->is_starts ? 1 : coordinates - game->parameters;
    if (!numbers)
        return FAIL_INPUT(error, "a pattern is about heaps or tuples, and this game has neither");
    if (range && (range->dimensions != numbers || range->open))
        return FAIL_INPUT(error,
                          "the range of 'pattern' needs an end, and %zu number%s in each position",
                          numbers, numbers == 1 ? "" : "s");
    if (range && !range->is_range)
        return FAIL_INPUT(error, "'pattern' needs a range such as 0..100, or --limit; a coordinate "
                                 "that is one number is fixed");
    choose_variables(domain, range, request.least_parameters);
    choose_box(domain, request);
    return true;
}

Span domain_typed_span(const Domain *domain, const Span *variables) {
    if (domain->is_starts) return *variables;
    Span typed = {.dimensions = domain->game->traits.coordinates, .is_range = true};
    for (size_t i = 0, variable = 0; i < typed.dimensions; i++) {
        const bool is_free = domain->free >> i & 1;
        typed.low[i] = is_free ? variables->low[variable] : domain->fixed[i];
        typed.high[i] = is_free ? variables->high[variable] : domain->fixed[i];
        variable += is_free;
    }
    return typed;
}

void domain_add_names(const Domain *domain, Scope *scope) {
    const gamesolve_traits *traits = &domain->game->traits;
    for (size_t i = 0; !domain->is_starts && i < traits->coordinates; i++)
        if (!(domain->free >> i & 1))
            scope_add_constant(scope, traits->variables[i], (int64_t)domain->fixed[i]);
    for (size_t i = 0; i < domain->count; i++) scope_add_variable(scope, domain->names[i], i);
}

const Logic *domain_logic(const Domain *domain, GameLogic *logic) {
    LogicPool *pool = &logic->pool;
    const Logic *holds = logic_constant(pool, true);
    for (size_t i = 0; i < domain->count; i++)
        holds = logic_and(pool, holds,
                          logic_at_least(pool, linear_variable(TRACK_POSITION + i),
                                         linear_constant((int64_t)domain->smallest[i])));
    if (!domain->condition) return holds;
    Translator translator = game_logic_translator(logic, TRACK_OTHER);
    holds = logic_and(pool, holds, translate_truth(&translator, domain->condition->tree));
    translator_free(&translator);
    return translator.obstacle ? NULL : holds;
}

void domain_write_restriction(const Domain *domain, Text *text) {
    for (size_t i = domain->count - domain->parameters; i < domain->count; i++)
        text_format(text, "%s >= %" PRIu64 "%s", domain->names[i], domain->smallest[i],
                    i + 1 < domain->count || domain->condition ? " and " : "");
    if (!domain->condition) return;
    const bool needs_parentheses =
        domain->parameters && domain->condition->tree->operation == OP_OR;
    text_format(text, needs_parentheses ? "(%s)" : "%s", domain->condition->source);
}

/* Returns the statement that the position is the start position of the number on TRACK_OPTION, or
 * NULL if logic cannot state that. */
static const Logic *start_logic(GameLogic *logic) {
    const Rule *start = logic->game->rules ? &logic->game->rules->start : NULL;
    if (!start || start->times.count != 1 || start->repeats) return NULL;
    Translator translator = {.pool = &logic->pool, .next_track = TRACK_OTHER};
    translator.variables[0] = linear_variable(TRACK_OPTION);
    const Logic *holds = logic_constant(&logic->pool, true);
    for (size_t i = 0; i < logic->coordinates; i++)
        holds = logic_and(&logic->pool, holds,
                          translate_relation(&translator, linear_variable(TRACK_POSITION + i),
                                             IS_EQUAL_TO, start->numbers.at[i].tree));
    translator_free(&translator);
    return translator.obstacle ? NULL : holds;
}

/* Returns the statement that the position has the fixed coordinates, and that its other coordinates
 * equal the tracks from TRACK_OPTION on. */
static const Logic *fixing_logic(const Domain *domain, GameLogic *logic) {
    const Logic *holds = logic_constant(&logic->pool, true);
    for (size_t i = 0, variable = 0; i < logic->coordinates; i++) {
        const Linear value = domain->free >> i & 1 ? linear_variable(TRACK_OPTION + variable++)
                                                   : linear_constant((int64_t)domain->fixed[i]);
        holds = logic_and(&logic->pool, holds,
                          logic_equal(&logic->pool, linear_variable(TRACK_POSITION + i), value));
    }
    return holds;
}

/* Turns a statement about a position into one about the variables that `naming` ties to that
 * position. */
static const Logic *said_of_variables(const Domain *domain, GameLogic *logic, const Logic *naming,
                                      const Logic *statement) {
    LogicPool *pool = &logic->pool;
    const Logic *holds = logic_exists(pool, tracks_from(TRACK_POSITION, logic->coordinates),
                                      logic_and(pool, naming, statement));
    return logic_swap(pool, holds, TRACK_OPTION, TRACK_POSITION, domain->count);
}

/* Whether it is shown that each number of the domain stands for a position. One whose start has a
 * negative number stands for none, and a pattern could not say so. */
static bool starts_exist(const Domain *domain, GameLogic *logic) {
    const Logic *lacking = logic->game->rules ? domain_logic(domain, logic) : NULL;
    if (!lacking) return false;
    Translator translator = game_logic_translator(logic, TRACK_VALUE);
    const Logic *exists = logic_constant(&logic->pool, true);
    VEC_EACH (number, &logic->game->rules->start.numbers)
        exists = logic_and(&logic->pool, exists,
                           translate_relation(&translator, (Linear){0}, IS_AT_MOST, number->tree));
    Decider decider = {
        .factory = {.numeration = numeration_of_base(2), .steps_left = STATEMENT_BUDGET}};
    const bool all_exist = !translator.obstacle &&
                           decider_refutes(&decider, logic_but_not(&logic->pool, lacking, exists));
    decider_free(&decider);
    translator_free(&translator);
    return all_exist;
}

/* The values of start positions that are sums, from the values of their parts. */
static Description describe_start_sums(GameLogic *logic, Description whole,
                                       const Numeration *numeration) {
    const Rule *start = &logic->game->rules->start;
    const size_t parts = start->times.count;
    if (!whole.of_values || game_scoring(logic->game) != SCORE_NORMAL || start->repeats ||
        parts > MOST_LOGIC_PARTS || TRACK_OPTION + start->numbers.count > TRACK_VALUE)
        return (Description){0};
    Translator translator = game_logic_translator(logic, TRACK_VALUE);
    const Logic *is_start = logic_constant(&logic->pool, true);
    for (size_t i = 0; i < start->numbers.count; i++)
        is_start = logic_and(&logic->pool, is_start,
                             translate_relation(&translator, linear_variable(TRACK_OPTION + i),
                                                IS_EQUAL_TO, start->numbers.at[i].tree));
    translator_free(&translator);
    /* Outside base 2, only small values can be added. */
    if (translator.obstacle || numeration != numeration_of_base(2)) return (Description){0};
    return (Description){
        equations_add_values(logic, numeration, whole.relation, is_start, parts, false), true,
        NULL};
}

Description domain_restrict(const Domain *domain, GameLogic *logic, Description whole,
                            const Numeration *numeration) {
    if (domain_is_whole(domain)) return whole;
    if (domain->is_starts && !starts_exist(domain, logic)) return (Description){0};
    if (domain_has_sums(domain)) return describe_start_sums(logic, whole, numeration);
    const Logic *naming = domain->is_starts ? start_logic(logic) : fixing_logic(domain, logic);
    if (!naming) return (Description){0};
    return (Description){said_of_variables(domain, logic, naming, whole.relation), whole.of_values,
                         said_of_variables(domain, logic, naming, logic->is_over)};
}
