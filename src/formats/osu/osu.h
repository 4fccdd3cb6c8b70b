// osu.h: reads an osu!mania beatmap.
#ifndef FORMATS_OSU_OSU_H
#define FORMATS_OSU_OSU_H

#include "formats/import/import.h"

Importer osu_import;

#endif
