#include "engines/part_index.h"

#include "base/tuning.h"
#include "base/watch.h"
#include "game/moves.h"

bool parts_number(PartIndex *parts, Component component, InternId *id, Error *error) {
    steps_add(PART_LOOK_UP_STEPS);
    if (parts->canonical && parts->game->plugin.canonical) {
        steps_add(CANONICAL_WORD_STEPS * component.length);
        if (!game_canonical(parts->game, component, &parts->form, error)) return false;
        component = (Component){parts->form.at, parts->form.count};
    }
    *id = intern_add(&parts->keys, component.words, component.length);
    if (*id == parts->parts.count) VEC_PUSH(&parts->parts, (KnownPart){0});
    if (parts->parts.at[*id].status != PART_UNSEEN) return true;
    bool outside = false;
    bool finished = false;
    if (!watch_work(&parts->meter, FIRST_LOOK_STEPS, (Progress){"positions", parts->parts.count, 0},
                    error) ||
        !bound_excludes(parts->bound, parts->game, component, &outside, error) ||
        (!outside && !game_is_finished(parts->game, component, &finished, error)))
        return false;
    parts->met_bound |= outside;
    parts->parts.at[*id].status = outside ? PART_OUTSIDE : finished ? PART_FINISHED : PART_PLAYABLE;
    return true;
}

static bool list_options(PartIndex *parts, InternId id, Words *list, Error *error) {
    Component from = {0};
    from.words = intern_key(&parts->keys, id, &from.length);
    positions_keep(&parts->options, 0);
    if (!(parts->canonical ? game_search_options : game_options)(parts->game, from, &parts->options,
                                                                 error))
        return false;
    for (size_t i = 0; i < positions_count(&parts->options); i++) {
        const Position option = positions_at(&parts->options, i);
        VEC_PUSH(list, position_parts(option));
        POSITION_EACH (part, option) {
            InternId number = 0;
            if (!parts_number(parts, part, &number, error)) return false;
            VEC_PUSH(list, number);
        }
    }
    return true;
}

bool parts_options(PartIndex *parts, InternId id, bool keep, Words *list, Error *error) {
    list->count = 0;
    const KnownPart part = parts->parts.at[id];
    if (part.options_end) {
        words_append(list, parts->kept.at + part.options_start,
                     part.options_end - part.options_start);
        return true;
    }
    if (!list_options(parts, id, list, error)) return false;
    if (keep) {
        parts->parts.at[id].options_start = parts->kept.count;
        words_append(&parts->kept, list->at, list->count);
        parts->parts.at[id].options_end = parts->kept.count;
    }
    return true;
}

bool parts_number_all(PartIndex *parts, Position position, Words *sum, Error *error) {
    sum->count = 0;
    POSITION_EACH (part, position) {
        InternId id = 0;
        if (!parts_number(parts, part, &id, error)) return false;
        VEC_PUSH(sum, id);
    }
    return true;
}

PartStatus parts_normalise(const PartIndex *parts, Words *sum) {
    size_t kept = 0;
    bool outside = false;
    VEC_EACH (id, sum) {
        const PartStatus status = parts->parts.at[*id].status;
        if (status == PART_FINISHED && parts->game->ends == ENDS_GAME) return PART_FINISHED;
        outside |= status == PART_OUTSIDE;
        if (status != PART_FINISHED) sum->at[kept++] = *id;
    }
    if (outside || kept > parts->bound.parts) return PART_OUTSIDE;
    sum->count = kept;
    words_sort(sum);
    return PART_PLAYABLE;
}

void parts_free(PartIndex *parts) {
    intern_free(&parts->keys);
    VEC_FREE(&parts->parts);
    VEC_FREE(&parts->kept);
    VEC_FREE(&parts->form);
    positions_free(&parts->options);
}
