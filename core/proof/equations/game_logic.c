#include "proof/equations/game_logic.h"

#include "proof/equations/rule_logic.h"

static void drop_groups(GameLogic *logic) {
    VEC_EACH (group, &logic->groups) VEC_FREE(&group->choices);
    VEC_FREE(&logic->groups);
}

/* Translates the game's rules. If it has none, or they are not linear, its shape may still state
 * the same moves in linear terms. */
static void add_moves(GameLogic *logic) {
    const Game *game = logic->game;
    if (game->rules) game_logic_add_rules(logic, &game->rules->book);
    if (game->rules && !logic->obstacle) return;
    Strings lines = {0};
    if (shape_state_moves(&game->shape, &lines)) {
        VEC_PUSH(&lines, NULL);
        gamesolve_traits traits = {.coordinates = 1,
                                   .variables = (const char *const[]){"n", NULL},
                                   .shape = game->shape.kind->declared,
                                   .moves = (const char *const *)lines.at};
        StatedRules *rules = stated_rules_read(game->config, &traits, NULL, &(Error){0});
        drop_groups(logic);
        memory_free(logic->obstacle);
        logic->obstacle = rules ? NULL : string_copy("the moves are too many");
        if (rules) game_logic_add_rules(logic, &rules->book);
        stated_rules_free(rules);
    } else if (!logic->obstacle) {
        logic->obstacle = string_copy("the moves are not stated as linear formulas");
    }
    strings_free(&lines);
}

static const Logic *terminal_logic(GameLogic *logic) {
    const Game *game = logic->game;
    const Terminal *terminal = &game->terminal;
    if (!terminal->source) return logic_constant(&logic->pool, false);
    Translator translator = game_logic_translator(logic, TRACK_VALUE);
    const gamesolve_number *numbers = game->plugin.number ? game->plugin.numbers : NULL;
    for (size_t slot = 0; numbers && numbers[slot].name; slot++) {
        translator.variables[slot] =
            linear_add(linear_variable(TRACK_POSITION), 0, (Linear){0}, numbers[slot].offset);
        if (terminal->uses >> slot & 1 && (!numbers[slot].follows_heap || logic->coordinates > 1))
            translator_give_up(&translator, "a number of the plugin's own");
    }
    const Logic *holds = translate_truth(&translator, terminal->tree);
    if (translator.obstacle)
        logic->obstacle = string_format("'%.200s' has %s", terminal->source, translator.obstacle);
    words_append(&logic->factors, translator.factors.at, translator.factors.count);
    translator_free(&translator);
    return holds;
}

/* Restates moves that leave several heaps so that the heaps are in ascending order. */
static const Logic *sort_heaps(LogicPool *pool, const Logic *moves, size_t parts) {
    /* Each comparator of this sorting network for three heaps exchanges a track with the next. The
     * first alone sorts two. */
    static const size_t firsts[] = {TRACK_OPTION, TRACK_OPTION + 1, TRACK_OPTION};
    for (size_t i = 0; i < 2 * parts - 3 && i < COUNT_OF(firsts); i++) {
        const Logic *either =
            logic_or(pool, moves, logic_swap(pool, moves, firsts[i], firsts[i] + 1, 1));
        moves = logic_and(
            pool, either,
            logic_at_least(pool, linear_variable(firsts[i] + 1), linear_variable(firsts[i])));
    }
    return moves;
}

