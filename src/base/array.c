#include "base/array.h"

#include <glib.h>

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

void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *))
{
    const char *bytes = items;
    size_t in_order = 1;
    while (in_order < count &&
           compare(bytes + (in_order - 1) * item_size, bytes + in_order * item_size) <= 0)
        in_order++;
    // Unlike qsort, GLib's sort promises to be stable.
    if (in_order < count)
        g_qsort_with_data(items, (int)count, item_size, call_comparison, &(Comparison){compare});
}

int compare_leading_double(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}
