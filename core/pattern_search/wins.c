#include "pattern_search/wins.h"

#include "base/watch.h"

/* The value of the other parts lies on the spare track. The take needs a track only for heaps,
 * which leave most tracks of a position unused. */
enum { TRACK_REST = TRACK_SPARE, TRACK_TAKE = TRACK_OPTION - 1 };

typedef struct {
    PatternReader *reader;
    Assignment given;
    size_t parts;
    Positions *wins;
    Error *error;
    uint64_t meter;
} WinListing;

/* Restricts a statement about moves that leave so many parts to those moves that win. */
static const Logic *winning(const PatternReader *reader, const Logic *moves, size_t parts) {
    GameLogic *logic = reader->logic;
    LogicPool *pool = &logic->pool;
    const Description description = reader->found->description;
    if (!description.of_values)
        return logic_and(pool, moves,
                         parts ? said_of_part(logic, description.relation, 0)
                               : logic_constant(pool, !logic->game->misere));
    const Logic *sums =
        equations_add_values(logic, reader->found->decider.factory.numeration, description.relation,
                             logic_constant(pool, true), parts, true);
    const Logic *wins = logic_swap(pool, sums, TRACK_VALUE, TRACK_REST, 1);
    if (game_scoring(logic->game) == SCORE_FINISH_WINS) {
        if (parts == 0) return moves;
        for (size_t part = 0; part < parts; part++)
            wins = logic_or(pool, wins, said_of_part(logic, logic->is_over, part));
    }
    return logic_and(pool, moves, wins);
}

/* Fills in `reader->wins`. First come the winning moves for each number of parts, from 0 to
 * MOST_LOGIC_PARTS. For heaps, the same statements follow with the take on TRACK_TAKE. For tuples,
 * the winning moves of each MoveGroup follow. */
static void state_wins(PatternReader *reader) {
    GameLogic *logic = reader->logic;
    for (size_t parts = 0; parts <= MOST_LOGIC_PARTS; parts++)
        VEC_PUSH(&reader->wins, logic_is(logic->moves[parts], false)
                                    ? logic->moves[parts]
                                    : winning(reader, logic->moves[parts], parts));
    Linear take = linear_at_least(linear_variable(TRACK_POSITION), linear_variable(TRACK_TAKE));
    for (size_t parts = 0; logic->coordinates == 1 && parts <= MOST_LOGIC_PARTS; parts++) {
        const Logic *with_take = logic_and(&logic->pool, reader->wins.at[parts],
                                           logic_equal(&logic->pool, take, (Linear){0}));
        VEC_PUSH(&reader->wins, with_take);
        take = linear_at_least(take, linear_variable(TRACK_OPTION + parts));
    }
    for (size_t i = 0; logic->coordinates > 1 && i < logic->groups.count; i++)
        VEC_PUSH(&reader->wins,
                 winning(reader, logic->groups.at[i].moves, logic->groups.at[i].parts));
}

static const Automaton *automaton_at(const WinListing *listing, size_t index) {
    const Automaton *automaton =
        pattern_automaton(listing->reader->found, listing->reader->wins.at[index], listing->error);
    if (!automaton && listing->error->kind == ERROR_SIZE) listing->error->kind = ERROR_DECLINED;
    return automaton;
}

static bool add_win(void *context, const Assignment *tuple) {
    WinListing *listing = context;
    const size_t coordinates = listing->reader->logic->coordinates;
    uint64_t numbers[TRACK_VALUE - TRACK_OPTION];
    Component parts[MOST_LOGIC_PARTS];
    for (size_t i = 0; i < listing->parts * coordinates; i++) {
        if (tuple->of[TRACK_OPTION + i] > MAX_HEAP)
            return FAIL(listing->error, ERROR_SIZE, "a winning move leaves a number past 2^63 - 1");
        numbers[i] = (uint64_t)tuple->of[TRACK_OPTION + i];
    }
    for (size_t part = 0; part < listing->parts; part++)
        parts[part] = (Component){numbers + part * coordinates, coordinates};
    positions_add_parts(listing->wins, parts, listing->parts);
    return watch_work(&listing->meter, 1 << 12,
                      (Progress){"winning moves", positions_count(listing->wins), 0},
                      listing->error);
}

