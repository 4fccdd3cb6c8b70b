// audio.h: the game's sound and its song clock. A process has one Audio, used from one thread.
// With no device, no song or a song that failed, everything works as usual, in silence.
// Only opening the device, and letting go of music, can take longer than a frame.
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include <glib.h>

#include "audio/controls.h"
#include "base/file.h"
#include "play/heard.h"

typedef struct Audio Audio;

// Starts SDL's audio subsystem, and never fails.
Audio *audio_open(AudioOutput output, Volumes volumes);
void audio_close(Audio *audio);

// A sentence for the player on why nothing can be heard, or NULL if the device works.
const char *audio_problem(Audio *audio);

// True once for each time that the device in use has gone away, or the system has moved the sound
// to another. Call it in each frame; then pause, and reopen.
bool audio_take_loss(Audio *audio);

// Changes the output, or tries again after a problem. The song and its time carry on.
void audio_reopen(Audio *audio, AudioOutput output);

// The names of the devices that there are, and of the one in use, or NULL if none is.
GStrv audio_list_devices(Audio *audio);
const char *audio_device_name(const Audio *audio);

// Whether the default device stands in for a chosen one that is gone, and whether that is back.
bool audio_is_on_stand_in(const Audio *audio);
bool audio_chosen_device_is_back(const Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);

// Takes a file's bytes to be the hit sound. With no data it is our own, and with no size silence.
void audio_set_hit_sound(Audio *audio, Bytes file);

// Ends the preview, and loads the chart's song and samples in the background. What was loaded last
// is kept until the next preview, so that a retry reads nothing.
void audio_load(Audio *audio, const Chart *chart);

// Call it in each frame until it returns true. *share is how much is done, from 0 to 1.
bool audio_poll_load(Audio *audio, double *share);

// Gives, once each, sentences for the player on what is wrong with the music.
bool audio_take_warning(Audio *audio, Error *warning);

// 0 with no song.
double audio_song_length_ms(const Audio *audio);
// The song time at which the last of the scheduled samples is over, or 0 if that is later.
double audio_samples_end_ms(const Audio *audio);

// Replaces what is heard during play, which goes on. The schedule is copied.
void audio_set_schedule(Audio *audio, const Schedule *schedule);

// Plays from any song time, also before the song or after it. This is also how to seek and how to
// change the pace, and it is cheap enough to call on every frame of a drag.
void audio_play(Audio *audio, double from_ms, Pace pace);
void audio_pause(Audio *audio);
// Pauses, and decodes the song from where it will next be played, so that no start is lost.
void audio_cue(Audio *audio, double ms);
// Pauses, clears the schedule, and gives up a load that is not finished.
void audio_stop(Audio *audio);

// The song time at a platform_now_ms stamp, which may lie up to a second in the past. It is smooth,
// never falls as the stamp rises, starts at audio_play's from_ms and stands still in a pause.
double audio_song_ms(Audio *audio, double stamp_ms);

// These sound in the next buffer, whatever their times. Effects do so in a pause too.
void audio_strike(Audio *audio, const Strikes *strikes);
void audio_trigger(Audio *audio, Effect effect);

// Plays a chart's music round and round from start_ms after its song's first sample, once the last
// preview has faded out.
void audio_start_preview(Audio *audio, const char *path, size_t chart_index, double start_ms);
void audio_stop_preview(Audio *audio);
// False until it has loaded; then the error is empty, or says why there is no music.
bool audio_preview_has_loaded(Audio *audio, Error *problem);

#endif
