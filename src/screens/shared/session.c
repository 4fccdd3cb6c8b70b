#include "screens/shared/session.h"

#include <string.h>

#include "base/errand.h"
#include "formats/formats.h"
#include "screens/shared/song_actions.h"
#include "store/replay.h"

#define SLOWEST_PACE 0.25
#define LOADING_POLL_MS 8.0
#define PROGRESS_FRAME_MS 50.0 // More frames would take a core from the decoding of samples.
#define KEY_LABELS_LINGER_MS 3000.0

static void build_motion(Session *session, bool motion_off)
{
    motion_free(&session->motion);
    if (motion_off)
        motion_build_still(&session->motion, session->chart);
    else
        motion_build(&session->motion, session->chart);
}

static void rebuild_motion(Session *session)
{
    build_motion(session, transport_run(&session->transport)->setup.motion_off);
}

// What a request leaves to the player's settings and to the chart.
static RunSetup completed(RunSetup setup, const Session *session)
{
    setup.rules = rules_chosen(session->context->settings->rules, session->chart->game);
    setup.osu = (OsuOptions){0};
    setup.fixed_lanes = session->chart->scratch;
    return setup;
}

static bool start_transport(Session *session, const ChartRequest *request, SessionMode mode,
                            Error *err)
{
    Transport *transport = &session->transport;
    RunSetup setup = completed(request->setup, session);
    if (mode == SESSION_PLAY) {
        if (!isnan(request->start_ms))
            setup.from_ms = request->start_ms;
        transport_play(transport, session->chart, setup);
    } else {
        KeyEvents events = {0};
        if (request->replay_path &&
            !replay_load(request->replay_path, session->chart, &setup, &events, err))
            return false;
        if (request->keeps_rules)
            setup.rules = request->setup.rules;
        transport_watch(transport, session->chart, setup, request->replay_path ? &events : NULL);
        ARRAY_FREE(&events);
        if (!isnan(request->start_ms))
            transport_seek(transport, request->start_ms);
    }
    if (!isnan(request->loop_from_ms))
        transport_set_loop(transport, (Range){request->loop_from_ms, request->loop_to_ms});
    if (request->paused)
        transport_pause(transport);
    return true;
}

static void read_chart_offset(Session *session)
{
    ChartHash hash = chart_hash(session->chart);
    session->chart_offset_ms = scores_chart_offset_ms(session->context->scores, &hash);
}

bool session_open(Session *session, Context *context, ChartRequest *request, SessionMode mode,
                  Error *err)
{
    *session = (Session){.context = context, .chart = g_new0(Chart, 1), .slow_motion = 1};
    if (!formats_read_one(request->path, request->chart_index, session->chart, err) ||
        !start_transport(session, request, mode, err)) {
        chart_free(session->chart);
        g_free(session->chart);
        return false;
    }
    session->request = *request;
    *request = (ChartRequest){0};
    song_media_load_music(&session->media, context, session->chart);
    song_media_load_background(&session->media, session->chart);
    rebuild_motion(session);
    read_chart_offset(session);
    session->playfield = playfield_new();
    return true;
}

void session_close(Session *session)
{
    audio_stop(session->context->audio);
    ui_withdraw_toast(session->context->ui, session->media.told.message);
    heard_free(&session->heard);
    song_media_free(&session->media);
    playfield_free(session->playfield);
    frame_free(&session->frame);
    transport_free(&session->transport);
    motion_free(&session->motion);
    if (session->chart)
        chart_free(session->chart);
    g_free(session->chart);
    chart_request_free(&session->request);
}

static void reload_music(Session *session)
{
    song_media_load_music(&session->media, session->context, session->chart);
    session->ready = false;
    session->transport.clock_changed = true;
}

// The screen that was on top got the keys' releases, and may have used the audio.
void session_resume(Session *session)
{
    memset(session->slots_down, 0, sizeof session->slots_down);
    for (int lane = 0; lane < session->chart->lanes; lane++)
        transport_key(&session->transport, (KeyEvent){session->transport.ms, (uint8_t)lane, false});
    reload_music(session);
}

// Both parts differ between watching and playing, so a take-over can change them in mid-song.
static ClockSetting wanted_clock(const Session *session)
{
    const Settings *settings = session->context->settings;
    double rate = transport_run(&session->transport)->setup.rate;
    double offset_ms = settings->audio_offset_ms + session->chart_offset_ms;
    if (!transport_is_live(&session->transport)) {
        rate = fmax(rate * session->slow_motion, SLOWEST_PACE);
        // With nothing to judge, the visual offset goes in here: a paused time is then exact.
        offset_ms -= settings->visual_offset_ms;
    }
    return (ClockSetting){rate, rate * offset_ms};
}

