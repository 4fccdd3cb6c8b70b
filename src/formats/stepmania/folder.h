// folder.h: what a StepMania chart takes from the files beside it.
#ifndef FORMATS_STEPMANIA_FOLDER_H
#define FORMATS_STEPMANIA_FOLDER_H

#include "formats/media.h"

// The name to use, to free with g_free. Where the one given leads nowhere, StepMania looks for a
// likely file in the song's folder.
char *step_folder_choose(MediaRef media);

// The song time of the first sample that a gapless decoder gives. StepMania's decoder keeps an
// MP3's encoder delay, and plays an Info tag as silence; its charts are timed to match.
double step_folder_audio_offset_ms(MediaRef audio);

#endif
