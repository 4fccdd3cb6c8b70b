// The caller's thread builds what is to be played, and holds the lock only to exchange it.
#include "audio/audio.h"

#include <SDL.h>

#include "audio/device.h"
#include "audio/effects.h"
#include "audio/playback.h"
#include "audio/preview.h"
#include "base/errand.h"
#include "base/platform.h"

// A device that has stalled never ends the preview's fade.
#define LONGEST_FADE_WAIT_MS 150
#define LOOK_INTERVAL_MS 250 // At which device is the default.

typedef struct {
    MusicFiles files;
    double started_ms;
    Errand errand;
    Progress progress;
    Music music;
    bool taken_up, damage_told;
} Load;

struct Audio {
    Device device;
    bool chosen_is_back;
    double next_look_ms;
    Previewer *previewer;
    Bytes hit_sound;
    Effects *effects;
    Load *load;
    Schedule schedule;
    Pace pace;

    // Set from any of SDL's threads.
    atomic_bool lost, loss_untold, device_added, device_removed;

    GMutex lock;
    Playback playback;
};

// Holds the lock until the end of the block.
#define LOCK(audio)                                                                                \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(audio)->lock)

static void fill_buffer(void *context, uint8_t *buffer, int size)
{
    Audio *audio = context;
    LOCK(audio);
    // SDL goes on asking after a loss, but at no true pace.
    if (!audio->lost)
        playback_fill(&audio->playback, (int16_t *)buffer,
                      (size_t)size / (CHANNELS * sizeof(int16_t)), platform_now_ms());
}

static int watch_devices(void *context, SDL_Event *event)
{
    Audio *audio = context;
    bool removed = event->type == SDL_AUDIODEVICEREMOVED;
    if ((!removed && event->type != SDL_AUDIODEVICEADDED) || event->adevice.iscapture)
        return 0;
    // The number is 0 for a device that we have not opened by name, even if it is the default.
    if (!removed)
        audio->device_added = true;
    else if (event->adevice.which == 0)
        audio->device_removed = true;
    else
        audio->lost = audio->loss_untold = true;
    return 0;
}

static Music *loaded_music(const Audio *audio)
{
    return audio->load && audio->load->taken_up ? &audio->load->music : NULL;
}

// After a change to anything that the programme is made from.
static void renew_programme(Audio *audio)
{
    Programme fresh, stale;
    programme_build(&fresh, &audio->schedule, loaded_music(audio), audio->effects->sounds,
                    audio->pace);
    g_mutex_lock(&audio->lock);
    Deck *deck = &audio->playback.mixer.deck;
    stale = deck->programme;
    if (fresh.song != stale.song || fresh.song_start_ms != stale.song_start_ms ||
        fresh.samples != stale.samples)
        deck_stop(deck);
    deck->programme = fresh;
    g_mutex_unlock(&audio->lock);
    programme_free(&stale);
}

static void renew_effects(Audio *audio)
{
    Effects *stale = audio->effects;
    audio->effects = effects_load(audio->device.hz, audio->hit_sound);
    g_mutex_lock(&audio->lock);
    mixer_set_effects(&audio->playback.mixer, audio->effects->sounds);
    g_mutex_unlock(&audio->lock);
    renew_programme(audio);
    effects_free(stale);
}

// The device is set to each song's own rate: that is cheaper than resampling, and loses nothing.
// It is left stopped.
static void tune_to(Audio *audio, int hz)
{
    device_stop(&audio->device);
    audio->device.hz = hz;
    mixer_set_hz(&audio->playback.mixer, hz);
    previewer_set_hz(audio->previewer, hz);
    renew_effects(audio);
}

static void drop_load(Audio *audio)
{
    Load *load = g_steal_pointer(&audio->load);
    if (!load)
        return;
    renew_programme(audio);
    load->progress.cancelled = true;
    errand_wait(&load->errand);
    music_free(&load->music);
    music_files_free(&load->files);
    g_free(load);
}

