#include "planner/trace.h"

#include "base/switches.h"
#include "game/print.h"

#include <inttypes.h>

static const char *const QUESTION_NAMES[ASK_COUNT] = {
    [ASK_PART_VALUE] = "part value",
    [ASK_VALUE] = "value",
    [ASK_OUTCOME] = "outcome",
    [ASK_REMOTENESS] = "remoteness",
    [ASK_SHORTEST] = "shortest play",
    [ASK_QUICK_LOSS] = "quick loss",
    [ASK_ENDLESS] = "endless play",
    [ASK_GENUS] = "genus",
    [ASK_WINS] = "winning moves",
    [ASK_RUNS] = "runs",
    [ASK_LOSSES] = "losses",
    [ASK_PROGRESSIONS] = "progressions",
    [ASK_TOTALS] = "totals",
    [ASK_TALLY] = "tally",
    [ASK_MISERE_TALLY] = "misère tally",
    [ASK_SERIES] = "series",
};

/* Starts a line as in "outcome of 3+5: sums ". */
static Text start_line(Game *game, const Query *query, const Engine *engine) {
    Text line = {0};
    text_add(&line, QUESTION_NAMES[query->ask]);
    if (query->range || query->position.size) text_add(&line, " of ");
    if (query->range) span_print(query->range->span, &line);
    print_position(game, query->position, &line);
    text_format(&line, ": %s ", engine->name);
    return line;
}

static void end_line(Text *line) {
    switches_trace(text_string(line));
    VEC_FREE(line);
}

void trace_offer(Game *game, const Query *query, const Engine *engine, Estimate estimate) {
    static const char *const prospects[] = {[PROSPECT_NONE] = "has no prospect",
                                            [PROSPECT_DOUBTFUL] = "is doubtful",
                                            [PROSPECT_LIKELY] = "is likely",
                                            [PROSPECT_SURE] = "is sure"};
    Text line = start_line(game, query, engine);
    text_add(&line, prospects[estimate.prospect]);
    if (estimate.steps > 0) text_format(&line, " after %.3g steps", estimate.steps);
    end_line(&line);
}

void trace_turn(Game *game, const Query *query, const Engine *engine, Reply reply, uint64_t steps) {
    static const char *const replies[] = {[REPLY_ANSWERED] = "answered",
                                          [REPLY_DECLINED] = "declined",
                                          [REPLY_OUT_OF_BUDGET] = "paused",
                                          [REPLY_FAILED] = "failed"};
    Text line = start_line(game, query, engine);
    text_format(&line, "%s after %" PRIu64 " steps", replies[reply], steps);
    end_line(&line);
}
