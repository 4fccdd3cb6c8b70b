#include "motion/keyframes.h"

static double eased(Ease ease, double u)
{
    switch (ease) {
    case EASE_IN:
        return u * u;
    case EASE_OUT:
        return 1 - (1 - u) * (1 - u);
    case EASE_IN_OUT:
        return u * u * (3 - 2 * u);
    default:
        return u;
    }
}

double keyframes_value(const Keyframe *keys, size_t count, double ms)
{
    if (count == 0)
        return 0;
    size_t started = array_count_up_to(keys, count, sizeof *keys, ms);
    if (started == 0 || started == count)
        return keys[started == 0 ? 0 : count - 1].value;
    const Keyframe *from = &keys[started - 1], *to = &keys[started];
    double u = (ms - from->ms) / (to->ms - from->ms);
    return from->value + (to->value - from->value) * eased(from->ease, u);
}
