#include "game/mex.h"

void mex_start(Mex *mex, Scoring scoring) {
    mex->round++;
    mex->marker = 0;
    mex->has_option = false;
    mex->scoring = scoring;
}

void mex_add_rare(Mex *mex, Value option) {
    if (value_is_number(option)) {
        words_pad(&mex->marks, 2 * option + 2);
        mex->marks.at[option] = mex->round;
    } else if (option == VALUE_NONE) {
        mex->marker = max_u64(mex->marker, VALUE_NONE);
    } else if (option == VALUE_FINISHED && mex->scoring == SCORE_FINISH_WINS) {
        mex->marker = VALUE_WINS_AT_ONCE;
    }
}

Value mex_value(const Mex *mex) {
    if (!mex->has_option) return value_of_finished(mex->scoring);
    if (mex->marker) return mex->marker;
    Value value = 0;
    while (mex_has(mex, value)) value++;
    return value;
}

void mex_free(Mex *mex) {
    VEC_FREE(&mex->marks);
}
