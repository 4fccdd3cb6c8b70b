// device.h: the sound device, through SDL2_mixer. There is one at a time, used from the main
// thread.
#ifndef AUDIO_DEVICE_H
#define AUDIO_DEVICE_H

#include <glib.h>
#include <stdint.h>

#include "audio/controls.h"
#include "base/error.h"

// Called on SDL's thread to fill each buffer with 16-bit stereo.
typedef void DeviceHook(void *context, uint8_t *buffer, int size);

typedef struct {
    AudioOutput wanted;
    int hz;
    DeviceHook *hook;
    void *context;

    bool started, open;
    bool stands_in; // It is the default, because the one that was wanted cannot be had.
    char *name;     // Of the device in use; NULL if there is none, or the system does not say.
    Error problem;  // Why nothing can be heard; empty if it can, or if that was asked for.
} Device;

// Closes whatever was open, looks for devices afresh, and starts calling the hook.
void device_open(Device *device);
void device_close(Device *device);

// Quicker than those, for a change of rate: the hook is not called between the two.
void device_stop(Device *device);
void device_start(Device *device);

// The names of the outputs that there are now.
GStrv device_list(void);
bool device_is_listed(const char *name);

// PulseAudio and PipeWire then move the sound by themselves, and SDL sends no event.
bool device_default_has_changed(const Device *device);

#endif
