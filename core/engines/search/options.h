/* The options of a worker's top frame: listing them, and settling those whose value is known. */
#pragma once

#include "base/bits.h"
#include "engines/search/worker_state.h"

/* Lists the options and settles what the memo can. Afterwards the frame's part is known at least
 * as finished, winning at once or a number, and the frame is `expanded` or its probe is answered.
 */
bool options_list(Worker *worker, Frame *frame);

/* Looks up the open options again, and drops those that are settled. */
void options_refresh(Worker *worker, const Frame *frame);

/* Moves the values of known parts into `rest`, and cancels equal pairs. An option is settled when
 * it has no part left, and its value is then ruled out for the frame. */
void option_simplify(Worker *worker, const Frame *frame, OpenOption *option);

static inline bool is_ruled_out(const Worker *worker, const Frame *frame, Value value) {
    const size_t word = frame->base.ruled_out + value / 64;
    return word < worker->ruled_out.count && worker->ruled_out.at[word] >> value % 64 & 1;
}

static inline Value least_not_ruled_out(const Worker *worker, const Frame *frame) {
    const size_t first = frame->base.ruled_out;
    return bits_first_clear(worker->ruled_out.at + first, worker->ruled_out.count - first);
}

/* A value past the number of options cannot be the mex, and has no bit. */
static inline void rule_out(Worker *worker, const Frame *frame, Value value) {
    if (value / 64 < worker->ruled_out.count - frame->base.ruled_out)
        bits_set(worker->ruled_out.at + frame->base.ruled_out, value);
}
