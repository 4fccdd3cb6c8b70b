// packed.h: reads every chart in another game's archive.
#ifndef FORMATS_IMPORT_PACKED_H
#define FORMATS_IMPORT_PACKED_H

#include "formats/import/import.h"

// Runs the importer on each member of import->path that has the extension. Charts of other game
// modes are passed over, and so, with a warning, are broken ones, as long as one can be played.
ReadResult import_packed(Importer *importer, const char *extension, Import *import, Error *err);

#endif
