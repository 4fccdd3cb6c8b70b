// formats.h: opens a chart file of any supported kind. Nothing beyond here knows which it was.
#ifndef FORMATS_FORMATS_H
#define FORMATS_FORMATS_H

#include "chart/chart.h"

typedef ARRAY(Chart) ChartSet;

typedef enum {
    READ_OK,
    READ_OTHER_MODE, // A sound file of its game, but with nothing to play on lanes.
    READ_BROKEN,
} ReadResult;

// Whether the name has the extension of a chart or of an archive of charts.
bool formats_recognise(const char *path);

// Whether the file would be read as Notefall's own format.
bool formats_is_native(const char *path);

// Whether a list of songs should leave the file out: StepMania ignores an .sm beside an .ssc.
bool formats_is_superseded(const char *path);

// Reads every chart in the file, finished; on success there is at least one. Errors name the
// file. Safe to call from several threads.
bool formats_read_all(const char *path, ChartSet *charts, Error *err);

// The same, telling the two kinds of failure apart.
ReadResult formats_try_read_all(const char *path, ChartSet *charts, Error *err);

// Reads text as a file of this name would be read, but looks at nothing on disk: the charts have
// no path. The text may be changed. Archives cannot be read this way.
ReadResult formats_read_text(const char *name, Bytes text, ChartSet *charts, Error *err);

// Reads the chart with this index, from 0.
bool formats_read_one(const char *path, size_t index, Chart *chart, Error *err);

void chart_set_free(ChartSet *charts);

#endif
