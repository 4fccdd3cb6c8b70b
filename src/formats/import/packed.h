// packed.h: reads every chart in another game's archive.
#ifndef FORMATS_IMPORT_PACKED_H
#define FORMATS_IMPORT_PACKED_H

#include "formats/import/import.h"

// Runs the importer on each member of the archive that has the extension. Charts of other game
// modes are passed over, and so, with a warning, are broken ones, as long as one can be played.
ReadResult import_packed(const Format *format, TreeEntry *archive, Import *import, Error *err);

// Whether a member is no file of the user's, whatever its extension.
bool packed_is_clutter(const TreeEntry *member);

#endif
