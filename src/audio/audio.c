// Three threads meet here: the caller's, SDL's, which runs the hook, and a worker that does all
// that is slow. Only the worker waits for SDL_mixer, so a frame never does.
#include "audio/audio.h"

#include <SDL.h>
#include <glib.h>
#include <xxhash.h>

#include "audio/device.h"
#include "audio/playback.h"
#include "base/platform.h"

#define LONGEST_FADE_WAIT_MS 2000

typedef struct Job Job;

struct Job {
    void (*run)(Audio *audio, Job *job);
    Bytes file;
    double start_ms;
    int ticket; // A job is dropped once a later one of its kind has been asked for.
};

struct Audio {
    GThreadPool *worker;
    double *schedule_ms;
    Error problem_shown;

    GMutex device_lock; // Held for a whole job, and taken before the other lock.
    Device device;
    Sound song; // Kept after its turn, in case it is asked for again.
    uint64_t song_hash;
    Bytes preview;
    double preview_start_ms;

    GMutex lock; // Held briefly, for all that follows.
    Playback playback;
    int song_ticket, preview_ticket;
    SongState song_state;
    Error song_error;
    Error problem;
    bool lost, loss_untold;
};

// Holds the brief lock until the end of the block.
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

static int watch_for_loss(void *context, SDL_Event *event)
{
    // Devices that are not in use have the number 0.
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0) {
        Audio *audio = context;
        LOCK(audio);
        audio->lost = audio->loss_untold = true;
        error_write(&audio->problem, "No sound: the audio device has gone away.");
    }
    return 0;
}

static void connect_device(Audio *audio)
{
    g_mutex_lock(&audio->lock);
    mixer_set_output(&audio->playback.mixer, audio->device.hz, audio->device.effects);
    audio->problem = audio->device.problem;
    audio->lost = false;
    g_mutex_unlock(&audio->lock);
    device_listen(&audio->device);
}

static bool ticket_is_current(Audio *audio, const int *latest, const Job *job)
{
    LOCK(audio);
    return *latest == job->ticket;
}

static bool preview_is_fading_out(Audio *audio)
{
    LOCK(audio);
    const Mixer *mixer = &audio->playback.mixer;
    return !mixer->preview_heard && mixer->preview_gain > 0 && !audio->lost;
}

// The fade goes at the device's pace, so to wait a fixed time could cut it off with a click.
static void wait_for_preview_fade(Audio *audio)
{
    double give_up_ms = platform_now_ms() + LONGEST_FADE_WAIT_MS;
    while (preview_is_fading_out(audio) && platform_now_ms() < give_up_ms)
        g_usleep(2000);
}

static void run_preview(Audio *audio, Job *job)
{
    wait_for_preview_fade(audio);
    if (!ticket_is_current(audio, &audio->preview_ticket, job))
        return;
    SoundInfo info;
    if (!sound_probe(job->file, &info, &(Error){0}))
        bytes_free(&job->file);
    device_stream(&audio->device, job->file, job->start_ms);
    bytes_free(&audio->preview);
    audio->preview = job->file;
    audio->preview_start_ms = job->start_ms;
    job->file = (Bytes){0};
    LOCK(audio);
    audio->playback.mixer.preview_heard =
        audio->preview_ticket == job->ticket && audio->preview.size > 0;
}

static bool decode_song(Audio *audio, Bytes file, Error *err)
{
    uint64_t hash = XXH3_64bits(file.data, file.size);
    if (audio->song.samples && audio->song_hash == hash)
        return true;
    device_free_sound(&audio->song);
    audio->song_hash = hash;
    int old_hz = audio->device.hz;
    if (!device_tune_to(&audio->device, file, err))
        return false;
    if (audio->device.hz != old_hz)
        connect_device(audio);
    return device_decode(&audio->device, file, &audio->song, err);
}

static void run_load(Audio *audio, Job *job)
{
    if (!ticket_is_current(audio, &audio->song_ticket, job))
        return;
    Error err = {0};
    bool decoded = decode_song(audio, job->file, &err);
    LOCK(audio);
    if (audio->song_ticket != job->ticket)
        return;
    audio->song_state = decoded ? SONG_READY : SONG_FAILED;
    audio->song_error = err;
    mixer_set_song(&audio->playback.mixer, audio->song);
}

static void run_job(void *data, void *context)
{
    Job *job = data;
    Audio *audio = context;
    g_mutex_lock(&audio->device_lock);
    job->run(audio, job);
    SDL_TLSCleanup(); // SDL frees its error text only for threads of its own making.
    g_mutex_unlock(&audio->device_lock);
    bytes_free(&job->file);
    g_free(job);
}

