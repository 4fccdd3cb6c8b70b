// commands.h: walks the #commands of a BMS file that its #RANDOM draws leave in.
#ifndef FORMATS_BMS_COMMANDS_H
#define FORMATS_BMS_COMMANDS_H

#include "formats/import/import.h"
#include "formats/import/span.h"

#define BMS_NESTING 32 // Deeper blocks are kept or left out with the one at this depth.

// "#NAME value", or "#mmmCC:data".
typedef struct {
    Span name, value;
    size_t line;
} BmsCommand;

typedef enum { BRANCH_TAKEN, BRANCH_AWAITED, BRANCH_OVER } BmsBranch;

typedef struct {
    Span rest;
    size_t line;
    size_t depth; // Of #IF blocks.
    BmsBranch branches[BMS_NESTING + 1];
    double draws[BMS_NESTING + 1]; // The one in force at each depth.
    Tally randoms;
} BmsCursor;

BmsCursor bms_cursor(Bytes text);
bool bms_cursor_next(BmsCursor *cursor, BmsCommand *command);

// The value of two digits in a base up to 62, or -1. Letter case matters only past base 36.
int bms_pair(const char *digits, int base);

#endif
