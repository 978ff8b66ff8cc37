#include "engines/reference/value_memo.h"

#include "base/watch.h"
#include "game/moves.h"

#include "base/depth_first.h"
#include "base/tuning.h"
#include "game/mex.h"
#include <assert.h>

/* What a component and its direct options show, before any search. Under SCORE_FINISH_WINS,
 * PLAYABLE is refined to CAN_FINISH or CANNOT_FINISH. The status decides which options count, so
 * that the answer does not depend on where the search entered a cycle. */
typedef enum { UNSEEN, OUTSIDE, FINISHED, PLAYABLE, CAN_FINISH, CANNOT_FINISH } ComponentStatus;

typedef struct {
    Value value;
    ComponentStatus status;
    bool cyclic; /* the search from this component has met a cycle */
} Entry;

struct ValueMemo {
    Game *game;
    Scoring scoring;
    Bound bound;
    bool met_bound;
    bool cyclic;   /* some option of the component being visited has met a cycle */
    InternId last; /* the component whose value was given last */
    uint64_t meter;
    DepthFirst order;
    VEC(Entry) entries;
    Positions options, replies;
    Mex mex;
};

ValueMemo *value_memo_new(Game *game, Bound bound) {
    ValueMemo *memo = NEW(ValueMemo);
    *memo = (ValueMemo){.game = game, .scoring = game_scoring(game), .bound = bound};
    return memo;
}

void value_memo_free(ValueMemo *memo) {
    if (!memo) return;
    depth_first_free(&memo->order);
    VEC_FREE(&memo->entries);
    positions_free(&memo->options);
    positions_free(&memo->replies);
    mex_free(&memo->mex);
    memory_free(memo);
}

static bool spend(ValueMemo *memo, uint64_t steps, Error *error) {
    return watch_spend(&memo->meter, steps, (Progress){"positions", memo->entries.count, 0}, error);
}

/* Finds the id of a component, and its status if it is new. */
static bool look_up(ValueMemo *memo, Component component, InternId *id, Error *error) {
    *id = depth_first_node(&memo->order, component.words, component.length);
    if (*id == memo->entries.count) VEC_PUSH(&memo->entries, (Entry){.value = VALUE_NONE});
    Entry *entry = &memo->entries.at[*id];
    if (entry->status != UNSEEN) return true;
    bool outside = false;
    bool finished = false;
    if (!spend(memo, FIRST_LOOK_STEPS, error) ||
        !bound_excludes(memo->bound, memo->game, component, &outside, error) ||
        (!outside && !game_is_finished(memo->game, component, &finished, error)))
        return false;
    memo->met_bound |= outside;
    entry->status = outside ? OUTSIDE : finished ? FINISHED : PLAYABLE;
    if (finished) entry->value = value_of_finished(memo->scoring);
    if (outside || finished) memo->order.nodes.at[*id].state = NODE_DONE;
    return true;
}

/* As look_up, but under SCORE_FINISH_WINS it also finds out whether a playable component wins at
 * once. */
static bool look_up_and_classify(ValueMemo *memo, Component component, InternId *id, Error *error) {
    if (!look_up(memo, component, id, error)) return false;
    if (memo->scoring != SCORE_FINISH_WINS || memo->entries.at[*id].status != PLAYABLE) return true;
    positions_keep(&memo->replies, 0);
    if (!game_options_for_values(memo->game, component, &memo->replies, error)) return false;
    steps_add(MEMO_WORD_STEPS * memo->replies.words.count);
    bool wins = false;
    POSITION_EACH (part, position_in(&memo->replies.words)) {
        InternId reply = 0;
        if (!look_up(memo, part, &reply, error)) return false;
        wins |= memo->entries.at[reply].status == FINISHED;
    }
    memo->entries.at[*id] = wins ? (Entry){VALUE_WINS_AT_ONCE, CAN_FINISH, false}
                                 : (Entry){VALUE_NONE, CANNOT_FINISH, false};
    if (wins) memo->order.nodes.at[*id].state = NODE_DONE;
    return true;
}

