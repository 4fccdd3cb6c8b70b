// header.h: all that a BMS file says outside its rows of objects.
#ifndef FORMATS_BMS_HEADER_H
#define FORMATS_BMS_HEADER_H

#include "formats/bms/commands.h"

#define BMS_IDS (62 * 62)
#define BMS_MEASURES 1000

typedef enum {
    BMS_TITLE,
    BMS_SUBTITLE,
    BMS_ARTIST,
    BMS_SUBARTIST,
    BMS_GENRE,
    BMS_PLAYLEVEL,
    BMS_DIFFICULTY,
    BMS_STAGEFILE,
    BMS_BACKBMP,
    BMS_BANNER,
    BMS_BPM,
    BMS_LNOBJ,
    BMS_TEXT_COUNT
} BmsText;

// The "#NAMExx value" commands, which objects refer to by their xx.
typedef enum { TABLE_WAV, TABLE_BPM, TABLE_STOP, TABLE_SCROLL, TABLE_SPEED, TABLE_COUNT } BmsTable;

// Spans are empty where the file gives nothing.
typedef struct {
    int base; // Of ids: 36 or 62.
    Span texts[BMS_TEXT_COUNT];
    Span tables[TABLE_COUNT][BMS_IDS];
    double measure_beats[BMS_MEASURES]; // How long each is.
    double measure_starts[BMS_MEASURES];
    Tally skipped, randoms;
} BmsHeader;

// Free it with g_free. Its spans last as long as the text does.
BmsHeader *bms_header_read(Bytes text);

// Whether the command is a row, "#mmmCC:data". The channel is read in base 36.
bool bms_row(BmsCommand command, int *measure, int *channel);
#define BMS_CHANNEL(high, low) (36 * (high) + (low))

// Gives the chart its title, difficulty, picture and the like.
void bms_describe(const BmsHeader *header, TreeEntry *folder, Chart *chart);

#endif
