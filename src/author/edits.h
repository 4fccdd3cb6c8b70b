// edits.h: what the workbench does to a chart, as changes to the text of a native file. Only the
// bytes concerned change, so beats stay beats, and layout and unknown keys are kept.
// `chart` is what the text read as before the edit.
#ifndef AUTHOR_EDITS_H
#define AUTHOR_EDITS_H

#include <glib.h>

#include "author/presets.h"
#include "author/selection.h"

// AXIS_Y stands for the speed curve. The kind is CHANNEL_VELOCITY, or for another axis
// CHANNEL_VALUE. A curve with no points takes the axis away.
void edit_set_curve(GString *text, size_t template, Axis axis, ChannelKind kind,
                    const Curve *curve);
void edit_set_absolute(GString *text, size_t template, bool absolute);

// The new template goes last, under a name that is not yet taken.
void edit_add_template(GString *text, const Chart *chart, const Preset *preset);

// NO_TEMPLATE takes away the notes' template, with any offset or sync.
void edit_assign(GString *text, const Selection *notes, int32_t template);

// Makes the notes a rigid phrase: one template, and one sync, at the moment of the note `anchor`.
void edit_sync(GString *text, const Selection *notes, int32_t template, uint32_t anchor);

#endif
