// quaver.h: reads a Quaver map.
#ifndef FORMATS_QUAVER_QUAVER_H
#define FORMATS_QUAVER_QUAVER_H

#include "formats/import/import.h"

Importer quaver_import;

#endif
