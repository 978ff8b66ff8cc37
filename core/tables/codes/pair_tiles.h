/* The two-part values of all totals, laid out so that a third part is added to many totals at once.
 *
 * A column is 8 consecutive values, and has a byte for each total. Adding a part to consecutive
 * totals then reads consecutive bytes of one column. Only the lowest three bits of the part's
 * value, its key, move bits within a byte, and that is done once for all parts that have the same
 * key. */
#pragma once

#include "tables/codes/splits.h"

/* Tiles overlap, so that any TILE_LANES consecutive totals lie in one. */
enum { TILE_LANES = 64, TILE_STEP = 192, TILE_TOTALS = TILE_STEP + TILE_LANES, TILE_KEYS = 8 };

_Static_assert(TILE_TOTALS == UINT8_MAX + 1,
               "XOR must change a place's column alone, and a byte must count the parts of a tile");

/* Tile t has the totals from t * TILE_STEP on. */
typedef struct {
    uint8_t *columns; /* of TILE_TOTALS bytes each */
    size_t width;     /* the last column is empty, and stands for all that follow it */
} PairTile;

/* A zeroed PairTiles has no total. */
typedef struct {
    VEC(PairTile) tiles;
    uint64_t totals;
} PairTiles;

/* Takes the two-part values of the next total, from 0 on. */
bool pair_tiles_append(PairTiles *pairs, const Words *set, Error *error);
void pair_tiles_free(PairTiles *pairs);

/* The parts from `least` to `most`, each to be taken from the TILE_LANES totals from `total` on.
 * What they leave is in the tiles. */
typedef struct {
    const Fill *fill;
    uint64_t total, least, most;
} ThirdParts;

/* Those of them that leave totals of one tile. */
typedef struct {
    PairTile tile;
    size_t reach;             /* they give no sum from this column on */
    size_t places[TILE_STEP]; /* where each reads for the sums of column 0, key after key */
    uint8_t ends[TILE_KEYS];
} TileParts;

/* `parts` is good until the next total is appended. */
void tile_parts_list(TileParts *parts, const PairTiles *pairs, size_t tile, ThirdParts third);

/* ORs the sums of one column into its TILE_LANES bytes. Returns whether all are now full. */
bool tile_parts_add(const TileParts *parts, size_t column, uint8_t *sums);