/* Fills in `moves`, `most_parts` and `leaves` from the groups. */
static void join_groups(GameLogic *logic) {
    LogicPool *pool = &logic->pool;
    for (size_t parts = 0; parts <= MOST_LOGIC_PARTS; parts++) {
        const Logic *moves = logic_constant(pool, false);
        VEC_EACH (group, &logic->groups)
            if (group->parts == parts)
                moves = logic_or(pool, moves,
                                 logic_exists(pool, ~tracks_from(0, TRACK_VALUE), group->moves));
        logic->moves[parts] = moves;
        if (logic_is(moves, false)) continue;
        logic->most_parts = parts;
        if (logic->coordinates == 1 && parts > 1) moves = sort_heaps(pool, moves, parts);
        logic->moves[parts] = moves = logic_and(pool, moves, logic->is_playable);
        for (size_t part = 0; part < parts; part++) {
            const uint32_t others =
                tracks_of_parts(logic, 0, parts) & ~tracks_of_parts(logic, part, 1);
            logic->leaves =
                logic_or(pool, logic->leaves,
                         logic_swap(pool, logic_exists(pool, others, moves), TRACK_OPTION,
                                    TRACK_OPTION + part * logic->coordinates, logic->coordinates));
        }
    }
}

static const Logic *without_loops(LogicPool *pool, const Logic *moves) {
    return logic_exists(pool, ~tracks_from(0, TRACK_VALUE), moves);
}

static void sort_into_classes(GameLogic *logic) {
    LogicPool *pool = &logic->pool;
    VEC_EACH (group, &logic->groups) {
        size_t i = 0;
        if (group->parts != 1) continue;
        while (i < logic->classes.count && logic->classes.at[i].changed != group->changed) i++;
        if (i == logic->classes.count)
            VEC_PUSH(&logic->classes, (MoveClass){group->changed, logic_constant(pool, false)});
        MoveClass *class = &logic->classes.at[i];
        class->changes = logic_or(pool, class->changes, without_loops(pool, group->changes));
    }
    VEC_EACH (class, &logic->classes)
        class->changes = logic_and(pool, class->changes, logic->is_playable);
}

/* The statement about a position, for an option that differs only in some coordinates. */
static const Logic *said_of_changed(GameLogic *logic, const Logic *statement, uint32_t changed) {
    for (; changed; changed &= changed - 1) {
        const size_t i = (size_t)__builtin_ctz(changed);
        statement = logic_swap(&logic->pool, statement, TRACK_POSITION + i, TRACK_OPTION + i, 1);
    }
    return statement;
}

const Logic *game_logic_reaches(GameLogic *logic, const Logic *statement) {
    LogicPool *pool = &logic->pool;
    if (logic->most_parts > 1)
        return logic_exists(pool, tracks_of_parts(logic, 0, 1),
                            logic_and(pool, logic->leaves, said_of_part(logic, statement, 0)));
    const Logic *any = logic_constant(pool, false);
    VEC_EACH (class, &logic->classes) {
        const Logic *own =
            logic_and(pool, class->changes, said_of_changed(logic, statement, class->changed));
        any = logic_or(pool, any, logic_exists(pool, class->changed << TRACK_OPTION, own));
    }
    return any;
}

const Logic *game_logic_reaches_by(GameLogic *logic, uint32_t changed, const Logic *result,
                                   const Logic *statement) {
    LogicPool *pool = &logic->pool;
    const Logic *any = logic_constant(pool, false);
    VEC_EACH (class, &logic->classes) {
        const Logic *own = result;
        for (size_t i = 0; i < logic->game->traits.coordinates; i++)
            if ((class->changed ^ changed) >> i & 1)
                own = logic_and(pool, own,
                                logic_equal(pool, linear_variable(TRACK_POSITION + i),
                                            linear_variable(TRACK_OPTION + i)));
        own = logic_and(pool, logic_and(pool, own, class->changes),
                        said_of_changed(logic, statement, class->changed));
        any = logic_or(pool, any,
                       logic_exists(pool, (class->changed | changed) << TRACK_OPTION, own));
    }
    return any;
}

