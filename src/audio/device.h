// device.h: SDL_mixer, which is the sound device and also the decoder of every format.
//
// It decodes only while open, always to the device's sample rate, and holds its lock until it has
// finished. So where there is no real device a mute one is opened, and the device is set to each
// song's own rate. There is one Device at a time, and calls on it must not overlap.
#ifndef AUDIO_DEVICE_H
#define AUDIO_DEVICE_H

#include "audio/controls.h"
#include "audio/sound.h"

// Called on SDL's thread with each buffer, which holds the streamed music or silence.
typedef void DeviceHook(void *context, uint8_t *buffer, int size);

typedef struct {
    int buffer_frames;
    DeviceHook *hook; // NULL to decode and play nothing. A mute device never calls it.
    void *context;

    int hz;
    bool started, open, mute;
    Error problem;               // Why a device with a hook is mute; empty if that was asked for.
    Sound effects[EFFECT_COUNT]; // Valid until the next open.
    void *stream;
} Device;

// Closes whatever was open. These start and stop SDL's audio, which is for the main thread.
void device_open(Device *device);
void device_close(Device *device);

// Reopens at the sample rate that suits the file, if that differs. Fails as sound_probe does.
bool device_tune_to(Device *device, Bytes file, Error *err);

// Starts calling the hook, until the device is reopened or closed.
void device_listen(Device *device);

// Decodes the whole file, at the device's rate. The hook is not called meanwhile.
bool device_decode(const Device *device, Bytes file, Sound *sound, Error *err);
void device_free_sound(Sound *sound);

// Plays the file round and round in place of the last. It must last as long; empty bytes stop.
void device_stream(Device *device, Bytes file, double start_ms);

#endif
