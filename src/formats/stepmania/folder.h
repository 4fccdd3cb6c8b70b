// folder.h: what a StepMania chart takes from the files beside it.
#ifndef FORMATS_STEPMANIA_FOLDER_H
#define FORMATS_STEPMANIA_FOLDER_H

#include "formats/media.h"

// Where a name leads nowhere, StepMania looks for a likely file in the song's folder. This is that
// file's name, which lasts as long as the tree; NULL if there is none, or no need of one.
const char *step_folder_choose(TreeEntry *simfile, MediaKind kind, const char *name);

// The title of a song that gives none, to free with g_free; NULL if the folder has other songs.
char *step_folder_title(TreeEntry *simfile);

// The song time of the first sample that a gapless decoder gives. StepMania's decoder keeps an
// MP3's encoder delay, and plays an Info tag as silence; its charts are timed to match.
double step_folder_audio_offset_ms(TreeEntry *simfile, const char *audio);

#endif
