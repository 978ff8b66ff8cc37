#include "automata/numeration.h"

const Numeration NUMERATIONS[NUMERATION_COUNT] = {
    {"base-2", 2, 2, 2, 0},    {"base-3", 3, 3, 3, 0}, {"base-4", 4, 4, 4, 0},
    {"base-5", 5, 5, 5, 0},    {"base-6", 6, 6, 6, 0}, {"base-7", 7, 7, 7, 0},
    {"base-8", 8, 8, 8, 0},    {"base-9", 9, 9, 9, 0}, {"base-10", 10, 10, 10, 0},
    {"fibonacci", 2, 2, 1, 1}, {"pell", 3, 2, 2, 1},   {"bronze", 4, 3, 3, 1},
};

Places numeration_places(const Numeration *numeration) {
    Places places = {.count = 1, .weights = {1, numeration->second}};
    for (; places.weights[places.count] >> 66 == 0; places.count++)
        places.weights[places.count + 1] = numeration->times * places.weights[places.count] +
                                           numeration->plus * places.weights[places.count - 1];
    return places;
}

void places_write(const Places *places, Unsigned128 number, uint8_t *digits) {
    for (size_t place = places->count; place-- > 0;)
        for (digits[place] = 0; number >= places->weights[place]; digits[place]++)
            number -= places->weights[place];
}
