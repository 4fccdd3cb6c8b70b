// lanes.h: turns the objects on a BMS file's key channels into notes.
#ifndef FORMATS_BMS_LANES_H
#define FORMATS_BMS_LANES_H

#include "formats/bms/header.h"

typedef enum { OBJECT_TAP, OBJECT_LONG, OBJECT_MINE, OBJECT_HIDDEN } BmsObjectKind;

typedef struct {
    double beat;
    uint32_t line;
    uint16_t id;
    uint8_t kind; // A BmsObjectKind.
    uint8_t key;  // The channel's last digit, plus 10 on the second side.
} BmsObject;

typedef ARRAY(BmsObject) BmsObjects;

// A chart as it is built, with beats in place of times.
typedef struct {
    Chart chart;
    const BmsHeader *header;
    uint32_t samples[BMS_IDS]; // Each id's index in the chart plus one, or 0 if it has none yet.
} BmsChart;

// Adds a sound that plays by itself, if the id has a file.
void bms_add_sound(BmsChart *bms, double beat, int id);

// Gives the chart its lanes and notes. The objects come in the file's order, and are reordered.
void bms_add_notes(BmsChart *bms, BmsObjects *objects, bool is_pms);

#endif