Audio *audio_open(AudioOutput output, Volumes volumes)
{
    Audio *audio = g_new0(Audio, 1);
    g_mutex_init(&audio->lock);
    audio->pace.rate = 1;
    audio->previewer = previewer_new();
    audio->device = (Device){.hook = fill_buffer, .context = audio};
    Mixer *mixer = &audio->playback.mixer;
    mixer->volumes = volumes;
    mixer->preview = previewer_read;
    mixer->preview_context = audio->previewer;
    // Event watches last only while this is up, and the audio subsystem comes and goes.
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_AddEventWatch(watch_devices, audio);
    audio_reopen(audio, output);
    return audio;
}

void audio_close(Audio *audio)
{
    device_close(&audio->device);
    SDL_DelEventWatch(watch_devices, audio);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    drop_load(audio);
    previewer_free(audio->previewer);
    programme_free(&audio->playback.mixer.deck.programme);
    mixer_free(&audio->playback.mixer);
    effects_free(audio->effects);
    bytes_free(&audio->hit_sound);
    ARRAY_FREE(&audio->schedule.strikes);
    g_mutex_clear(&audio->lock);
    g_free(audio);
}

void audio_reopen(Audio *audio, AudioOutput output)
{
    tune_to(audio, audio->device.hz ? audio->device.hz : CD_HZ);
    audio->lost = audio->device_removed = false;
    audio->chosen_is_back = false;
    audio->device.wanted = output;
    device_open(&audio->device);
    audio->device_added = false;
}

const char *audio_problem(Audio *audio)
{
    if (audio->lost)
        return "No sound: the audio device has gone away.";
    return *audio->device.problem.message ? audio->device.problem.message : NULL;
}

static bool has_moved(Audio *audio)
{
    const Device *device = &audio->device;
    if (atomic_exchange(&audio->device_removed, false) && !device_is_listed(device->name))
        return device->open;
    if (platform_now_ms() < audio->next_look_ms)
        return false;
    audio->next_look_ms = platform_now_ms() + LOOK_INTERVAL_MS;
    return device_default_has_changed(device);
}

bool audio_take_loss(Audio *audio)
{
    if (atomic_exchange(&audio->device_added, false) && audio->device.stands_in)
        audio->chosen_is_back = device_is_listed(audio->device.wanted.device);
    if (!audio->lost && has_moved(audio))
        audio->lost = audio->loss_untold = true;
    return atomic_exchange(&audio->loss_untold, false);
}

GStrv audio_list_devices(Audio *audio)
{
    return audio->device.open ? device_list() : g_new0(char *, 1);
}

const char *audio_device_name(const Audio *audio)
{
    return !audio->device.open  ? NULL
           : audio->device.name ? audio->device.name
                                : "the default device";
}

bool audio_is_on_stand_in(const Audio *audio)
{
    return audio->device.stands_in;
}

bool audio_chosen_device_is_back(const Audio *audio)
{
    return audio->chosen_is_back;
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    LOCK(audio);
    audio->playback.mixer.volumes = volumes;
}

void audio_set_hit_sound(Audio *audio, Bytes file)
{
    bytes_free(&audio->hit_sound);
    audio->hit_sound = file;
    renew_effects(audio);
}

static void load_music(void *data)
{
    Load *load = data;
    music_load(&load->music, &load->files, (MusicWish){0}, &load->progress);
    if (load->music.song)
        stream_wait(load->music.song, 0);
}

void audio_load(Audio *audio, const Chart *chart)
{
    audio_stop_preview(audio);
    const Music *music = loaded_music(audio);
    bool lacks_song = music && *chart->audio && !music->song; // It may have been put there since.
    if (!lacks_song && audio->load && music_files_match(&audio->load->files, chart))
        return;
    drop_load(audio);
    Load *load = audio->load = g_new0(Load, 1);
    load->files = music_files_of(chart);
    load->started_ms = platform_now_ms();
    errand_start(&load->errand, "music", load_music, load);
}