/* Sets `*marker` to the value that a sum has whatever its other parts are worth: VALUE_FINISHED,
 * VALUE_WINS_AT_ONCE or VALUE_NONE. It is 0 if no part decides the sum in that way. */
static bool option_marker(ValueMemo *memo, Position option, Value *marker, Error *error) {
    bool outside = false;
    *marker = 0;
    POSITION_EACH (part, option) {
        InternId id = 0;
        if (!look_up_and_classify(memo, part, &id, error)) return false;
        const Entry entry = memo->entries.at[id];
        outside |= entry.status == OUTSIDE;
        if (entry.status == CAN_FINISH || entry.status == FINISHED)
            *marker = max_u64(*marker, entry.value);
    }
    /* A part past the bound may be a finished one, which outranks one that wins at once. */
    if (outside && *marker != VALUE_FINISHED) *marker = VALUE_NONE;
    return true;
}

/* Adds the value of an option to the mex, and requires the parts that are not solved yet. */
static bool add_option(ValueMemo *memo, Position option, Error *error) {
    Value sum = 0;
    if (!position_is_single(option)) {
        if (!game_values_add(memo->game))
            return FAIL(error, ERROR_DECLINED, "a move splits, and misère values do not add");
        if (memo->scoring != SCORE_NORMAL && !option_marker(memo, option, &sum, error))
            return false;
    }
    /* option_marker has left the sum at 0, unless some part ends the game and so decides it. */
    const bool decided = !value_is_number(sum);
    POSITION_EACH (part, option) {
        InternId id = 0;
        if (decided) break;
        if (!look_up_and_classify(memo, part, &id, error)) return false;
        memo->cyclic |=
            depth_first_require(&memo->order, id) == NODE_OPEN || memo->entries.at[id].cyclic;
        sum = value_add(sum, memo->entries.at[id].value);
    }
    mex_add(&memo->mex, sum);
    return true;
}

static bool visit(void *context, InternId id, Error *error) {
    ValueMemo *memo = context;
    size_t length = 0;
    const uint64_t *words = intern_key(&memo->order.keys, id, &length);
    positions_keep(&memo->options, 0);
    if (!game_options_for_values(memo->game, (Component){words, length}, &memo->options, error) ||
        !spend(memo, MEMO_VISIT_STEPS + MEMO_WORD_STEPS * memo->options.words.count, error))
        return false;
    memo->cyclic = false;
    mex_start(&memo->mex, memo->scoring);
    for (size_t i = 0; i < positions_count(&memo->options); i++)
        if (!add_option(memo, positions_at(&memo->options, i), error)) return false;
    if (!depth_first_is_ready(&memo->order, id)) return true;
    memo->entries.at[id].value = mex_value(&memo->mex);
    memo->entries.at[id].cyclic = memo->cyclic;
    return true;
}

bool value_memo_get(ValueMemo *memo, Component component, Value *value, Error *error) {
    InternId id = 0;
    if (!look_up_and_classify(memo, component, &id, error) ||
        !depth_first_run(&memo->order, id, visit, memo, error))
        return false;
    memo->last = id;
    *value = memo->entries.at[id].value;
    return true;
}

/* Where finishing wins, a wider bound may show a component on a cycle to win at once, and so break
 * the cycle. */
bool value_memo_is_certain(const ValueMemo *memo) {
    const Entry entry = memo->entries.at[memo->last];
    return entry.value != VALUE_NONE || !memo->met_bound ||
           (entry.cyclic && memo->scoring != SCORE_FINISH_WINS);
}

void value_memo_widen(ValueMemo *memo, Bound bound) {
    assert(!memo->met_bound);
    memo->bound = bound;
}

bool value_memo_met_bound(const ValueMemo *memo) {
    return memo->met_bound;
}
