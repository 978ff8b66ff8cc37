/* The positions that one word stands for in a game. */
#pragma once

#include "game/game.h"
#include "game/span.h"

typedef struct {
    /* Numbers, if span.dimensions is not 0. A single one may stand for a start position. */
    Span span;
    /* Otherwise these, each with its text or NULL. */
    Positions list;
    Strings labels;
    char *long_word; /* set if the plugin reads it as more positions than the list holds */
    bool adds_like_arithmetic; /* as 10^9+7 does, although it is a sum of two heaps */
} Question;

/* Free the question even after a failure. */
bool question_parse(Game *game, const char *word, Question *question, Error *error);

/* The same, but a range of tuples runs by antidiagonals, and so may be open in any coordinate. */
bool question_parse_by_antidiagonals(Game *game, const char *word, Question *question,
                                     Error *error);

void question_free(Question *question);

/* Whether the word is a heap or a range of heaps. */
static inline bool question_is_heaps(const Game *game, const Question *question) {
    return question->span.dimensions == 1 && !game->traits.has_start;
}

/* Whether it is a range of tuples, in the usual order. */
static inline bool question_is_tuples(const Game *game, const Question *question) {
    return question->span.is_range && !question->span.by_antidiagonals &&
           question->span.dimensions > 1 && question->span.dimensions == game->traits.coordinates;
}

/* Appends the position that some numbers stand for, if they fit the game. */
bool position_from_numbers(Game *game, const uint64_t *numbers, size_t count, Positions *list,
                           Error *error);

/* `label` is the text for the output, or NULL if the position is to be printed. */
typedef bool PositionVisit(void *context, Position position, const char *label, Error *error);

/* Visits each position in order. The visit may use the game. */
bool question_each(Game *game, const Question *question, PositionVisit *visit, void *context,
                   Error *error);

/* Appends the one position that a word must stand for. `adds_like_arithmetic` may be NULL. */
bool position_parse(Game *game, const char *word, Positions *list, bool *adds_like_arithmetic,
                    Error *error);

/* Whether the word stands for any position of the game. */
bool word_is_position(Game *game, const char *word);

/* Appends the words of a text that holds positions with white space, and perhaps commas, between.
 */
void split_positions(Strings *words, const char *text);