static bool list_all(WinListing *listing) {
    for (listing->parts = 0; listing->parts <= MOST_LOGIC_PARTS; listing->parts++) {
        const Automaton *wins = automaton_at(listing, listing->parts);
        Unsigned128 count = 0;
        if (!wins) return false;
        if (!automaton_total(wins, &listing->given, linear_constant(1), &count) ||
            count > MOST_LISTED_WINS)
            return refuse_too_many_wins(listing->error);
        if (!automaton_each(wins, listing->given,
                            tracks_of_parts(listing->reader->logic, 0, listing->parts), add_win,
                            listing))
            return false;
    }
    return true;
}

/* For a heap, appends a win for each number of parts: the one that takes least, or if all wins add
 * tokens, the one with the least option. */
static bool list_least_takes(WinListing *listing) {
    for (listing->parts = 0; listing->parts <= MOST_LOGIC_PARTS; listing->parts++) {
        const uint32_t tracks = tracks_of_parts(listing->reader->logic, 0, listing->parts);
        const Automaton *any = automaton_at(listing, listing->parts);
        const Automaton *taking =
            any ? automaton_at(listing, MOST_LOGIC_PARTS + 1 + listing->parts) : NULL;
        Assignment win = listing->given;
        if (!taking) return false;
        if ((automaton_least(taking, &win, tracks | tracks_from(TRACK_TAKE, 1)) ||
             automaton_least(any, &win, tracks)) &&
            !add_win(listing, &win))
            return false;
    }
    return true;
}

/* A win of one group, with the member of each loop. */
typedef struct {
    const MoveGroup *group;
    Assignment tuple;
    Signed128 members[MAX_LOOPS];
} GroupWin;

/* Finds the group's first win in the order of its loops. Returns false if it has none. */
static bool find_first_win(const GameLogic *logic, const Automaton *wins, GroupWin *win) {
    for (size_t loop = 0; loop < win->group->choices.count; loop++) {
        const Linear *member = &win->group->choices.at[loop].member;
        win->members[loop] = member->constant;
        if (!linear_uses(member)) continue;
        const size_t track = (size_t)__builtin_ctz(linear_uses(member));
        if (member->of[track] > 0 ? !automaton_next(wins, &win->tuple, track, 0)
                                  : !automaton_last(wins, &win->tuple, track))
            return false;
        win->members[loop] += member->of[track] * (Signed128)win->tuple.of[track];
    }
    return automaton_least(wins, &win->tuple, tracks_of_parts(logic, 0, win->group->parts));
}

/* Whether the loops of a rule come to one of its wins before another. */
static bool comes_first(const GroupWin *one, const GroupWin *other) {
    for (size_t loop = 0; loop < one->group->choices.count; loop++) {
        const size_t items[] = {one->group->choices.at[loop].item,
                                other->group->choices.at[loop].item};
        if (items[0] != items[1]) return items[0] < items[1];
        if (one->members[loop] != other->members[loop])
            return one->members[loop] < other->members[loop];
    }
    return false;
}

/* For a tuple, appends the first winning move in the order of the rules. */
static bool list_first_move(WinListing *listing) {
    const GameLogic *logic = listing->reader->logic;
    GroupWin best = {0};
    for (size_t i = 0;
         i < logic->groups.count && (!best.group || best.group->rule == logic->groups.at[i].rule);
         i++) {
        const Automaton *wins = automaton_at(listing, MOST_LOGIC_PARTS + 1 + i);
        GroupWin win = {.group = &logic->groups.at[i], .tuple = listing->given};
        if (!wins) return false;
        if (find_first_win(logic, wins, &win) && (!best.group || comes_first(&win, &best)))
            best = win;
    }
    if (best.group) listing->parts = best.group->parts;
    return !best.group || add_win(listing, &best.tuple);
}

bool pattern_find_wins(PatternReader *reader, Component from, Value rest, bool all, Positions *wins,
                       Error *error) {
    WinListing listing = {.reader = reader,
                          .given = assignment_in(reader->logic, from),
                          .wins = wins,
                          .error = error};
    assign(&listing.given, TRACK_REST, rest);
    if (!reader->wins.count) state_wins(reader);
    return all                ? list_all(&listing)
           : from.length == 1 ? list_least_takes(&listing)
                              : list_first_move(&listing);
}
