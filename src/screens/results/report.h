// report.h: all that is told of a play under one rule set, and the panels that tell it.
#ifndef SCREENS_RESULTS_REPORT_H
#define SCREENS_RESULTS_REPORT_H

#include "play/columns.h"
#include "play/statistics.h"
#include "screens/screen.h"

typedef struct {
    const FinishedPlay *played;
    Play stored; // What only the stored play knows: its date, its pauses and osu!'s own figures.
    Columns columns;
    double stars, target;

    // These follow the rules of the run.
    Play play;
    Statistics statistics;
    bool has_best; // Among those like it, before it was played.
    Play best;     // Only figures.
} Report;

// It judges the run anew whenever the rules change.
void report_open(Report *report, const Context *context, const FinishedPlay *played, RuleSet rules);
void report_set_rules(Report *report, const Context *context, RuleSet rules);
void report_read_target(Report *report, const Context *context);
void report_close(Report *report);

// heading.c: the song, the date and the mods. It leaves the corner that it returns empty.
Rect report_show_heading(const Report *report, Ui *ui, Rect area);

// summary.c: the rank, score, lamp and standing. `grown` runs from 0 to 1 as the screen opens.
void report_show_summary(const Report *report, Ui *ui, Rect area, double grown);

// panels.c: the graphs. Returns a song time that was clicked, or NAN.
double report_show_panels(const Report *report, Ui *ui, Rect area, double grown);

#endif
