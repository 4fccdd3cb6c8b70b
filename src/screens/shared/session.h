// session.h: a chart on screen with its music: what the play and preview screens have in common.
// It ties a Transport to the audio clock, the player's keys and the playfield.
#ifndef SCREENS_SHARED_SESSION_H
#define SCREENS_SHARED_SESSION_H

#include "author/model/compile.h"
#include "draw/playfield.h"
#include "play/transport.h"
#include "screens/shared/song_media.h"

typedef struct {
    double rate;
    double lead_ms; // How far the audio clock is ahead of the transport, in song ms.
} ClockSetting;

// It points into itself, so it must stay in place.
typedef struct {
    Context *context;
    ChartRequest request;
    Chart *chart;
    Motion motion;
    Transport transport;
    Frame frame;
    Playfield *playfield;
    SongMedia media;
    bool ready; // The media have loaded, and time may run.

    double slow_motion;   // Scales the pace of watching, and nothing else. A screen may set it.
    HeardOptions hearing; // A screen may switch the metronome on, and the hit sound off.
    double chart_offset_ms;
    ClockSetting clock; // As it was last set.
    Heard heard;
    bool heard_is_stale;
    bool has_struck;                 // Keys have made sounds that `heard` does not list.
    uint8_t slots_down[LIMIT_LANES]; // A bit for each of a lane's keys.
} Session;

typedef enum { SESSION_PLAY, SESSION_WATCH } SessionMode;

// Takes the request. On failure there is nothing to close.
bool session_open(Session *session, Context *context, ChartRequest *request, SessionMode mode,
                  Error *err);
void session_close(Session *session);

// For the Screen's calls of the same names.
void session_resume(Session *session);
bool session_event(Session *session, const SDL_Event *event, double stamp_ms);

// A frame is: session_update, any commands on the transport, session_draw.
void session_update(Session *session, double now_ms);
// The scene needs only its area, `hide_hud` and its selection.
void session_draw(Session *session, Scene scene);

double session_speed(const Session *session);
// As F3 and F4 do; the new speed is saved as the player's own.
void session_step_speed(Session *session, double steps);

// While watching: another rate or other mods.
void session_change_setup(Session *session, RunSetup setup);

// While watching: this replay from its start, in place of what was watched. A failure changes
// nothing.
bool session_watch_replay(Session *session, const char *path, Error *err);

// While watching, after its chart has been changed in place.
void session_follow_edit(Session *session, const ChartChange *change);

// Ends the live run and stores it. The result's run is the caller's, and its chart is NULL.
FinishedPlay session_store_play(Session *session);

#endif
