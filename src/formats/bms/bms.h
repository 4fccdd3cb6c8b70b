// bms.h: reads a BMS chart, as beatoraja does.
#ifndef FORMATS_BMS_BMS_H
#define FORMATS_BMS_BMS_H

#include "formats/import/import.h"

Importer bms_import; // .bms, .bme and .bml: five or seven keys and a scratch, on one side or two.
Importer bms_import_pms; // Nine buttons.

#endif
