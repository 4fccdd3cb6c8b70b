#include "app/stamps.h"

#include <SDL_syswm.h>
#include <math.h>

#include "screens/shared/presses.h"

// No event is fetched before it happens, so the one that was fetched soonest gives the best
// estimate of the clocks' difference. The estimate creeps later, in case the server's is slow.
double server_clock_map(ServerClock *clock, uint32_t server_ms, double fetched_ms)
{
    const double creep = 1e-4, longest_wait_ms = 5000, half_tick_ms = 0.5;
    int32_t since_ms = (int32_t)(server_ms - clock->server_ms);
    double expected_ms = clock->local_ms + since_ms * (1 + creep);
    bool credible = clock->known && fetched_ms - expected_ms < longest_wait_ms;
    *clock = (ServerClock){.known = true,
                           .server_ms = server_ms,
                           .local_ms = credible ? fmin(expected_ms, fetched_ms) : fetched_ms};
    return fmin(clock->local_ms + half_tick_ms, fetched_ms);
}

void stamps_start(Stamps *stamps)
{
    *stamps = (Stamps){.last_ms = -INFINITY};
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

static void read_raw_event(Stamps *stamps, const SDL_SysWMmsg *message, double fetched_ms)
{
    stamps->has_key_time = false;
#ifdef SDL_VIDEO_DRIVER_X11
    const XEvent *raw = &message->msg.x11.event;
    if (message->subsystem != SDL_SYSWM_X11 || raw->xany.send_event)
        return;
    if (raw->type == KeyPress || raw->type == KeyRelease) {
        stamps->key_ms = server_clock_map(&stamps->clock, (uint32_t)raw->xkey.time, fetched_ms);
        stamps->has_key_time = true;
    } else if (raw->type == PropertyNotify) {
        // These come as the window opens, so the clock is known by the first key.
        server_clock_map(&stamps->clock, (uint32_t)raw->xproperty.time, fetched_ms);
    }
#endif
}

double stamps_time_of(Stamps *stamps, const SDL_Event *event, double fetched_ms)
{
    if (event->type == SDL_SYSWMEVENT) {
        read_raw_event(stamps, event->syswm.msg, fetched_ms);
    } else if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        stamps->last_ms = fmax(stamps->last_ms, stamps->has_key_time ? stamps->key_ms : fetched_ms);
        stamps->has_key_time = false;
    } else if (event->type == JOYSTICK_DOWN || event->type == JOYSTICK_UP) {
        stamps->last_ms = fmax(stamps->last_ms, fetched_ms);
    } else {
        // Not kept as the latest: a nudge of the mouse must not delay the keys queued behind it.
        return fetched_ms;
    }
    return stamps->last_ms;
}