bool audio_poll_load(Audio *audio, double *share)
{
    Load *load = audio->load;
    *share = load ? load->progress.share : 1;
    if (!load || load->taken_up)
        return true;
    if (!errand_is_done(&load->errand))
        return false;
    const Music *music = &load->music;
    bool retunes = music->hz != audio->device.hz && (music->song || music->samples.count > 0);
    if (retunes && !previewer_is_silent(audio->previewer) &&
        platform_now_ms() < load->started_ms + LONGEST_FADE_WAIT_MS)
        return false;
    if (retunes) {
        tune_to(audio, music->hz);
        device_start(&audio->device);
    }
    errand_wait(&load->errand);
    load->taken_up = true;
    renew_programme(audio);
    return true;
}

static bool take_problem(Error *problem, const char *opening, Error *warning)
{
    if (!*problem->message)
        return false;
    error_write(warning, "%s: %s", opening, problem->message);
    *problem->message = '\0';
    return true;
}

bool audio_take_warning(Audio *audio, Error *warning)
{
    Music *music = loaded_music(audio);
    if (!music)
        return false;
    if (music->song && !audio->load->damage_told &&
        !decoder_is_undamaged(stream_damage_ms(music->song), warning)) {
        error_write_prefix(warning, "%s", audio->load->files.song);
        return audio->load->damage_told = true;
    }
    return take_problem(&music->song_problem, "Playing with no music", warning) ||
           take_problem(&music->samples_problem, "Samples", warning);
}

double audio_song_length_ms(const Audio *audio)
{
    const Music *music = loaded_music(audio);
    return music ? music->song_length_ms : 0;
}

double audio_samples_end_ms(const Audio *audio)
{
    return audio->playback.mixer.deck.programme.voices.last_sample_ms;
}

void audio_set_schedule(Audio *audio, const Schedule *schedule)
{
    ARRAY_FREE(&audio->schedule.strikes);
    audio->schedule = *schedule;
    Strikes *strikes = &audio->schedule.strikes;
    strikes->items = g_memdup2(strikes->items, strikes->count * sizeof(Strike));
    strikes->capacity = strikes->count;
    renew_programme(audio);
}

void audio_play(Audio *audio, double from_ms, Pace pace)
{
    if (pace.rate != audio->pace.rate || pace.keep_pitch != audio->pace.keep_pitch) {
        audio->pace = pace;
        renew_programme(audio);
    }
    LOCK(audio);
    playback_play(&audio->playback, from_ms, pace, platform_now_ms());
}

void audio_pause(Audio *audio)
{
    LOCK(audio);
    playback_pause(&audio->playback, platform_now_ms());
}

void audio_cue(Audio *audio, double ms)
{
    audio_pause(audio);
    LOCK(audio);
    deck_is_ready(&audio->playback.mixer.deck, ms);
}

void audio_stop(Audio *audio)
{
    audio_pause(audio);
    audio_set_schedule(audio, &(Schedule){0});
    if (!loaded_music(audio))
        drop_load(audio);
}

double audio_song_ms(Audio *audio, double stamp_ms)
{
    LOCK(audio);
    return playback_song_ms(&audio->playback, stamp_ms);
}

void audio_strike(Audio *audio, const Strikes *strikes)
{
    LOCK(audio);
    ARRAY_EACH (strike, strikes)
        playback_strike(&audio->playback, *strike);
}

void audio_trigger(Audio *audio, Effect effect)
{
    LOCK(audio);
    mixer_strike(&audio->playback.mixer, (Strike){0, 1, (uint16_t)effect, STRIKE_EFFECT});
}

void audio_start_preview(Audio *audio, const char *path, size_t chart_index, double start_ms)
{
    drop_load(audio);
    previewer_play(audio->previewer, path, chart_index, start_ms);
}

void audio_stop_preview(Audio *audio)
{
    previewer_play(audio->previewer, NULL, 0, 0);
}

bool audio_preview_has_loaded(Audio *audio, Error *problem)
{
    return previewer_has_loaded(audio->previewer, problem);
}
