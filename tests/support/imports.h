// imports.h: reads other games' charts from text, and states what came of them in a line.
#ifndef SUPPORT_IMPORTS_H
#define SUPPORT_IMPORTS_H

#include "formats/formats.h"
#include "support/testing.h"

// Reads a file that is not a pack. Free the charts with chart_set_free.
ReadResult test_read_all(const char *path, ChartSet *charts, Error *err);

// The name's extension picks the format. The charts last until the next of these three calls.
const ChartSet *test_import_all(const char *name, const char *text);
const Chart *test_import(const char *name, const char *text); // Its first chart.
const ChartSet *test_import_file(const char *path);

Error test_import_error(const char *name, const char *text, ReadResult result);
void assert_import_fails(const char *name, const char *text, ReadResult result,
                         const char *message);

// Every note as TIME[..END]:LANE, to 0.001 ms, with M before a mine and F before a fake.
#define assert_notes(chart, expected) assert_listing(test_list_notes(chart), expected)
// The first speed, then TIME=SPEED for each change, with +JUMP if it has one.
#define assert_speeds(chart, scroll, expected)                                                     \
    assert_listing(test_list_speeds(chart, scroll), expected)
// Each note's samples as TIME=FILE, then those that play by themselves as ~TIME=FILE, with
// *VOLUME unless that is 1.
#define assert_sounds(chart, expected) assert_listing(test_list_sounds(chart), expected)
// The times of the bar lines.
#define assert_bars(chart, expected) assert_listing(test_list_bars(chart), expected)
// The warnings' codes.
#define assert_warnings(chart, expected) assert_listing(test_list_warnings(chart), expected)

#define assert_listing(listing, expected) test_listing_at(__FILE__, __LINE__, listing, expected)
void test_listing_at(const char *file, int line, GString *listing, const char *expected);
GString *test_list_notes(const Chart *chart);
GString *test_list_speeds(const Chart *chart, size_t scroll);
GString *test_list_sounds(const Chart *chart);
GString *test_list_bars(const Chart *chart);
GString *test_list_warnings(const Chart *chart);

// Written in the native format and read back, the chart must give exactly the same frames.
void assert_survives_writing(const Chart *chart);

// How far a note's head is from the line, in ms of travel at 1x.
double test_distance(const Chart *chart, uint32_t note, double ms);
double test_zoom(const Chart *chart, size_t scroll, double ms);

#endif
