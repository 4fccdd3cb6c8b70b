// stamps.h: when each event happened, on platform_now_ms. SDL only knows when it was fetched,
// which during a slow frame is many ms later; X11 says when a key really moved.
#ifndef APP_STAMPS_H
#define APP_STAMPS_H

#include <SDL_events.h>
#include <stdbool.h>

// Relates a display server's clock, which counts whole ms in 32 bits, to ours. Start from zero.
typedef struct {
    bool known;
    uint32_t server_ms;
    double local_ms;
} ServerClock;

// Our time for an event with this server time, which was fetched at fetched_ms.
double server_clock_map(ServerClock *clock, uint32_t server_ms, double fetched_ms);

typedef struct {
    ServerClock clock;
    bool has_key_time; // The raw event that comes just before each of SDL's key events was seen.
    double key_ms;
    double last_ms;
} Stamps;

// Call it once there is a window.
void stamps_start(Stamps *stamps);

// Must see every event, in order. The stamps of keys and buttons never fall.
double stamps_time_of(Stamps *stamps, const SDL_Event *event, double fetched_ms);

#endif
