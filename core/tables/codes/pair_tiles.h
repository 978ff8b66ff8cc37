/* The nim sums of the two-part splits of all totals, stored transposed so that vector code adds a
 * third part to many totals at once.
 *
 * A column is 8 consecutive values, and has a byte for each total, with a bit for each of those
 * values. Adding a part to consecutive totals then reads consecutive bytes of one column. The high
 * bits of the part's value choose the column. Only its lowest three bits, its key, move bits within
 * a byte, and that is done once for all parts that have the same key. */
#pragma once

#include "tables/codes/splits.h"

/* Tiles overlap, so that any TILE_LANES consecutive totals lie in one. */
enum { TILE_LANES = 64, TILE_STEP = 192, TILE_TOTALS = TILE_STEP + TILE_LANES, TILE_KEYS = 8 };

_Static_assert(TILE_TOTALS == UINT8_MAX + 1,
               "XOR must change a place's column alone, and a byte must count the parts of a tile");

/* Tile t has the totals from t * TILE_STEP on. */
typedef struct {
    uint8_t *columns; /* each column has TILE_TOTALS bytes */
    size_t width;     /* how many columns; the last is empty, and stands for all that follow it */
} PairTile;

/* A zeroed PairTiles has no total. */
typedef struct {
    VEC(PairTile) tiles;
    uint64_t totals;
} PairTiles;

/* Appends the set of two-part sums of the next total. The first total is 0. */
bool pair_tiles_append(PairTiles *pairs, const Words *set, Error *error);
void pair_tiles_free(PairTiles *pairs);

/* The third parts from `least` to `most`, each to be taken from the TILE_LANES totals from `total`
 * on. The totals that they leave must be in the tiles. */
typedef struct {
    const Fill *fill;
    uint64_t total, least, most;
} ThirdParts;

/* The third parts that leave totals of one tile, sorted by key. */
typedef struct {
    PairTile tile;
    size_t reach;             /* the parts give no sum from this column on */
    size_t places[TILE_STEP]; /* the byte that each part reads for the sums of column 0 */
    uint8_t ends[TILE_KEYS];  /* where each key's parts end in `places` */
} TileParts;

/* Lists the third parts for one tile. `parts` stays valid until the next total is appended. */
void tile_parts_list(TileParts *parts, const PairTiles *pairs, size_t tile, ThirdParts third);

/* ORs the sums of one column into its TILE_LANES bytes at `sums`. Returns whether every bit of
 * those bytes is now set. */
bool tile_parts_add(const TileParts *parts, size_t column, uint8_t *sums);
