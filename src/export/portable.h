// portable.h: a chart made ready for osu! or Quaver, and the warnings of what they cannot show.
// In both games time 0 is the song's first sample, and notes fall on whole ms.
#ifndef EXPORT_PORTABLE_H
#define EXPORT_PORTABLE_H

#include <glib.h>

#include "chart/chart.h"

typedef struct {
    Chart chart; // Its notes are in time order. It borrows the templates and all of the sounds.
    const Chart *source;
    ARRAY(uint32_t) source_notes; // For each note, its index in the source.
    Warnings *warnings;
} Portable;

// Leaves out fakes, and mines unless they are wanted. On failure there is nothing to free.
bool portable_make(Portable *portable, const Chart *source, bool with_mines, Warnings *warnings,
                   Error *err);
void portable_free(Portable *portable);

// The time of one of the source's sounds, or of its preview.
double portable_ms(const Portable *portable, double source_ms);

// The notes that lose one thing. Add them in time order.
typedef struct {
    size_t count;
    uint32_t first;
} Loss;

void loss_add(Loss *loss, size_t note);
void portable_warn(const Portable *portable, Loss loss, const char *code, const char *message);

// For what is lost from a moment on: names the first note that lasts until then.
void portable_warn_from(const Portable *portable, double ms, const char *code, const char *message);

// A linear volume as both games have it, up to 100.
int portable_percent(double volume);

// Appends the text with a space for each character that could end a line.
void portable_append_line(GString *out, const char *text);

#endif
