// array.h: typed arrays that grow. A zeroed array is empty and ready for use.
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

// The macros take a pointer to the array, and evaluate it more than once.
#define ARRAY_ITEM_SIZE(array) sizeof(__typeof__(*(array)->items))
#define ARRAY_RESERVE(array, wanted)                                                               \
    ((array)->items =                                                                              \
         array_reserve((array)->items, &(array)->capacity, (wanted), ARRAY_ITEM_SIZE(array)))
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),     \
     (void)(array)->count++)
#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])
#define ARRAY_FREE(array)                                                                          \
    (array_release((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)
// Stable, and linear on an array that is nearly in order.
#define ARRAY_SORT(array, compare)                                                                 \
    array_sort((array)->items, (array)->count, ARRAY_ITEM_SIZE(array), (compare))
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ARRAY_EACH(item, array)                                                                    \
    for (__typeof__(*(array)->items) *item = (array)->items;                                       \
         item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

// -1, 0 or 1, for comparison functions.
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
    __attribute__((returns_nonnull));
void array_release(void *items);
void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *));

static inline void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    return items && wanted <= *capacity ? items : array_grow(items, capacity, wanted, item_size);
}

// For structs that begin with a double and are sorted by it: how many have it <= key.
static inline size_t array_count_up_to(const void *items, size_t count, size_t item_size,
                                       double key)
{
    size_t low = 0;
    while (count > 0) {
        size_t half = count / 2;
        const void *middle = (const char *)items + (low + half) * item_size;
        if (*(const double *)middle <= key) {
            low += half + 1;
            count -= half + 1;
        } else {
            count = half;
        }
    }
    return low;
}
#define ARRAY_COUNT_UP_TO(array, key)                                                              \
    array_count_up_to((array)->items, (array)->count, ARRAY_ITEM_SIZE(array), (key))

// Orders doubles, and structs by the double that they begin with.
int compare_leading_double(const void *a, const void *b);

#endif
