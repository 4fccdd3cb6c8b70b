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

// Both close whatever was open. device_open also starts SDL's audio, which is for the main thread.
void device_open(Device *device);
void device_tune(Device *device, int hz);
void device_close(Device *device);

// Starts calling the hook, until the next open, tune or close.
void device_listen(Device *device);

// The sample rate to tune to for a file at this one.
int device_hz_for(int file_hz);

// Decodes the whole file, at the device's rate. The hook is not called meanwhile.
bool device_decode(Device *device, Bytes file, Sound *sound, Error *err);
void device_free_sound(Sound *sound);

// Plays the file round and round in place of the last. It must last as long; empty bytes stop.
void device_stream(Device *device, Bytes file, double start_ms);

#endif
