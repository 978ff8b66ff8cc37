#include "game/move_list.h"

#include "base/intern.h"
#include "game/moves.h"
#include "game/print.h"

void moves_add(Moves *moves, size_t part, Position option) {
    VEC_PUSH(&moves->parts, part);
    positions_add(&moves->options, option);
}

void moves_clear(Moves *moves) {
    moves->parts.count = 0;
    positions_keep(&moves->options, 0);
}

void moves_free(Moves *moves) {
    VEC_FREE(&moves->parts);
    positions_free(&moves->options);
}

bool position_is_cut_short(Game *game, Position position, bool *over, Error *error) {
    *over = false;
    POSITION_EACH (part, position)
        if (game->ends == ENDS_GAME && !*over && !game_is_finished(game, part, over, error))
            return false;
    return true;
}

bool moves_list_all(Game *game, Position position, Moves *moves, Error *error) {
    moves_clear(moves);
    bool over = false;
    if (!position_is_cut_short(game, position, &over, error)) return false;
    size_t index = 0;
    POSITION_EACH (part, position) {
        bool terminal = over;
        if ((!over && !game_is_terminal(game, part, &terminal, error)) ||
            (!terminal && !game_options(game, part, &moves->options, error)))
            return false;
        while (moves->parts.count < positions_count(&moves->options))
            VEC_PUSH(&moves->parts, index);
        index++;
    }
    return true;
}

/* An option that is nothing is left out, unless a finished part ends the game. */
void position_replace_part(const Game *game, Position position, size_t index, Position option,
                           Words *result) {
    result->count = 0;
    POSITION_EACH (part, position) {
        if (index-- != 0) {
            if (part.length) position_append(result, part);
        } else if (option.size > 1 || game->ends == ENDS_GAME) {
            words_append(result, option.words, option.size);
        }
    }
    if (!result->count) VEC_PUSH(result, 0);
}

void moves_result(const Moves *moves, size_t index, const Game *game, Position position,
                  Words *result) {
    position_replace_part(game, position, moves->parts.at[index],
                          positions_at(&moves->options, index), result);
    position_sort(result);
}

/* Replaces `change` by what a move does to its sum: the part that goes, and then the parts that
 * come, ascending. A part that the move leaves as it was does neither. */
static void describe_change(const Game *game, Component from, Position option, Words *change) {
    Words added = {0};
    bool stays = false;
    POSITION_EACH (part, option) {
        if (!stays && component_compare(part, from) == 0) {
            stays = true;
        } else if (part.length || game->ends == ENDS_GAME) {
            position_append(&added, part);
        }
    }
    if (added.count) position_sort(&added);
    change->count = 0;
    position_append(change, stays ? (Component){0} : from);
    words_append(change, added.at, added.count);
    VEC_FREE(&added);
}

/* The moves are compared by their changes. The resulting positions are never built, since each is
 * as long as the whole sum. */
size_t moves_number_results(const Moves *moves, const Game *game, Position position,
                            Words *results) {
    Intern changes = {0};
    Words change = {0};
    VEC(Component) parts = {0};
    POSITION_EACH (part, position) VEC_PUSH(&parts, part);
    results->count = 0;
    for (size_t i = 0; parts.count && i < moves->parts.count; i++) {
        describe_change(game, parts.at[moves->parts.at[i]], positions_at(&moves->options, i),
                        &change);
        VEC_PUSH(results, intern_add(&changes, change.at, change.count));
    }
    const size_t count = intern_count(&changes);
    VEC_FREE(&parts);
    VEC_FREE(&change);
    intern_free(&changes);
    return count;
}

Component moves_source(const Moves *moves, size_t index, Position position) {
    Component part = position_first(position);
    for (size_t i = 0; i < moves->parts.at[index]; i++) part = position_next(position, part);
    return part;
}

void moves_describe(const Moves *moves, size_t index, Game *game, Position position, Text *text) {
    const Component from = moves_source(moves, index, position);
    const Position option = positions_at(&moves->options, index);
    uint64_t take = 0;
    print_move(game, from, option, text);
    if (position_is_single(position)) return;
    text_add(text, move_take(game, from, option, &take) && take ? " from " : " in ");
    print_component(game, from, text);
}
