// malody.h: reads a Malody chart of the Key mode.
#ifndef FORMATS_MALODY_H
#define FORMATS_MALODY_H

#include "formats/import/import.h"

Importer malody_import;

#endif
