#include "analysis/rows/options.h"

#include "game/print.h"

#include <stdlib.h>

/* A position that a move leaves, and the first move that does. */
typedef struct {
    Position result;
    size_t move;
} MoveResult;

static int compare_options(const void *left, const void *right) {
    const MoveResult *a = left;
    const MoveResult *b = right;
    const int order = position_compare(a->result, b->result);
    return order ? order : (a->move > b->move) - (a->move < b->move);
}

/* Replaces `firsts` by the first move that leaves each position, in the order of those positions.
 */
static void moves_list_distinct(const Game *game, Position position, const Moves *moves,
                                Words *firsts) {
    const size_t count = moves->parts.count;
    Positions results = {0};
    Words result = {0};
    for (size_t i = 0; i < count; i++) {
        moves_result(moves, i, game, position, &result);
        positions_add(&results, position_in(&result));
    }
    VEC_FREE(&result);
    MoveResult *sorted = NEW_ARRAY(MoveResult, count);
    for (size_t i = 0; i < count; i++) sorted[i] = (MoveResult){positions_at(&results, i), i};
    qsort(sorted, count, sizeof *sorted, compare_options);
    firsts->count = 0;
    for (size_t i = 0; i < count; i++)
        if (!i || position_compare(sorted[i - 1].result, sorted[i].result) != 0)
            VEC_PUSH(firsts, sorted[i].move);
    memory_free(sorted);
    positions_free(&results);
}

bool subjects_after_moves(Game *game, Position position, const Moves *moves, SubjectVisit *visit,
                          void *context, Error *error) {
    Words firsts = {0};
    Words result = {0};
    Text words = {0};
    moves_list_distinct(game, position, moves, &firsts);
    bool going = true;
    for (size_t i = 0; going && i < firsts.count; i++) {
        text_clear(&words);
        moves_describe(moves, firsts.at[i], game, position, &words);
        moves_result(moves, firsts.at[i], game, position, &result);
        going =
            visit(context,
                  &(Subject){.position = position_in(&result), .move = text_string(&words)}, error);
    }
    VEC_FREE(&words);
    VEC_FREE(&result);
    VEC_FREE(&firsts);
    return going;
}

bool moves_merge_some(Game *game, Position position, const Moves *moves) {
    Words results = {0};
    Strings names = {0};
    bool merges = moves_number_results(moves, game, position, &results) < moves->parts.count;
    for (size_t i = 0; !merges && game->plugin.describe_equal_moves && i < moves->parts.count;
         i++) {
        print_equal_moves(game, moves_source(moves, i, position), positions_at(&moves->options, i),
                          &names);
        merges = names.count > i + 1;
    }
    /* In a row of pins, a move that leaves 1 and 2 is the mirror image of one that leaves 2 and 1.
     */
    for (size_t i = 0; !merges && game->shape.digit_count && i < moves->parts.count; i++) {
        const Position option = positions_at(&moves->options, i);
        POSITION_EACH (part, option) merges |= component_compare(part, position_first(option)) != 0;
    }
    strings_free(&names);
    VEC_FREE(&results);
    return merges;
}
