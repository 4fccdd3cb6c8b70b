// report.h: the panels that tell how a play went.
#ifndef SCREENS_RESULTS_REPORT_H
#define SCREENS_RESULTS_REPORT_H

#include "draw/widgets.h"
#include "play/statistics.h"
#include "screens/request.h"
#include "store/play.h"

typedef struct {
    const FinishedPlay *played;
    Play play;
    Statistics statistics;
} Report;

// `grown` runs from 0 to 1 as the screen opens. Returns a song time that was clicked, or NAN.
double report_show(const Report *report, Ui *ui, Rect area, double grown);

#endif
