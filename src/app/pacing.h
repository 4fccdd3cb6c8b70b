// pacing.h: when the next frame may be drawn. Until then the loop waits for events, and stamps each
// as it comes; while a frame is being drawn or shown, it cannot.
#ifndef APP_PACING_H
#define APP_PACING_H

// Start from a zeroed one. Times are on platform_now_ms.
typedef struct {
    double by_cap_ms, by_refresh_ms;
    double drawing_ms; // As long as the slower frames of late have taken.
} Pacing;

typedef struct {
    double begun_ms, drawn_ms, shown_ms;
} FrameTimes;

// Either rate is in frames a second, or 0: for no cap, and for no vsync.
void pacing_count_frame(Pacing *pacing, FrameTimes frame, int cap, int refresh_rate);
double pacing_next_frame_ms(const Pacing *pacing);

#endif
