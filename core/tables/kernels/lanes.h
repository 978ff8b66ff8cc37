/* What every lanes_*.h needs. The file that includes one has declared the intrinsics, and has
 * defined LANES_TARGET as the attribute that lets a function use them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define LANES_FUNCTION static LANES_TARGET
#ifndef LANES_INLINE
#define LANES_INLINE static inline __attribute__((always_inline)) LANES_TARGET
#endif

/* The shuffle that reverses the cells within 16 bytes. */
static inline const uint8_t *reversal(size_t width) {
    static const uint8_t orders[2][16] = {{15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0},
                                          {14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1}};
    return orders[width - 1];
}
