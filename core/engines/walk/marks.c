#include "engines/walk/marks.h"

enum { PAGE_MARKS = 16 };

CellMarks marks_start(size_t coordinates, const uint64_t *corner) {
    CellMarks marks = {.coordinates = coordinates, .boxed = corner != NULL};
    for (size_t i = 0; corner && i < coordinates; i++)
        marks.boxed *= marks.extents[i] = corner[i] + 1;
    if (corner) marks.box = NEW_ARRAY(Mark, marks.boxed);
    return marks;
}

static bool find_in_box(const CellMarks *marks, const uint64_t *cell, size_t *place) {
    *place = 0;
    for (size_t i = 0; i < marks->coordinates; i++) {
        if (cell[i] >= marks->extents[i]) return false;
        *place = *place * marks->extents[i] + cell[i];
    }
    return true;
}

/* Writes the key of a position's page, and returns the position's place within that page. */
static size_t page_key(const CellMarks *marks, const uint64_t *cell, uint64_t *key) {
    const size_t last = marks->coordinates - 1;
    for (size_t i = 0; i < last; i++) key[i] = cell[i];
    key[last] = cell[last] / PAGE_MARKS;
    return cell[last] % PAGE_MARKS;
}

Mark marks_get(const CellMarks *marks, const uint64_t *cell) {
    size_t place = 0;
    if (find_in_box(marks, cell, &place)) return marks->box[place];
    uint64_t key[MAX_COORDINATES];
    const size_t within = page_key(marks, cell, key);
    InternId page = 0;
    return intern_find(&marks->pages, key, marks->coordinates, &page)
               ? marks->paged.at[(size_t)page * PAGE_MARKS + within]
               : MARK_UNSEEN;
}

size_t marks_place(CellMarks *marks, const uint64_t *cell) {
    size_t place = 0;
    if (find_in_box(marks, cell, &place)) return place;
    uint64_t key[MAX_COORDINATES];
    const size_t within = page_key(marks, cell, key);
    const size_t first = (size_t)intern_add(&marks->pages, key, marks->coordinates) * PAGE_MARKS;
    while (marks->paged.count < first + PAGE_MARKS) VEC_PUSH(&marks->paged, MARK_UNSEEN);
    return marks->boxed + first + within;
}

void marks_free(CellMarks *marks) {
    intern_free(&marks->pages);
    VEC_FREE(&marks->paged);
    memory_free(marks->box);
}
