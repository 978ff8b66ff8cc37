#include "engines/reference/distance.h"

#include "base/watch.h"

static uint32_t one_more(uint32_t distance) {
    return distance == NEVER ? NEVER : distance + 1;
}

void distances_add_option(Distances *position, const Distances *option) {
    for (int reading = 0; reading < READING_COUNT; reading++) {
        const uint32_t win = one_more(option->loss[reading]);
        const uint32_t loss = one_more(option->win[reading]);
        if (win < position->win[reading]) position->win[reading] = win;
        if (loss > position->loss[reading]) position->loss[reading] = loss;
    }
}

/* The state of the analysis under one reading. An event says that a position is won or lost, and is
 * packed as (distance << 33 | is a win << 32 | position). Events are taken in order of distance
 * from two sorted queues: `known` has those that were final at the start, and `found` has the new
 * ones. */
typedef struct {
    Distances *distances;
    const Words *edges;
    BoundReading reading;
    Intern sources; /* numbers the positions that are being settled */
    Words open;     /* for each of them, how many options are not yet known to be won */
    Words known, found;
} Retrograde;

static uint64_t event(uint32_t distance, bool is_win, InternId position) {
    return (uint64_t)distance << 33 | (uint64_t)is_win << 32 | position;
}

static uint64_t *open_options(Retrograde *analysis, InternId position) {
    const uint64_t key = position;
    const InternId index = intern_add(&analysis->sources, &key, 1);
    words_pad(&analysis->open, (size_t)index + 1);
    return &analysis->open.at[index];
}

/* Counts the options of each position, and queues an event for each option that is decided. */
static void count_options(Retrograde *analysis) {
    const Words *edges = analysis->edges;
    for (size_t i = 0; i < edges->count; i++) {
        ++*open_options(analysis, (InternId)edges->at[i]);
        const InternId option = (InternId)(edges->at[i] >> 32);
        if (i && edges->at[i - 1] >> 32 == option) continue;
        const uint32_t win = analysis->distances[option].win[analysis->reading];
        const uint32_t loss = analysis->distances[option].loss[analysis->reading];
        if (win != NEVER) VEC_PUSH(&analysis->known, event(win, true, option));
        if (loss != NEVER) VEC_PUSH(&analysis->known, event(loss, false, option));
    }
    words_sort(&analysis->known);
}

/* Passes an event back along the moves. A position is won at its first lost option, and lost once
 * its last option is won. */
static void tell_predecessors(Retrograde *analysis, uint64_t news) {
    const InternId option = (InternId)news;
    const bool option_is_won = news >> 32 & 1;
    const uint32_t distance = (uint32_t)(news >> 33) + 1;
    const Words *edges = analysis->edges;
    for (size_t i = words_below(edges, edge_between(0, option));
         i < edges->count && edges->at[i] >> 32 == option; i++) {
        const InternId position = (InternId)edges->at[i];
        Distances *own = &analysis->distances[position];
        uint32_t *slot = &(option_is_won ? own->loss : own->win)[analysis->reading];
        if (*slot != NEVER || (option_is_won && --*open_options(analysis, position))) continue;
        *slot = distance;
        VEC_PUSH(&analysis->found, event(distance, !option_is_won, position));
    }
}

static bool settle_reading(Retrograde *analysis, Error *error) {
    count_options(analysis);
    const Words *known = &analysis->known;
    const Words *found = &analysis->found;
    uint64_t meter = 0;
    for (size_t k = 0, f = 0; k < known->count || f < found->count;) {
        const bool from_known =
            f == found->count || (k < known->count && known->at[k] >> 33 <= found->at[f] >> 33);
        tell_predecessors(analysis, from_known ? known->at[k++] : found->at[f++]);
        if (!watch_work(&meter, 64, (Progress){"positions", f, analysis->open.count}, error))
            return false;
    }
    return true;
}

bool distances_settle(Distances *distances, Words *edges, Error *error) {
    words_make_set(edges);
    bool settled = true;
    for (int reading = 0; settled && reading < READING_COUNT; reading++) {
        Retrograde analysis = {
            .distances = distances, .edges = edges, .reading = (BoundReading)reading};
        settled = settle_reading(&analysis, error);
        intern_free(&analysis.sources);
        VEC_FREE(&analysis.open);
        VEC_FREE(&analysis.known);
        VEC_FREE(&analysis.found);
    }
    return settled;
}
