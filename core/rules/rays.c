/* Reads rays by eliminating the loops of each case one by one.
 *
 * The variable TIMES counts the steps along a ray. A loop that has few members, or stays close to a
 * multiple of TIMES, is unrolled, and one other loop may become TIMES. What each coordinate loses
 * is then `first` + TIMES * `step`. Finally, each ray must be shown to be a move wherever it leaves
 * no negative number. */
#include "rules/rays.h"

#include <string.h>

enum { LONGEST_WRITTEN_OUT = 64, STEEPEST = 8, MOST_PIECES = 1024, LARGEST_COMPONENT = 1 << 30 };
enum { TIMES = LINEAR_SLOTS - 1 };

/* Each ray that some case subtracts, with the regions in which it does. */
typedef struct {
    size_t coordinates, pieces;
    Rays *rays;
    VEC(Regions) regions;
} RayReader;

/* A part of a case: what each coordinate loses, and the region in which those moves exist. */
typedef struct {
    Linear losses[MOST_VECTOR_COORDINATES];
    Region when;
} LossPiece;

/* Returns a copy of the piece with `value` in place of a variable. The caller frees its region. */
static LossPiece substituted(const LossPiece *piece, size_t coordinates, size_t slot,
                             Linear value) {
    LossPiece result = {.when = region_copy(&piece->when)};
    region_substitute(&result.when, slot, value);
    for (size_t i = 0; i < coordinates; i++)
        result.losses[i] = linear_substitute(piece->losses[i], slot, value);
    return result;
}

/* Records the ray of a piece that has no loops left, and in which TIMES starts at 0. Returns false
 * if the piece is not a ray. */
static bool add_ray(RayReader *reader, const LossPiece *piece) {
    Ray ray = {0};
    uint64_t first_bits = 0;
    for (size_t i = 0; i < reader->coordinates; i++) {
        const Linear *loss = &piece->losses[i];
        first_bits |= ray.first[i] = (uint64_t)loss->constant;
        ray.step[i] = (uint64_t)loss->of[TIMES];
        if (loss->overflowed || linear_uses(loss) & ~(UINT32_C(1) << TIMES) ||
            max_u64(ray.first[i], ray.step[i]) > LARGEST_COMPONENT)
            return false;
    }
    size_t index = 0;
    while (index < reader->rays->count && memcmp(&reader->rays->at[index], &ray, sizeof ray) != 0)
        index++;
    if (index == reader->rays->count) {
        VEC_PUSH(reader->rays, ray);
        VEC_PUSH(&reader->regions, (Regions){0});
    }
    regions_add(&reader->regions.at[index], &piece->when, (Linear){0});
    return first_bits != 0 && index < MOST_RAYS;
}

static bool add_piece(RayReader *reader, const LossPiece *piece);

static bool add_with(RayReader *reader, const LossPiece *piece, size_t slot, Linear value,
                     bool (*add)(RayReader *reader, const LossPiece *piece)) {
    LossPiece own = substituted(piece, reader->coordinates, slot, value);
    const bool added = add(reader, &own);
    VEC_FREE(&own.when);
    return added;
}

/* A loop whose member, less `slope` times TIMES, lies from `low` to `high`. */
typedef struct {
    size_t slot;
    int64_t slope, low, high;
} NarrowLoop;

static bool find_narrow(const Region *when, uint32_t loops, int64_t steepest, NarrowLoop *loop) {
    for (; loops; loops &= loops - 1) {
        loop->slot = (size_t)__builtin_ctz(loops);
        for (loop->slope = -steepest; loop->slope <= steepest; loop->slope++) {
            Region own = region_copy(when);
            region_substitute(
                &own, loop->slot,
                linear_add(linear_variable(loop->slot), loop->slope, linear_variable(TIMES), 0));
            region_bounds(&own, loop->slot, &loop->low, &loop->high);
            VEC_FREE(&own);
            if (loop->high < INT64_MAX && (Signed128)loop->high - loop->low < LONGEST_WRITTEN_OUT)
                return true;
        }
    }
    return false;
}

