// tempo.h: turns beats into song time. Tempo decides when a note is judged, never how it moves.
#ifndef CHART_TEMPO_H
#define CHART_TEMPO_H

#include "base/array.h"
#include "base/error.h"

typedef struct {
    double beat;
    double bpm;
    double start_ms; // Filled in by tempo_build.
} TempoPoint;

typedef struct {
    ARRAY(TempoPoint) points; // Empty in a chart that uses no beats.
    double first_beat_ms;
} Tempo;

// Fails, naming the entry, unless the points start at beat 0, rise strictly and are positive.
bool tempo_build(Tempo *tempo, Error *err);

// The first point also holds before beat 0, and the last for ever. With no points: 120 BPM.
double tempo_ms_at(const Tempo *tempo, double beat);
double tempo_beat_at(const Tempo *tempo, double ms);
double tempo_bpm_at(const Tempo *tempo, double ms);

// The BPM that lasts longest between two times; 0 with no points.
double tempo_main_bpm(const Tempo *tempo, double from_ms, double to_ms);

// Reads a time as people type it: ms, "m:ss.mmm", or a beat as "b64".
bool tempo_parse_time(const Tempo *tempo, const char *text, double *ms, Error *err);

#endif
