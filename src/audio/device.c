#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <glib.h>

#include "base/platform.h"

#define MUTE_DRIVER "dummy"

enum { USUAL_HZ = 48000, CD_HZ = 44100 };

static const char *const EFFECT_FILES[EFFECT_COUNT] = {
    [EFFECT_HIT] = "assets/sounds/hit.wav",
    [EFFECT_CLICK] = "assets/sounds/click.wav",
};

static int hz_for(int file_hz)
{
    return CD_HZ % file_hz == 0 || file_hz % CD_HZ == 0 ? CD_HZ : USUAL_HZ;
}

static SDL_RWops *read_from(Bytes file)
{
    file = sound_skip_padding(file);
    return SDL_RWFromConstMem(file.data, (int)MIN(file.size, INT_MAX));
}

static Sound take_samples(const Device *device, Mix_Chunk *chunk)
{
    if (!chunk)
        return (Sound){0};
    Sound sound = {(int16_t *)chunk->abuf, chunk->alen / (CHANNELS * sizeof(int16_t)), device->hz};
    chunk->allocated = false;
    Mix_FreeChunk(chunk);
    return sound;
}

bool device_decode(const Device *device, Bytes file, Sound *sound, Error *err)
{
    *sound = take_samples(device, Mix_LoadWAV_RW(read_from(file), true));
    return sound->samples || error_set(err, "cannot be decoded: %s", Mix_GetError());
}

void device_free_sound(Sound *sound)
{
    SDL_free(sound->samples);
    *sound = (Sound){0};
}

void device_stream(Device *device, Bytes file, double start_ms)
{
    Mix_FreeMusic(device->stream);
    device->stream = file.size > 0 && !device->mute ? Mix_LoadMUS_RW(read_from(file), true) : NULL;
    if (!device->stream)
        return;
    double start_s = start_ms / 1000;
    if (start_s < 0 || start_s >= Mix_MusicDuration(device->stream))
        start_s = 0;
    Mix_FadeInMusicPos(device->stream, -1, 0, start_s);
}

static void close_mixer(Device *device)
{
    if (!device->open)
        return;
    Mix_SetPostMix(NULL, NULL);
    device_stream(device, (Bytes){0}, 0);
    Mix_CloseAudio();
    for (int i = 0; i < EFFECT_COUNT; i++)
        device_free_sound(&device->effects[i]);
    device->open = false;
}

static bool open_mixer(Device *device)
{
    // No changes are allowed: SDL converts to whatever the hardware needs.
    device->open = Mix_OpenAudioDevice(device->hz, AUDIO_S16SYS, CHANNELS, device->buffer_frames,
                                       NULL, 0) == 0;
    if (!device->open)
        return false;
    for (int i = 0; i < EFFECT_COUNT; i++) {
        g_autofree char *path = platform_bundled_path(EFFECT_FILES[i]);
        device->effects[i] = take_samples(device, Mix_LoadWAV(path));
    }
    device->mute = strcmp(SDL_GetCurrentAudioDriver(), MUTE_DRIVER) == 0;
    return true;
}

static void open_mute(Device *device)
{
    if (device->hook)
        error_write(&device->problem, "No sound: the audio device cannot be opened (%s).",
                    SDL_GetError());
    device->mute = true;
    if (SDL_AudioInit(MUTE_DRIVER) == 0)
        open_mixer(device);
}

bool device_tune_to(Device *device, Bytes file, Error *err)
{
    SoundInfo info;
    if (!sound_probe(file, &info, err))
        return false;
    if (hz_for(info.hz) != device->hz) {
        close_mixer(device);
        device->hz = hz_for(info.hz);
        if (!open_mixer(device))
            open_mute(device);
    }
    return true;
}

void device_listen(Device *device)
{
    if (!device->mute)
        Mix_SetPostMix(device->hook, device->context);
}

void device_open(Device *device)
{
    device_close(device);
    device->problem = (Error){0};
    if (device->hz == 0)
        device->hz = USUAL_HZ;
    // SDL's own resampler loses a fraction of a frame in every block: 90 ms in a 3-minute song.
    SDL_SetHint(SDL_HINT_AUDIO_RESAMPLING_MODE, "fast");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Notefall");
    // The subsystem starts on the driver that cannot fail, and then the real ones are tried.
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, MUTE_DRIVER, SDL_HINT_OVERRIDE);
    device->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (!device->hook || SDL_AudioInit(NULL) != 0 || !open_mixer(device))
        open_mute(device);
}

void device_close(Device *device)
{
    close_mixer(device);
    if (!device->started)
        return;
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    device->started = false;
}
