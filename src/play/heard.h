// heard.h: which sounds a run sets off, and when. Like the frame, this follows from the run alone.
#ifndef PLAY_HEARD_H
#define PLAY_HEARD_H

#include "play/run.h"

// The game's own sounds.
typedef enum { EFFECT_HIT, EFFECT_CLICK, EFFECT_COUNT } Effect;

typedef enum {
    STRIKE_BACKING, // A sample that plays by itself, and so is part of the song.
    STRIKE_NOTE,    // A note's sample.
    STRIKE_EFFECT,
} StrikeKind;

// The start of a sound.
typedef struct {
    double ms;
    float volume;
    uint16_t sound; // An index into the chart's samples, or an Effect.
    uint8_t kind;   // A StrikeKind.
} Strike;

typedef ARRAY(Strike) Strikes;

// All that is to be heard, short of the sounds themselves. A zeroed one is silence.
typedef struct {
    bool has_song;
    double song_start_ms;
    bool one_voice;
    Strikes strikes; // By time, then as the file has them.
} Schedule;

typedef enum {
    NOTE_SOUNDS_WHEN_HIT,
    NOTE_SOUNDS_ON_TIME,
    NOTE_SOUNDS_REPLACED, // By the hit sound, if there is a song to carry the music.
} NoteSounds;

// Zeroed, these are the usual.
typedef struct {
    NoteSounds note_sounds;
    bool no_hit_sound;
    bool metronome;
} HeardOptions;

static inline bool heard_options_match(HeardOptions a, HeardOptions b)
{
    return a.note_sounds == b.note_sounds && a.no_hit_sound == b.no_hit_sound &&
           a.metronome == b.metronome;
}

typedef struct {
    double ms;
    uint32_t note;
} LaneNote;

// Start from a zeroed one.
typedef struct {
    Schedule schedule;
    HeardOptions options;
    ARRAY(LaneNote) lanes[LIMIT_LANES]; // For presses that hit nothing, if they sound a note.
    Strikes pressed;
} Heard;

// Lists what is known ahead, and the presses that the run has judged so far. The metronome runs
// up to end_ms.
void heard_list(Heard *heard, const Run *run, HeardOptions options, double end_ms);
// The chart as autoplay would sound, without hit sounds.
void heard_list_music(Heard *heard, const Chart *chart);
void heard_free(Heard *heard);

// What the lane's latest press sounds, which need not be judged yet. It lasts until the next call.
const Strikes *heard_press(Heard *heard, const Run *run, int lane);

#endif