/* Chooses the loop that becomes TIMES: one that makes another loop narrow, or else the first. */
static size_t choose_times(const Region *when, uint32_t loops) {
    for (uint32_t left = loops; left; left &= left - 1) {
        const size_t slot = (size_t)__builtin_ctz(left);
        Region own = region_copy(when);
        region_substitute(&own, slot, linear_variable(TIMES));
        const bool helps =
            find_narrow(&own, loops & ~(UINT32_C(1) << slot), STEEPEST, &(NarrowLoop){0});
        VEC_FREE(&own);
        if (helps) return slot;
    }
    return (size_t)__builtin_ctz(loops);
}

static bool add_piece(RayReader *reader, const LossPiece *piece) {
    const size_t coordinates = reader->coordinates;
    if (++reader->pieces > MOST_PIECES) return false;
    if (region_is_empty(&piece->when)) return true;
    uint32_t uses = region_uses(&piece->when);
    for (size_t i = 0; i < coordinates; i++) uses |= linear_uses(&piece->losses[i]);
    const bool has_times = uses >> TIMES & 1;
    const uint32_t loops = (uses & ~(UINT32_C(1) << TIMES)) >> coordinates << coordinates;
    const Linear times = linear_variable(TIMES);
    NarrowLoop loop;
    if (find_narrow(&piece->when, loops, has_times ? STEEPEST : 0, &loop)) {
        for (int64_t number = loop.low; number <= loop.high; number++)
            if (!add_with(reader, piece, loop.slot,
                          linear_add((Linear){0}, loop.slope, times, number), add_piece))
                return false;
        return true;
    }
    if (loops)
        return !has_times &&
               add_with(reader, piece, choose_times(&piece->when, loops), times, add_piece);
    int64_t low = 0;
    if (has_times) region_bounds(&piece->when, TIMES, &low, &(int64_t){0});
    return low > INT64_MIN &&
           add_with(reader, piece, TIMES, linear_add(times, 0, times, low), add_ray);
}

/* Adds a piece, after restating each loop that names what a coordinate is left with as a loop over
 * what that coordinate loses. */
static bool add_by_losses(RayReader *reader, const LossPiece *piece) {
    for (size_t i = 0; i < reader->coordinates; i++) {
        const Linear loss = piece->losses[i];
        for (size_t slot = reader->coordinates; loss.of[i] == 1 && slot < FORM_SLOTS; slot++)
            if (loss.of[slot] == -1 && ++reader->pieces < MOST_PIECES)
                return add_with(reader, piece, slot,
                                linear_at_least(linear_variable(i), linear_variable(slot)),
                                add_by_losses);
    }
    return add_piece(reader, piece);
}

static bool add_case(RayReader *reader, const Case *own) {
    if (own->numbers.count != reader->coordinates) return false;
    LossPiece piece = {.when = own->when};
    for (size_t i = 0; i < reader->coordinates; i++)
        piece.losses[i] = linear_at_least(linear_variable(i), own->numbers.at[i]);
    return add_by_losses(reader, &piece);
}

static bool is_always_a_move(const Ray *ray, size_t coordinates, const Regions *regions) {
    Region legal = {0};
    region_add(&legal, linear_variable(TIMES));
    for (size_t i = 0; i < coordinates; i++)
        region_add(&legal, linear_add(linear_variable(i), -(int64_t)ray->step[i],
                                      linear_variable(TIMES), -(int64_t)ray->first[i]));
    const bool covered = region_is_covered(&legal, regions);
    VEC_FREE(&legal);
    return covered;
}

void rays_read(const Form *form, Rays *rays) {
    RayReader reader = {.coordinates = form->coordinates, .rays = rays};
    bool exact = form->coordinates <= MOST_VECTOR_COORDINATES && form_is_linear(form);
    VEC_EACH (own, &form->cases) exact = exact && add_case(&reader, own);
    for (size_t i = 0; i < rays->count; i++) {
        exact = exact && is_always_a_move(&rays->at[i], form->coordinates, &reader.regions.at[i]);
        regions_free(&reader.regions.at[i]);
    }
    VEC_FREE(&reader.regions);
    if (!exact) VEC_FREE(rays);
}