static void set_clock(Session *session, ClockSetting clock)
{
    const Transport *transport = &session->transport;
    Audio *audio = session->context->audio;
    session->clock = clock;
    double from_ms = transport->ms + clock.lead_ms;
    if (transport->paused)
        audio_cue(audio, from_ms);
    else
        audio_play(audio, from_ms, (Pace){clock.rate, session->context->settings->keep_pitch});
}

static void extend_to_music_end(Session *session)
{
    const Audio *audio = session->context->audio;
    transport_extend(&session->transport,
                     fmax(session->chart->audio_offset_ms + audio_song_length_ms(audio),
                          audio_samples_end_ms(audio)));
}

static void list_heard(Session *session)
{
    Transport *transport = &session->transport;
    extend_to_music_end(session); // For the metronome; the samples' end is known only afterwards.
    heard_list(&session->heard, transport_run(transport), session->hearing, transport->end_ms);
    audio_set_schedule(session->context->audio, &session->heard.schedule);
    extend_to_music_end(session);
    session->heard_is_stale = session->has_struck = transport->run_changed = false;
}

// The deck forgets what keys have struck when its clock is set, and the schedule then has those
// sounds instead. Neither may happen without the other, or they would be lost or heard twice.
static void obey_transport(Session *session)
{
    Transport *transport = &session->transport;
    if (!session->ready)
        return;
    ClockSetting clock = wanted_clock(session);
    bool sets_clock = transport->clock_changed || clock.rate != session->clock.rate ||
                      clock.lead_ms != session->clock.lead_ms;
    session->heard_is_stale |=
        transport->run_changed || !heard_options_match(session->hearing, session->heard.options);
    if (session->has_struck && (sets_clock || session->heard_is_stale)) {
        sets_clock = session->heard_is_stale = true;
        session->has_struck = false;
    }
    if (session->heard_is_stale && !transport->paused) // An edit in a pause need not wait for it.
        list_heard(session);
    if (sets_clock)
        set_clock(session, clock);
    transport->run_changed = transport->clock_changed = false;
}

static double song_ms_at(const Session *session, double stamp_ms)
{
    return audio_song_ms(session->context->audio, stamp_ms) - session->clock.lead_ms;
}

static bool is_holding(const Frame *frame, int lane)
{
    ARRAY_EACH (note, &frame->notes)
        if (note->lane == lane && note->state == STATE_HOLDING)
            return true;
    return false;
}

// A lane is down while any of its keys is. A second key strikes it anew, unless that would drop a
// hold.
static void press_lane(Session *session, LaneKey key, bool down, double stamp_ms)
{
    uint8_t *slots = &session->slots_down[key.lane];
    unsigned others = *slots & ~(1U << key.slot);
    *slots = (uint8_t)(others | (unsigned)down << key.slot);
    if (others && (!down || is_holding(&session->frame, key.lane)))
        return;
    KeyEvent event = {song_ms_at(session, stamp_ms), (uint8_t)key.lane, false};
    if (others)
        transport_key(&session->transport, event);
    event.down = down;
    if (!transport_key(&session->transport, event) || !session->ready)
        return;
    audio_strike(session->context->audio,
                 heard_press(&session->heard, &session->transport.live, key.lane));
    session->has_struck = true;
}

bool session_event(Session *session, const SDL_Event *event, double stamp_ms)
{
    Context *context = session->context;
    LaneKeys keys = lane_keys_of(context->settings, session->chart);
    Press press = press_of(event);
    LaneKey key = lane_keys_find(&keys, press.input);
    if (key.lane != UNBOUND && !press.repeat)
        press_lane(session, key, press.down, stamp_ms);
    if (!transport_is_live(&session->transport) || session->transport.paused)
        return false;
    if (key.lane != UNBOUND)
        return true;
    // A Shift that is held for a scratch lane must not turn Esc into another key.
    int modifiers =
        press.input.kind == INPUT_KEY ? event->key.keysym.mod & lane_keys_modifiers(&keys) : 0;
    if (modifiers) {
        SDL_Event plain = *event;
        plain.key.keysym.mod &= (Uint16)~modifiers;
        ui_queue(context->ui, &plain);
    }
    return modifiers;
}

