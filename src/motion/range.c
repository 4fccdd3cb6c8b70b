#include "motion/range.h"

#include <glib.h>

// The tree is an array: node i covers nodes 2i and 2i + 1, and the points are nodes n to 2n - 1.
static Range node_range(const Extremes *extremes, size_t node)
{
    size_t count = extremes->points.count;
    return node < count ? extremes->tree[node]
                        : range_of(extremes->points.items[node - count].value);
}

void extremes_build(Extremes *extremes)
{
    size_t count = extremes->points.count;
    extremes->tree = g_new0(Range, count);
    for (size_t node = count; node-- > 1;)
        extremes->tree[node] =
            range_join(node_range(extremes, 2 * node), node_range(extremes, 2 * node + 1));
}

void extremes_free(Extremes *extremes)
{
    ARRAY_FREE(&extremes->points);
    g_clear_pointer(&extremes->tree, g_free);
}

Range extremes_within(const Extremes *extremes, Range x)
{
    size_t count = extremes->points.count;
    size_t low = count + ARRAY_COUNT_UP_TO(&extremes->points, x.low);
    size_t high = count + ARRAY_COUNT_UP_TO(&extremes->points, x.high);
    Range found = RANGE_EMPTY;
    for (; low < high; low /= 2, high /= 2) {
        if (low % 2)
            found = range_join(found, node_range(extremes, low++));
        if (high % 2)
            found = range_join(found, node_range(extremes, --high));
    }
    return found;
}