static void post_job(Audio *audio, Job job)
{
    g_thread_pool_push(audio->worker, g_memdup2(&job, sizeof job), NULL);
}

Audio *audio_open(int buffer_frames, Volumes volumes)
{
    Audio *audio = g_new0(Audio, 1);
    g_mutex_init(&audio->device_lock);
    g_mutex_init(&audio->lock);
    audio->playback.mixer.volumes = volumes;
    audio->device = (Device){.hook = fill_buffer, .context = audio};
    audio->worker = g_thread_pool_new(run_job, audio, 1, true, NULL);
    // Event watches last only while this is up, and the audio subsystem comes and goes.
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_AddEventWatch(watch_for_loss, audio);
    audio_reopen(audio, buffer_frames);
    return audio;
}

void audio_close(Audio *audio)
{
    audio_load_song(audio, (Bytes){0});
    g_thread_pool_free(audio->worker, false, true);
    device_close(&audio->device);
    SDL_DelEventWatch(watch_for_loss, audio);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    device_free_sound(&audio->song);
    mixer_free(&audio->playback.mixer);
    g_mutex_clear(&audio->device_lock);
    g_mutex_clear(&audio->lock);
    g_free(audio->schedule_ms);
    g_free(audio);
}

void audio_reopen(Audio *audio, int buffer_frames)
{
    g_mutex_lock(&audio->device_lock);
    audio->device.buffer_frames = buffer_frames;
    device_open(&audio->device);
    connect_device(audio);
    device_stream(&audio->device, audio->preview, audio->preview_start_ms);
    g_mutex_unlock(&audio->device_lock);
}

const char *audio_problem(Audio *audio)
{
    LOCK(audio);
    audio->problem_shown = audio->problem;
    return *audio->problem_shown.message ? audio->problem_shown.message : NULL;
}

bool audio_take_loss(Audio *audio)
{
    LOCK(audio);
    bool untold = audio->loss_untold;
    audio->loss_untold = false;
    return untold;
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    LOCK(audio);
    audio->playback.mixer.volumes = volumes;
}

void audio_load_song(Audio *audio, Bytes file)
{
    audio_stop_preview(audio);
    LOCK(audio);
    mixer_set_song(&audio->playback.mixer, (Sound){0});
    audio->song_ticket++;
    audio->song_state = file.data ? SONG_LOADING : SONG_NONE;
    if (file.data)
        post_job(audio, (Job){.run = run_load, .file = file, .ticket = audio->song_ticket});
}

SongState audio_song_state(Audio *audio, Error *err)
{
    LOCK(audio);
    if (audio->song_state == SONG_FAILED)
        *err = audio->song_error;
    return audio->song_state;
}

double audio_song_length_ms(Audio *audio)
{
    LOCK(audio);
    const Sound *song = &audio->playback.mixer.deck.song;
    return song->frames > 0 ? (double)song->frames * 1000 / song->hz : 0;
}

void audio_set_song_start(Audio *audio, double first_sample_ms)
{
    LOCK(audio);
    Mixer *mixer = &audio->playback.mixer;
    if (mixer->song_start_ms != first_sample_ms)
        mixer_pause(mixer);
    mixer->song_start_ms = first_sample_ms;
}

void audio_play(Audio *audio, double from_ms, Pace pace)
{
    LOCK(audio);
    playback_play(&audio->playback, from_ms, pace, platform_now_ms());
}

void audio_pause(Audio *audio)
{
    LOCK(audio);
    playback_pause(&audio->playback, platform_now_ms());
}

double audio_song_ms(Audio *audio, double stamp_ms)
{
    LOCK(audio);
    return playback_song_ms(&audio->playback, stamp_ms);
}

void audio_schedule(Audio *audio, Effect effect, const double *times_ms, size_t count)
{
    double *copy = g_memdup2(times_ms, count * sizeof *times_ms);
    g_mutex_lock(&audio->lock);
    audio->playback.mixer.schedule = (Schedule){effect, copy, count};
    g_mutex_unlock(&audio->lock);
    g_free(audio->schedule_ms);
    audio->schedule_ms = copy;
}

void audio_trigger(Audio *audio, Effect effect)
{
    LOCK(audio);
    mixer_trigger(&audio->playback.mixer, effect);
}

void audio_preview(Audio *audio, Bytes file, double start_ms)
{
    LOCK(audio);
    audio->playback.mixer.preview_heard = false;
    post_job(audio, (Job){run_preview, file, start_ms, ++audio->preview_ticket});
}

void audio_stop_preview(Audio *audio)
{
    audio_preview(audio, (Bytes){0}, 0);
}
