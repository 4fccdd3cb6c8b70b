// sort.h: a sort for use within a frame, where qsort will not do because it allocates.
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef bool GoesAfter(const void *context, uint32_t a, uint32_t b);

// Shell's sort, which is quick on indexes that come nearly in order. It is not stable. It is
// inline so that the comparison is too.
static inline void sort_indexes(uint32_t *indexes, size_t count, GoesAfter *goes_after,
                                const void *context)
{
    size_t gap = 1;
    while (gap < count / 9)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (size_t i = gap; i < count; i++) {
            uint32_t moved = indexes[i];
            size_t at = i;
            for (; at >= gap && goes_after(context, indexes[at - gap], moved); at -= gap)
                indexes[at] = indexes[at - gap];
            indexes[at] = moved;
        }
    }
}

#endif
