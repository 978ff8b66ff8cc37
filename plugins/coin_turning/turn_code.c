#include "coin_turning/turn_code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void skip_spaces(const char **at) {
    *at += strspn(*at, " \t");
}

static bool accept(const char **at, char sign) {
    skip_spaces(at);
    const bool is_there = toupper((unsigned char)**at) == sign;
    *at += is_there;
    return is_there;
}

/* Each read_ function returns NULL on success, and otherwise a sentence on what is wrong at
 * `*at`. */
static const char *read_number(const char **at, uint64_t least, uint64_t *number) {
    skip_spaces(at);
    if (!isdigit((unsigned char)**at)) return "expected a number of coins, as in 2, 1-3 or 1+";
    char *end = NULL;
    *number = strtoull(*at, &end, 10);
    if (*number > INT64_MAX) return "this number is too large";
    if (*number < least)
        return *number ? "the range runs backwards" : "a move turns at least one coin";
    *at = end;
    return NULL;
}

static const char *read_flags(const char **at, gamesolve_turn *turn) {
    for (;;) {
        if (accept(at, 'E')) {
            turn->flags |= GAMESOLVE_EVENLY_SPACED;
        } else if (accept(at, 'S')) {
            turn->flags |= GAMESOLVE_SYMMETRIC;
        } else if (accept(at, 'F')) {
            turn->flags |= GAMESOLVE_WITH_FIRST;
        } else if (!accept(at, 'C')) {
            return NULL;
        } else if (!accept(at, '(')) {
            turn->flags |= GAMESOLVE_ADJACENT;
        } else {
            const char *fault = turn->span == UINT64_MAX ? read_number(at, 1, &turn->span)
                                                         : "an item has only one C(w)";
            if (fault || !accept(at, ')')) return fault ? fault : "expected ')'";
        }
    }
}

static const char *read_item(const char **at, gamesolve_turn *turn) {
    *turn = (gamesolve_turn){.span = UINT64_MAX};
    const char *fault = read_number(at, 1, &turn->fewest);
    if (fault) return fault;
    turn->most = accept(at, '+') ? UINT64_MAX : turn->fewest;
    if (turn->most != UINT64_MAX && accept(at, '-'))
        fault = read_number(at, turn->fewest, &turn->most);
    return fault ? fault : read_flags(at, turn);
}

const char *turn_code_parse(const char *text, TurnCode *code, size_t *column) {
    const char *at = text;
    const char *fault = NULL;
    do {
        VEC_PUSH(code, (gamesolve_turn){0});
        fault = read_item(&at, &VEC_LAST(code));
    } while (!fault && accept(&at, ','));
    *column = (size_t)(at - text) + 1;
    return fault || !*at ? fault
                         : "expected '-', '+', a comma, or one of the flags C, E, S, F and C(w)";
}
