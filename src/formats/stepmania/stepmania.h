// stepmania.h: reads the charts of a StepMania song, in the older format or the newer.
#ifndef FORMATS_STEPMANIA_STEPMANIA_H
#define FORMATS_STEPMANIA_STEPMANIA_H

#include "formats/import/import.h"

Importer stepmania_import_sm;
Importer stepmania_import_ssc;

#endif