static double *own_speed(const Session *session)
{
    return settings_speed(session->context->settings, session->chart->lanes);
}

double session_speed(const Session *session)
{
    return isnan(session->request.speed) ? *own_speed(session) : session->request.speed;
}

void session_step_speed(Session *session, double steps)
{
    if (steps == 0)
        return;
    SpeedUnit unit = session->context->settings->appearance.speed_unit;
    *own_speed(session) = speed_step(session_speed(session), unit, steps);
    session->request.speed = NAN;
    context_save_settings(session->context);
}

void session_update(Session *session, double now_ms)
{
    Context *context = session->context;
    session->hearing.note_sounds = (NoteSounds)context->settings->note_sounds;
    if (song_media_poll(&session->media, context, session->chart) && !session->ready) {
        session->ready = true;
        list_heard(session);
    }
    if (session->ready)
        transport_follow_clock(&session->transport, song_ms_at(session, now_ms));
    session_step_speed(session, song_action_fine_steps(context->ui, SONG_SLOWER, 0.1));
}

static bool wants_key_labels(const Transport *transport)
{
    double first_ms = fmax(transport->chart->first_ms, transport->live.setup.from_ms);
    return transport_is_live(transport) && (transport->paused || transport->running_up ||
                                            transport->ms < first_ms + KEY_LABELS_LINGER_MS);
}

void session_draw(Session *session, Scene scene)
{
    Context *context = session->context;
    const Transport *transport = &session->transport;
    obey_transport(session);
    context->song_is_running = !transport->paused;
    transport_frame(transport, &session->motion, context->settings->visual_offset_ms,
                    session_speed(session), &session->frame);
    scene.frame = &session->frame;
    scene.appearance = context->settings->appearance;
    scene.skin = context->skin;
    scene.background = session->media.background;

    ShortText names[LIMIT_LANES];
    const char *labels[LIMIT_LANES];
    if (wants_key_labels(transport)) {
        LaneKeys keys = lane_keys_of(context->settings, session->chart);
        for (int lane = 0; lane < session->chart->lanes; lane++) {
            names[lane] = lane_keys_label(&keys, lane);
            labels[lane] = names[lane].text;
        }
        scene.key_labels = labels;
    }
    playfield_draw(session->playfield, context->canvas, &scene);

    if (session->media.music_pending && session->chart->samples.count > 0)
        ui_redraw_in(context->ui, PROGRESS_FRAME_MS);
    else if (!session->ready || session->media.job)
        ui_redraw_in(context->ui, LOADING_POLL_MS);
    else if (!transport->paused)
        ui_redraw_in(context->ui, 0);
}

void session_change_setup(Session *session, RunSetup setup)
{
    transport_change_setup(&session->transport, completed(setup, session));
    rebuild_motion(session);
}

bool session_watch_replay(Session *session, const char *path, Error *err)
{
    RunSetup setup;
    KeyEvents events;
    if (!replay_load(path, session->chart, &setup, &events, err))
        return false;
    transport_free(&session->transport);
    transport_watch(&session->transport, session->chart, setup, &events);
    ARRAY_FREE(&events);
    rebuild_motion(session);
    if (session->ready)
        extend_to_music_end(session);
    return true;
}

static void rerun(void *data)
{
    Session *session = data;
    transport_set_chart(&session->transport, session->chart);
}

// The chart's own audio offset stays, though its hash may change: the music is the same.
void session_follow_edit(Session *session, const ChartChange *change)
{
    // The run and the motion take about as long, and neither needs the other.
    bool motion_off = transport_run(&session->transport)->setup.motion_off;
    Errand rerunning = {0};
    if (change->notes)
        errand_start(&rerunning, "rerun", rerun, session);
    build_motion(session, motion_off);
    errand_wait(&rerunning);
    if (change->music)
        reload_music(session);
    if (session->ready)
        extend_to_music_end(session);
    if (change->background)
        song_media_load_background(&session->media, session->chart);
}

FinishedPlay session_store_play(Session *session)
{
    Scores *scores = session->context->scores;
    FinishedPlay played = {.run = g_new(Run, 1)};
    *played.run = transport_take_run(&session->transport);

    Play play;
    Error err;
    if (!scores_add(scores, played.run, &play, &err))
        played.store_error = g_strdup(err.message);
    played.replay_path = g_steal_pointer(&play.replay_path);
    play_free(&play);
    return played;
}
