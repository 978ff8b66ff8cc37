/* The shape of a heap game: a family of rules, such as a subtraction set or an octal code, that
 * describes the moves from every heap. A known shape lets the host use faster tables and prove
 * periods. The plugin header defines the kinds of shape, and each has one descriptor, in a file of
 * its own.
 *
 * The host gives each shape in its most special form: a code whose digits are all 0 or 3 becomes a
 * subtraction or all-but set, since a heap of 0 and nothing have the same value. */
#pragma once

#include "base/text.h"
#include "position/position.h"
#include "rules/breaks.h"
#include "rules/turns.h"

#define ENDLESS UINT64_MAX

/* The bits of a digit that say how many heaps may remain. */
enum { DIGIT_NOTHING = 1, DIGIT_ONE = 2, DIGIT_TWO = 4, DIGIT_THREE = 8, DIGIT_PARTS = 0x0F };

enum { SMALL_TAKES = 64 };

typedef struct ShapeKind ShapeKind;
typedef struct WinSearch WinSearch;

/* The shape of one game: its kind, and that kind's parameters. */
typedef struct {
    const ShapeKind *kind;
    const gamesolve_plugin *plugin;
    void *instance;
    uint64_t smallest; /* the smallest heap */
    uint32_t flags;
    uint64_t largest_take; /* for a shape that lists takes, a bound on them, or ENDLESS */
    /* The digits of a code. They stay set when the code has become a set. */
    const uint8_t *digits;
    size_t digit_count; /* 0 if the plugin gave no code; a finite code ends in no 0 digit */
    size_t repeating;
    uint64_t smallest_part; /* for a code, the smallest heap that a move may leave; at least 1 */
    uint64_t most_parts;    /* the most parts that a move can leave, or ENDLESS; 0 stands for 1 */
    Breaks breaks;
    Turns turns;
} Shape;

/* What the plugin's `takes` lists. */
typedef enum { LISTS_NOTHING, LISTS_LEGAL_TAKES, LISTS_BANNED_TAKES } ShapeListing;

/* The descriptor of a kind of shape. The members from `read` on may be NULL or false. */
struct ShapeKind {
    gamesolve_shape_kind declared;
    const char *name;         /* for explanations: "an all-but set" */
    const char *endless_name; /* the name if the takes have no bound, or NULL */
    ShapeListing listing;

    /* Completes a shape, and may give it a more special kind. Returns what the plugin has failed
     * to supply, or NULL. */
    const char *(*read)(Shape *shape, const gamesolve_traits *traits);
    /* Appends the options that the shape gives a small heap, without heaps of 0. It declines if
     * only the plugin can tell. */
    bool (*list_moves)(const Shape *shape, uint64_t heap, Positions *list, Error *error);
    /* Appends the moves as lines of linear formulas in n, and returns whether it could. */
    bool (*state_moves)(const Shape *shape, Strings *lines);
    /* Tests, at one size, whatever else the plugin has declared. */
    bool (*check_claims)(const Shape *shape, uint64_t size, Error *error);
    /* Offers the moves that may win, smallest take first, without listing them all. It declines,
     * before it has found a win, where the plugin's list of options is the better way. */
    bool (*find_wins)(const Shape *shape, WinSearch *search, Error *error);
    /* Returns a mask of the takes below SMALL_TAKES. Bit k says that any heap from SMALL_TAKES on
     * can lose k tokens if that leaves at least the smallest heap; with `takes_divide`, only if k
     * divides the heap. No other move takes less than SMALL_TAKES. */
    uint64_t (*small_takes)(const Shape *shape);
    bool takes_divide;
    /* Whether play from a large heap may reach few of the smaller ones. */
    bool (*may_skip_heaps)(const Shape *shape);
    /* Whether the outcomes of heaps can be tabulated and proved periodic without their values. */
    bool outcomes_stand_alone;
};

/* The kinds of shape, for the fillers and proofs that are made for one of them. */
extern const ShapeKind subtraction_shape, all_but_shape, divisor_shape, window_shape, code_shape,
    break_shape, turn_shape;

/* Checks and reads the shape that a plugin has declared. The shape stays unknown where the
 * declaration does not tell the whole truth under this convention. The shape borrows the plugin and
 * its instance. */
bool shape_read(Shape *shape, const gamesolve_plugin *plugin, void *instance,
                const gamesolve_traits *traits, bool first_finish_ends_game, Error *error);

/* Whether the game has a shape. If it has, every move leaves smaller heaps. */
static inline bool shape_is_known(const Shape *shape) {
    return shape->kind->declared != GAMESOLVE_NO_SHAPE;
}

static inline bool shape_is_endless_set(const Shape *shape) {
    return shape->kind == &subtraction_shape && shape->largest_take == ENDLESS;
}

static inline const char *shape_name(const Shape *shape) {
    const ShapeKind *kind = shape->kind;
    return kind->endless_name && shape->largest_take == ENDLESS ? kind->endless_name : kind->name;
}

static inline bool shape_lists_finite_set(const Shape *shape) {
    return shape->kind->listing != LISTS_NOTHING && shape->largest_take != ENDLESS;
}

static inline bool shape_may_skip_heaps(const Shape *shape) {
    return !shape_is_known(shape) ||
           (shape->kind->may_skip_heaps && shape->kind->may_skip_heaps(shape));
}

/* As ShapeKind.state_moves. A code that has become a set is stated as the code. */
static inline bool shape_state_moves(const Shape *shape, Strings *lines) {
    const ShapeKind *kind = shape->digit_count ? &code_shape : shape->kind;
    return kind->state_moves && kind->state_moves(shape, lines);
}

/* The digit of a code for any take. */
static inline uint8_t shape_digit(const Shape *shape, uint64_t take) {
    if (take < shape->digit_count) return shape->digits[take];
    if (!shape->repeating) return 0;
    const size_t start = shape->digit_count - shape->repeating;
    return shape->digits[start + (take - start) % shape->repeating];
}

/* The most heaps that one move can leave; at least 1. */
static inline uint64_t shape_most_parts(const Shape *shape) {
    return shape->most_parts ? shape->most_parts : 1;
}

/* Whether some digit of a code demands unequal parts. */
bool shape_has_unequal_parts(const Shape *shape);

/* Replaces `takes` by those that the shape lists up to `most`, ascending. */
bool shape_takes(const Shape *shape, uint64_t most, Words *takes, Error *error);

/* For an endless subtraction set: marks a superset of the classes of its takes modulo `modulus`.
 * Returns false if none is known. */
bool shape_take_classes(const Shape *shape, uint64_t modulus, bool *classes);

/* For a window: finds the least and the most that can be taken, leaving at least the smallest heap.
 * `*least` is above `*most` if there is no move. Returns false if only the options can tell. */
bool shape_window(const Shape *shape, uint64_t heap, uint64_t *least, uint64_t *most);
