/* Conway's genus of a position: its Grundy value, and then its misère nim values beside 0, 1, 2,
 * ... Nim heaps of two. Play goes on until all components are finished. */
#pragma once

#include "base/text.h"

/* The Grundy value, and then the misère terms, of which the last two alternate for ever. A Genus is
 * empty where play can be endless or pass the bound. */
typedef Words Genus;

/* Appends "4^146", or "12^[12,14]" if a term is above 9. */
void genus_print(const Genus *genus, Text *text);
