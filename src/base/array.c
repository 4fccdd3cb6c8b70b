#include "base/array.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define LARGEST_INSERTED 64
#define MOVES_PER_ITEM 6

typedef struct {
    int (*compare)(const void *, const void *);
} Comparison;

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t doubled = *capacity > 0 ? 2 * *capacity : 1;
    *capacity = wanted > doubled ? wanted : doubled;
    return g_realloc_n(items, *capacity, item_size);
}

void array_release(void *items)
{
    g_free(items);
}

static int call_comparison(const void *a, const void *b, void *comparison)
{
    return ((const Comparison *)comparison)->compare(a, b);
}

// Lists of times are often in order but for a few neighbours, as the tails of holds are. Insertion
// mends that in one pass; this returns false as soon as the disorder proves greater.
static bool sort_nearly_ordered(char *items, size_t count, size_t size,
                                int (*compare)(const void *, const void *))
{
    char moved[LARGEST_INSERTED];
    for (size_t i = 1, moves = 0; i < count; i++) {
        size_t at = i;
        while (at > 0 && compare(items + (at - 1) * size, items + i * size) > 0)
            at--;
        if (at == i)
            continue;
        moves += i - at;
        if (size > sizeof moved || moves > MOVES_PER_ITEM * i)
            return false;
        memcpy(moved, items + i * size, size);
        memmove(items + (at + 1) * size, items + at * size, (i - at) * size);
        memcpy(items + at * size, moved, size);
    }
    return true;
}

void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *))
{
    // Unlike qsort, GLib's sort promises to be stable.
    if (!sort_nearly_ordered(items, count, item_size, compare))
        g_qsort_with_data(items, (int)count, item_size, call_comparison, &(Comparison){compare});
}

int compare_leading_double(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}
