// clock.h: how much sound the device has played at any moment of the system clock.
//
// The device says where it is only when it asks for a buffer, and asks at uneven times. The clock
// is a continuous, rising line that is bent a little toward those reports, so it can be read for
// a moment in the past as well as for now. A zeroed clock equals the system clock.
#ifndef AUDIO_CLOCK_H
#define AUDIO_CLOCK_H

#include <stddef.h>

enum { CLOCK_HISTORY = 256 };

typedef struct {
    double at_ms;     // When a report came.
    double heard_ms;  // Output time less system time, according to the report...
    double offset_ms; // ...and according to the clock.
    double bend_ms;   // What the offset is to gain over the next moments.
} ClockKnot;

typedef struct {
    ClockKnot knots[CLOCK_HISTORY]; // A ring.
    size_t count;
    double drift;            // How much faster the device runs than the system: 0.001 is 0.1%.
    double unsettled_for_ms; // How much longer to follow the reports closely.
} Clock;

// The device is about to play output_ms. now_ms must not lie before any moment already read.
void clock_report(Clock *clock, double output_ms, double now_ms);

double clock_output_ms(const Clock *clock, double stamp_ms);

#endif
