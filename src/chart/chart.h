// chart.h: a chart as authored, with every moment in ms and every name resolved to an index.
// A reader calls chart_init, fills the lists in any order, and calls chart_finish.
#ifndef CHART_CHART_H
#define CHART_CHART_H

#include <stdint.h>

#include "chart/limits.h"
#include "chart/shape.h"
#include "chart/tempo.h"

#define CHART_FORMAT 2 // The newest. A file says so only if it needs to.
#define NO_TEMPLATE (-1)
#define PLAIN_TIME (-1) // In place of a scroll's index.
#define NO_NOTE (-1)

typedef enum { AXIS_X, AXIS_Y, AXIS_Z, AXIS_PITCH, AXIS_YAW, AXIS_ROLL, AXIS_COUNT } Axis;
extern const char *const AXIS_NAMES[AXIS_COUNT];

typedef struct {
    double ms;
    double speed; // NAN leaves it unchanged.
    double jump;
} SpeedChange;

typedef struct {
    char *name; // May be NULL.
    double initial_speed;
    ARRAY(SpeedChange) speeds;
    Keyframes zooms;
} Scroll;

typedef enum { CHANNEL_NONE, CHANNEL_VALUE, CHANNEL_VELOCITY, CHANNEL_KEYS } ChannelKind;

// One axis of a template, a track or the camera. Only the stage uses `start` and `keys`.
typedef struct {
    ChannelKind kind;
    Curve curve;
    double start;
    Keyframes keys;
} Channel;

typedef struct {
    char *name; // May be NULL.
    bool absolute;
    Curve speed;              // Absent means 1.
    Channel axes[AXIS_COUNT]; // Never AXIS_Y: that is what `speed` is for.
} Template;

typedef struct {
    uint32_t lanes; // A bit for each.
    Channel axes[AXIS_COUNT];
} Track;

typedef enum {
    OFFSET_NONE,
    OFFSET_FIXED, // anchor_ms is the offset itself.
    OFFSET_SYNC,  // anchor_ms is the moment to sync with.
    OFFSET_RIGID, // A tail that keeps step with its head.
} OffsetKind;

typedef struct {
    double ms;
    double anchor_ms;
    double nudge;
    int32_t template_index;
    OffsetKind offset_kind;
} NoteEnd;

typedef enum { NOTE_TAP, NOTE_HOLD, NOTE_MINE, NOTE_FAKE, NOTE_KIND_COUNT } NoteKind;
extern const char *const NOTE_KIND_NAMES[NOTE_KIND_COUNT];

typedef struct {
    NoteEnd head;
    NoteEnd tail;     // Without has_tail, chart_finish makes it a copy of the head.
    double appear_ms; // -INFINITY by default.
    int32_t scroll_index;
    uint32_t drift_first; // This note's part of Chart.drifts.
    uint32_t drift_count;
    uint32_t sound_first; // This note's part of Chart.note_sounds.
    uint32_t sound_count;
    uint8_t lane;
    uint8_t kind; // A NoteKind.
    bool has_tail;
} Note;

// From its moment on: a bar line there and after every `beats` beats, or none if that is 0.
// Before the first meter, or with none, bars are four beats long and start on beat 0.
typedef struct {
    double ms;
    double beats;
} Meter;

typedef struct {
    uint32_t sample; // An index into Chart.samples.
    double volume;   // Linear; at 1 it is as loud as it would be as the song.
} SampleUse;

// A sample that plays by itself.
typedef struct {
    double ms;
    SampleUse use;
} TimedSound;

// The game that a chart was made for. It survives conversion.
typedef enum {
    GAME_NOTEFALL,
    GAME_OSU,
    GAME_QUAVER,
    GAME_STEPMANIA,
    GAME_MALODY,
    GAME_BMS,
    GAME_COUNT
} ChartGame;
extern const char *const GAME_NAMES[GAME_COUNT];  // As files have them,
extern const char *const GAME_TITLES[GAME_COUNT]; // and as players do.

typedef struct {
    const char *code; // A string literal, such as "unknown-key".
    char *message;
    int32_t note; // An index, or NO_NOTE.
} Warning;

typedef ARRAY(Warning) Warnings;

// Strings belong to the chart and are freed with g_free. They may be NULL until chart_finish,
// which turns the missing ones in the first two groups into "".
typedef struct {
    char *title, *artist, *author, *difficulty;
    char *title_alt, *artist_alt; // In another script, if the file has both; for searching.
    char *source, *tags;          // Where the music is from; words to search by.

    char *audio, *background; // As the chart names them; formats/media.h finds them.

    char *path;   // The file that was read.
    char *member; // The chart's path within that file if it is an archive, else NULL.
    size_t index; // Among that file's charts, when it was read.
    char md5[33]; // Of an osu! chart's file, in hex, by which osu!'s replays name it; else "".

    ChartGame game;
    double od; // osu!'s overall difficulty, 0 to 10; NAN when not given.
    int lanes;
    uint32_t scratch; // A bit for each lane that is a turntable.
    bool swept_holds; // Bodies cover all the tape between their ends: see chart/sweep.h.
    double audio_offset_ms;
    double preview_ms; // NAN when not given.
    double window_low, window_high;

    Tempo tempo;
    ARRAY(Meter) meters;
    ARRAY(double) bookmarks; // Times that the author has marked.
    ARRAY(Scroll) scrolls;
    ARRAY(Template) templates;
    ARRAY(Note) notes;
    Keyframes drifts;
    bool has_camera;
    Channel camera[AXIS_COUNT];
    ARRAY(Track) tracks;
    ARRAY(char *) samples; // File names, found as `audio` is.
    ARRAY(SampleUse) note_sounds;
    ARRAY(TimedSound) sounds;
    bool one_voice; // A sample that starts again cuts its earlier voice.
    Warnings warnings;

    // Filled in by chart_finish.
    uint32_t *time_order; // The notes' indexes by time, then lane.
    double first_ms;      // The earliest head and the latest end; both 0 with no notes.
    double last_ms;
    double longest_ms; // From any head to its tail.
    uint32_t kind_counts[NOTE_KIND_COUNT];
} Chart;

void chart_init(Chart *chart);
void chart_free(Chart *chart);

// A plain note on scroll 0. Give it a tail with note_set_tail.
Note note_make(double ms, int lane, NoteKind kind);
void note_set_tail(Note *note, double ms);

// Gives the note one more sound. A note's sounds must be added one after another.
void chart_add_note_sound(Chart *chart, Note *note, SampleUse use);

// Puts the notes in order of time, then lane, as imported charts number them.
void chart_sort_notes(Chart *chart);

// Builds the tempo, sorts the lists of moments (never the notes), and checks every rule and limit
// that does not depend on the file's syntax. The error names the place, as "notes[12].lane: ...".
// In a chart with no scrolls, scroll 0 becomes PLAIN_TIME. It may be called again after an edit.
bool chart_finish(Chart *chart, Error *err);

void warnings_add(Warnings *warnings, const char *code, int32_t note, const char *format, ...)
    PRINTF_LIKE(4);
void warnings_free(Warnings *warnings);

#endif
