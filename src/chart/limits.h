// limits.h: the most that a chart may ask for. A refusal says "limit" and names it.
#ifndef CHART_LIMITS_H
#define CHART_LIMITS_H

#include "base/file.h"

#define LIMIT_LANES 18
#define LIMIT_NOTES 1000000
#define LIMIT_ENTRIES 1000000 // Speed changes and keyframes together.
#define LIMIT_SCROLLS 100000
#define LIMIT_TEMPLATES 100000
#define LIMIT_SEGMENTS 100000
#define LIMIT_SAMPLES 10000
#define LIMIT_SAMPLES_MS 7200000.0 // All of them together, once decoded.
#define LIMIT_SOUNDS 1000000       // Those that play by themselves.
#define LIMIT_TIME_MS 86400000.0
#define LIMIT_TAPE 1e15
#define LIMIT_CHART_BYTES (256 * MIB)

#endif
