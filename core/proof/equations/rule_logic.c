/* The translation recurses over a rule's nested loops. A loop's variable becomes either each of its
 * constants in turn, or a track with the condition that it is a member of the loop's set. `outer`
 * gathers those conditions, and the innermost level adds a MoveGroup. */
#include "proof/equations/rule_logic.h"

#include "rules/algebra.h"

/* A short loop is unrolled, since its constants keep more operations linear than a track would. */
enum { LONGEST_UNROLLED = 16, LONGEST_LIST = 512, MOST_GROUPS = 2048 };

typedef struct {
    GameLogic *logic;
    Translator translator;
    const Rule *rule;
    size_t index;
    LoopChoice choices[MAX_LOOPS];
} RuleReader;

static const Logic *add_part(RuleReader *reader, const Logic *moves, size_t part, size_t place) {
    GameLogic *logic = reader->logic;
    const size_t coordinates = logic->coordinates;
    if (place >= MOST_LOGIC_PARTS || TRACK_OPTION + (place + 1) * coordinates > TRACK_VALUE)
        return translator_give_up(&reader->translator, "too many parts");
    for (size_t i = 0; i < coordinates; i++) {
        const Linear number = linear_variable(TRACK_OPTION + place * coordinates + i);
        moves =
            logic_and(&logic->pool, moves,
                      translate_relation(&reader->translator, number, IS_EQUAL_TO,
                                         reader->rule->numbers.at[part * coordinates + i].tree));
    }
    return moves;
}

/* For a rule that leaves one part: adds the coordinates that change, and then those that stay. */
static const Logic *add_only_part(RuleReader *reader, const Logic *moves, MoveGroup *group) {
    LogicPool *pool = &reader->logic->pool;
    const Logic *stays = logic_constant(pool, true);
    for (size_t i = 0; i < reader->logic->coordinates; i++) {
        const Expression *number = reader->rule->numbers.at[i].tree;
        const Logic *is_number = translate_relation(
            &reader->translator, linear_variable(TRACK_OPTION + i), IS_EQUAL_TO, number);
        if (is_variable(number, i)) {
            stays = logic_and(pool, stays, is_number);
        } else {
            moves = logic_and(pool, moves, is_number);
            group->changed |= UINT32_C(1) << i;
        }
    }
    group->parts = 1;
    group->changes = moves;
    return logic_and(pool, moves, stays);
}

static void add_group(RuleReader *reader, const Logic *moves) {
    GameLogic *logic = reader->logic;
    const Rule *rule = reader->rule;
    MoveGroup group = {.rule = reader->index};
    if (rule->condition.tree)
        moves = logic_and(&logic->pool, moves,
                          translate_truth(&reader->translator, rule->condition.tree));
    const bool is_single = rule->times.count == 1 && !rule->repeats;
    if (is_single && !logic_is(moves, false)) moves = add_only_part(reader, moves, &group);
    for (size_t part = 0; !is_single && part < rule->times.count && !logic_is(moves, false);
         part++) {
        const Expression *repeat = rule->times.at[part].tree;
        int64_t times = 1;
        if (repeat && !translate_constant(&reader->translator, repeat, &times))
            translator_give_up(&reader->translator, "a repeated part");
        if (times < 0) return;
        while (times-- > 0 && !reader->translator.obstacle)
            moves = add_part(reader, moves, part, group.parts++);
    }
    if (logic->groups.count == MOST_GROUPS)
        translator_give_up(&reader->translator, "too many cases");
    if (logic_is(moves, false) || reader->translator.obstacle) return;
    group.moves = moves;
    if (!is_single) {
        group.changed = tracks_from(0, logic->coordinates);
        group.changes = moves;
    }
    for (size_t i = 0; i < rule->loops.count; i++) VEC_PUSH(&group.choices, reader->choices[i]);
    VEC_PUSH(&logic->groups, group);
}

static void read_loop(RuleReader *reader, size_t depth, const Logic *outer);

static void read_member(RuleReader *reader, size_t depth, const Logic *outer, Linear member) {
    Translator *translator = &reader->translator;
    LogicPool *pool = translator->pool;
    const Loop *loop = &reader->rule->loops.at[depth];
    const Term *term = &loop->terms.at[reader->choices[depth].item];
    if (term->kind == TERM_RANGE) {
        outer = logic_and(pool, outer,
                          translate_relation(translator, member, IS_AT_LEAST, term->low.tree));
        const Expression *high = term->high.tree ? term->high.tree : term->low.tree;
        outer = logic_and(pool, outer, translate_relation(translator, member, IS_AT_MOST, high));
    } else if (term->kind != TERM_LIST || linear_uses(&member)) {
        outer = logic_and(pool, outer, translate_member(translator, member, term));
    }
    if (term->upto.tree)
        outer = logic_and(pool, outer,
                          translate_relation(translator, member, IS_AT_MOST, term->upto.tree));
    reader->choices[depth].member = translator->variables[loop->slot] = member;
    if (!logic_is(outer, false)) read_loop(reader, depth + 1, outer);
}

static void read_item(RuleReader *reader, size_t depth, const Logic *outer, const Term *term) {
    Translator *translator = &reader->translator;
    int64_t low = 0;
    int64_t high = 9;
    if (term->kind == TERM_LIST && term->list.count <= LONGEST_LIST && !term->list_cut) {
        VEC_EACH (member, &term->list) read_member(reader, depth, outer, linear_constant(*member));
    } else if (term->kind == TERM_DIGITS ||
               (term->kind == TERM_RANGE && translate_constant(translator, term->low.tree, &low) &&
                translate_constant(translator, term->high.tree ? term->high.tree : term->low.tree,
                                   &high) &&
                (Signed128)high - low < LONGEST_UNROLLED && high < INT64_MAX)) {
        for (; low <= high; low++) read_member(reader, depth, outer, linear_constant(low));
    } else {
        const bool may_be_negative = term->kind == TERM_RANGE
                                         ? !translate_is_natural(translator, term->low.tree)
                                         : term->kind == TERM_LIST;
        const size_t track = translator_take_track(translator);
        if (may_be_negative)
            read_member(reader, depth, outer, linear_above((Linear){0}, linear_variable(track)));
        read_member(reader, depth, outer, linear_variable(track));
        translator->next_track = track;
    }
}

static void read_loop(RuleReader *reader, size_t depth, const Logic *outer) {
    if (reader->translator.obstacle) return;
    if (depth == reader->rule->loops.count) {
        add_group(reader, outer);
        return;
    }
    const Terms *terms = &reader->rule->loops.at[depth].terms;
    for (size_t item = 0; item < terms->count; item++) {
        reader->choices[depth].item = item;
        read_item(reader, depth, outer, &terms->at[item]);
    }
}

void game_logic_add_rules(GameLogic *logic, const RuleBook *book) {
    RuleReader *reader = NEW(RuleReader);
    *reader = (RuleReader){.logic = logic, .translator = game_logic_translator(logic, TRACK_VALUE)};
    for (; reader->index < book->rules.count && !logic->obstacle; reader->index++) {
        reader->rule = &book->rules.at[reader->index];
        read_loop(reader, 0, logic_constant(&logic->pool, true));
        if (reader->translator.obstacle)
            logic->obstacle =
                string_format("'%.200s' has %s", reader->rule->source, reader->translator.obstacle);
    }
    words_append(&logic->factors, reader->translator.factors.at, reader->translator.factors.count);
    translator_free(&reader->translator);
    memory_free(reader);
}
