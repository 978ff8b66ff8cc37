/* Translates the moves of a rule book into statements. */
#pragma once

#include "proof/equations/game_statements.h"

/* Appends the MoveGroups of a book's rules, or sets the obstacle. */
void game_logic_add_rules(GameLogic *logic, const RuleBook *book);
