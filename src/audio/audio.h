// audio.h: the game's sound and its song clock. A process has one Audio, used from one thread.
// With no device, no song or a song that failed, everything works as usual, in silence.
// Only opening, reopening and closing can take longer than a frame.
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "audio/controls.h"
#include "base/file.h"

typedef struct Audio Audio;

// Starts SDL's audio subsystem, and never fails. The buffer's size is a power of two.
Audio *audio_open(int buffer_frames, Volumes volumes);
void audio_close(Audio *audio);

// A sentence for the player on why nothing can be heard, or NULL if the device works.
const char *audio_problem(Audio *audio);

// True once for each time that a working device has gone away. Pause, then reopen.
bool audio_take_loss(Audio *audio);

// Changes the buffer size, or tries again after a problem. The song and its time carry on.
void audio_reopen(Audio *audio, int buffer_frames);

void audio_set_volumes(Audio *audio, Volumes volumes);

typedef enum { SONG_NONE, SONG_LOADING, SONG_READY, SONG_FAILED } SongState;

// Takes the file's bytes, ends the preview and the last song, and decodes in the background. The
// song that was loaded last is ready again at once. Empty bytes mean no song.
void audio_load_song(Audio *audio, Bytes file);

// For SONG_FAILED, fills err with the cause, to which the caller adds the file's name.
SongState audio_song_state(Audio *audio, Error *err);

// 0 unless the song is ready.
double audio_song_length_ms(Audio *audio);

// The song time at which the song's first sample plays: a chart's audio_offset_ms.
void audio_set_song_start(Audio *audio, double first_sample_ms);

// Plays from any song time, also before the song or after it. This is also how to seek and how to
// change the pace, and it is cheap enough to call on every frame of a drag.
void audio_play(Audio *audio, double from_ms, Pace pace);
void audio_pause(Audio *audio);

// The song time at a platform_now_ms stamp, which may lie up to a second in the past. It is smooth,
// never falls as the stamp rises, starts at audio_play's from_ms and stands still in a pause.
double audio_song_ms(Audio *audio, double stamp_ms);

// Replaces the song times, in rising order, at which the effect sounds during play. They are
// copied.
void audio_schedule(Audio *audio, Effect effect, const double *times_ms, size_t count);

// Sounds the effect as soon as possible, paused or not.
void audio_trigger(Audio *audio, Effect effect);

// Takes the file's bytes, and streams them from start_ms, round and round, after the last preview
// has faded out. A file that cannot be played gives silence.
void audio_preview(Audio *audio, Bytes file, double start_ms);
void audio_stop_preview(Audio *audio);

#endif
