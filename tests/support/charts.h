// charts.h: charts and plays for tests.
#ifndef SUPPORT_CHARTS_H
#define SUPPORT_CHARTS_H

#include <glib.h>

#include "play/frame.h"

// Reads a native chart that must be valid. To spare the escapes, ' stands for ".
void test_chart_parse(Chart *chart, const char *json);

// Taps and a few holds at even gaps from 1000 ms on, round four lanes.
void test_chart_even(Chart *chart, size_t notes, double gap_ms);

// About 20 s of notes that use every kind of motion, reasonable or not.
void test_chart_random(Chart *chart, GRand *random, size_t notes);

// Keys that hit, miss, drop holds and stray, in time order, for the chart as written.
void test_sloppy_events(const Chart *chart, GRand *random, KeyEvents *events);

// Everything but the counts of what was examined.
void assert_same_frames(const Frame *a, const Frame *b);
void assert_same_logs(const Run *a, const Run *b);

#endif
