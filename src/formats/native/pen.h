// pen.h: lays out a chart's JSON, and spells its numbers and moments. write.c says what goes in it.
#ifndef FORMATS_NATIVE_PEN_H
#define FORMATS_NATIVE_PEN_H

#include <glib.h>

#include "chart/chart.h"

typedef struct {
    const Chart *chart;
    GString *out;
    int depth;
    bool in_beats;
} Pen;

// An object or list is either all on one line, or has a line for each entry.
typedef enum { INLINE, STACKED } PenLayout;

void pen_open(Pen *pen, char bracket, PenLayout layout);
void pen_close(Pen *pen, char bracket, PenLayout layout);

// Each starts an entry: of an object if it has a key, else of a list. The layout is that of what
// holds the entry. A list that is begun so shares it, and an object is always on one line.
void pen_entry(Pen *pen, const char *key, PenLayout layout);
void pen_number(Pen *pen, const char *key, PenLayout layout, double value);
void pen_number_unless(Pen *pen, const char *key, PenLayout layout, double value, double usual);
void pen_text(Pen *pen, const char *key, PenLayout layout, const char *text);
void pen_begin_list(Pen *pen, const char *key, PenLayout layout);
void pen_begin_object(Pen *pen, const char *key, PenLayout layout);
void pen_end_object(Pen *pen);

// An object that begins with its time: a beat if the pen is `in_beats` and that is exact.
void pen_begin_moment(Pen *pen, const char *key, PenLayout layout, double ms);

// A "beat", as a fraction if that is exact.
void pen_beat(Pen *pen, double beat);

// A chart whose notes land on beats only here and there reads better all in ms.
bool pen_suits_beats(const Chart *chart);

#endif
