#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/sound.h"

#define MUTE_DRIVER "dummy"

// Names are kept in the settings.
static bool can_be_kept(const char *name)
{
    return name && *name && strlen(name) < sizeof(AudioOutput){0}.device &&
           g_utf8_validate(name, -1, NULL);
}

static char *default_name(void)
{
    char *name = NULL;
    if (SDL_GetDefaultAudioInfo(&name, &(SDL_AudioSpec){0}, false) != 0)
        return NULL;
    char *copy = can_be_kept(name) ? g_strdup(name) : NULL;
    SDL_free(name);
    return copy;
}

GStrv device_list(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int i = 0, count = SDL_GetNumAudioDevices(false); i < count; i++) {
        const char *name = SDL_GetAudioDeviceName(i, false);
        if (can_be_kept(name))
            g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

bool device_is_listed(const char *name)
{
    g_auto(GStrv) names = device_list();
    return name && g_strv_contains((const char *const *)names, name);
}

bool device_default_has_changed(const Device *device)
{
    bool uses_default = device->open && (!*device->wanted.device || device->stands_in);
    g_autofree char *name = uses_default ? default_name() : NULL;
    return name && g_strcmp0(name, device->name) != 0;
}

void device_stop(Device *device)
{
    if (device->open) {
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
    }
    device->open = false;
    g_clear_pointer(&device->name, g_free);
}

// No changes are allowed: SDL converts to whatever the hardware needs.
static bool open_named(const Device *device, const char *name)
{
    return Mix_OpenAudioDevice(device->hz, AUDIO_S16SYS, CHANNELS, device->wanted.buffer_frames,
                               name, 0) == 0;
}

static void note_problem(Device *device)
{
    error_write(&device->problem, "No sound: the audio device cannot be opened (%s).",
                SDL_GetError());
}

void device_start(Device *device)
{
    // The mute driver keeps no true time, so the system's clock does better.
    const char *driver = SDL_GetCurrentAudioDriver();
    device->stands_in = false;
    if (!driver || strcmp(driver, MUTE_DRIVER) == 0)
        return;
    const char *wanted = device->wanted.device;
    bool as_wanted = *wanted && device_is_listed(wanted) && open_named(device, wanted);
    device->open = as_wanted || open_named(device, NULL);
    if (!device->open) {
        note_problem(device);
        return;
    }
    device->problem = (Error){0};
    device->stands_in = *wanted && !as_wanted;
    device->name = as_wanted ? g_strdup(wanted) : default_name();
    Mix_SetPostMix(device->hook, device->context);
}

void device_open(Device *device)
{
    device_close(device);
    device->problem = (Error){0};
    // SDL's own resampler loses a fraction of a frame in every block: 90 ms in a 3-minute song.
    SDL_SetHint(SDL_HINT_AUDIO_RESAMPLING_MODE, "fast");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Notefall");
    // The subsystem starts on the driver that cannot fail, and then the real ones are tried.
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, MUTE_DRIVER, SDL_HINT_OVERRIDE);
    device->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (SDL_AudioInit(NULL) != 0)
        note_problem(device);
    device_start(device);
}

void device_close(Device *device)
{
    device_stop(device);
    if (!device->started)
        return;
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    device->started = false;
}
