#include "play/columns.h"

#include <glib.h>

Columns columns_arrange(int lanes, uint32_t scratch, bool scratch_right)
{
    int left = g_bit_nth_lsf(scratch, -1), right = g_bit_nth_msf(scratch, -1);
    if (left == right)
        *(scratch_right ? &left : &right) = -1;
    Columns columns = {
        .layout = {lanes, (left >= 0 ? SCRATCH_LEFT : 0) | (right >= 0 ? SCRATCH_RIGHT : 0)}};
    for (int lane = 0, next = left >= 0; lane < lanes; lane++) {
        int column = lane == left ? 0 : lane == right ? lanes - 1 : next++;
        columns.of_lane[lane] = (uint8_t)column;
        columns.lane_in[column] = (uint8_t)lane;
    }
    return columns;
}
