// keyframes.h: the value that a sorted list of keyframes has at a given time.
#ifndef MOTION_KEYFRAMES_H
#define MOTION_KEYFRAMES_H

#include "chart/shape.h"

// The first value holds beforehand and the last afterwards. With no keyframes it is 0.
double keyframes_value(const Keyframe *keys, size_t count, double ms);

#endif
