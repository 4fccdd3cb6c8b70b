// voices.h: how long each strike sounds, and which are sounding at any time, found with no scan.
#ifndef PLAY_VOICES_H
#define PLAY_VOICES_H

#include "play/heard.h"

// Past so many at once, the oldest ends for good. Samples and effects are counted apart.
enum { MOST_SAMPLE_VOICES = 256, MOST_EFFECT_VOICES = 32 };

typedef struct {
    Strike strike;
    double end_ms;
    bool is_cut; // It ends before its sound does.
} Voice;

// In real time, at their own speed. A sound that is missing lasts 0 ms.
typedef struct {
    const double *samples_ms;
    size_t sample_count;
    double effects_ms[EFFECT_COUNT];
    // How much song time a real ms is for the sounds that keep their speed at any rate.
    double note_rate, effect_rate;
} VoiceLengths;

// A zeroed one is empty.
typedef struct {
    ARRAY(Voice) list;      // By start.
    double *latest_ends_ms; // A tree over the list, with its root at 1.
    size_t leaves;
    double last_sample_ms; // When the last of them ends, or 0 if that is later.
} Voices;

void voices_build(Voices *voices, const Schedule *schedule, const VoiceLengths *lengths);
void voices_free(Voices *voices);

// Ends the voice at this time, if it would last longer.
void voice_cut(Voice *voice, double ms);

// Visits, oldest first, each voice that sounds between two times. The visitor may cut it.
typedef void VoiceVisitor(void *context, Voice *voice);
void voices_visit(const Voices *voices, double from_ms, double to_ms, VoiceVisitor *visit,
                  void *context);

#endif