/* Makes the remainder a further coordinate of the moves that have been read. */
static void add_remainder(GameLogic *logic, Remainder remainder) {
    LogicPool *pool = &logic->pool;
    const size_t index = logic->coordinates++;
    const Logic *follows = remainder_follows(pool, &remainder, index, TRACK_OPTION);
    const Logic *is_far = logic_not(pool, remainder_is_in_reach(pool, &remainder, TRACK_OPTION));
    logic->remainder = remainder;
    logic->escapes = logic_at_least(pool, (Linear){0}, remainder.modulus);
    VEC_EACH (group, &logic->groups) {
        if (group->parts > 1 && !logic->obstacle) logic->obstacle = string_copy("a move splits");
        if (group->parts != 1) continue;
        logic->escapes = logic_or(pool, logic->escapes,
                                  logic_and(pool, without_loops(pool, group->moves), is_far));
        group->moves = logic_and(pool, group->moves, follows);
        if (!(group->changed >> remainder.dividend & 1)) continue;
        group->changes = logic_and(pool, group->changes, follows);
        group->changed |= UINT32_C(1) << index;
    }
}

void game_logic_restrict(GameLogic *logic, const Logic *region) {
    LogicPool *pool = &logic->pool;
    const Logic *leaves_region = game_logic_reaches(logic, logic_not(pool, region));
    logic->region = region;
    if (logic->remainder.is_used) {
        logic->region = logic_and(
            pool, region, remainder_is_possible(pool, &logic->remainder, logic->coordinates - 1));
        logic->escapes = logic_or(pool, logic_and(pool, region, logic->escapes),
                                  logic_and(pool, logic->region, leaves_region));
    } else {
        logic->escapes = logic_and(pool, region, leaves_region);
    }
}

static void state_positions(GameLogic *logic, const Logic *is_terminal) {
    LogicPool *pool = &logic->pool;
    const Scoring scoring = game_scoring(logic->game);
    logic->is_playable = logic_but_not(pool, logic->is_position, is_terminal);
    logic->leaves = logic_constant(pool, false);
    join_groups(logic);
    sort_into_classes(logic);
    const Logic *has_move =
        logic_or(pool, logic->moves[0], game_logic_reaches(logic, logic->is_position));
    logic->is_over = logic_but_not(pool, logic->is_position, has_move);
    logic->has_number = scoring == SCORE_NORMAL ? logic->is_position : has_move;
    if (scoring == SCORE_FINISH_WINS)
        logic->has_number = logic_but_not(
            pool, has_move,
            logic_or(pool, logic->moves[0], game_logic_reaches(logic, logic->is_over)));
}

GameLogic *game_logic_with_remainder(const Game *game, Remainder remainder) {
    GameLogic *logic = NEW(GameLogic);
    *logic = (GameLogic){.game = game, .coordinates = game->traits.coordinates};
    if (logic->coordinates == 0 ||
        logic->coordinates + remainder.is_used > MOST_LOGIC_COORDINATES) {
        logic->obstacle = string_format("automata need heaps, or tuples of at most %d numbers",
                                        MOST_LOGIC_COORDINATES);
        return logic;
    }
    LogicPool *pool = &logic->pool;
    logic->is_position = logic_constant(pool, true);
    for (size_t i = 0; i < logic->coordinates; i++)
        logic->is_position =
            logic_and(pool, logic->is_position,
                      logic_at_least(pool, linear_variable(TRACK_POSITION + i),
                                     linear_constant((int64_t)game->traits.smallest)));
    add_moves(logic);
    const Logic *is_terminal = logic->obstacle ? NULL : terminal_logic(logic);
    words_make_set(&logic->factors);
    if (!logic->obstacle && remainder.is_used) add_remainder(logic, remainder);
    if (!logic->obstacle) state_positions(logic, is_terminal);
    if (!logic->obstacle && logic->most_parts > 1 && !game_values_add(game))
        logic->obstacle = string_copy("a move splits, and misère values do not add");
    return logic;
}

GameLogic *game_logic_new(const Game *game) {
    return game_logic_with_remainder(game, (Remainder){0});
}

void game_logic_free(GameLogic *logic) {
    if (!logic) return;
    drop_groups(logic);
    VEC_FREE(&logic->classes);
    logic_pool_free(&logic->pool);
    VEC_FREE(&logic->factors);
    memory_free(logic->obstacle);
    memory_free(logic);
}
