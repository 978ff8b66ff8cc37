#include "engines/reference/wins.h"

#include "game/moves.h"

/* The first win may come long before the last option, and the options may be too many to list. So
 * this asks the plugin for longer and longer starts of the list. */
static bool find_first_win(WinFinder *finder, Error *error) {
    enum { FIRST_LIST = 1024, GROWTH = 16 };
    WinSearch *search = &finder->search;
    Positions options = {0};
    bool going = true;
    size_t tried = 0;
    for (size_t most = FIRST_LIST; going && !wins_are_found(search); most *= GROWTH) {
        positions_keep(&options, 0);
        going = game_first_options(finder->host->game, finder->from, most, &options, error);
        for (; going && tried < positions_count(&options) && !wins_are_found(search); tried++)
            going = win_finder_try(search, positions_at(&options, tried), error);
        if (positions_count(&options) < most) break;
    }
    positions_free(&options);
    return going;
}

bool find_wins_by_listing(WinFinder *finder, Error *error) {
    win_finder_start_over(finder);
    if (!finder->search.all && !win_finder_ranks_by_take(finder))
        return find_first_win(finder, error);
    Positions options = {0};
    bool going = game_options(finder->host->game, finder->from, &options, error);
    if (!going && finder->search.all && error->kind == ERROR_SIZE)
        error_append(error, ", too many to list the winning ones; the column best_move gives one");
    going = going && win_finder_try_all(finder, &options, error);
    positions_free(&options);
    return going;
}
