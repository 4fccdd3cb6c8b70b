// templates.h: edits to templates, and to which notes have them.
#ifndef AUTHOR_EDIT_TEMPLATES_H
#define AUTHOR_EDIT_TEMPLATES_H

#include "author/edit/draft.h"
#include "author/presets.h"
#include "author/selection.h"

// AXIS_Y stands for the speed curve. The kind is CHANNEL_VELOCITY, or for another axis
// CHANNEL_VALUE. A curve with no points takes the axis away.
void templates_set_curve(Draft *draft, size_t template, Axis axis, ChannelKind kind,
                         const Curve *curve);
void templates_set_absolute(Draft *draft, size_t template, bool absolute);

// The new template goes last, under a name that is not yet taken.
void templates_add(Draft *draft, const Preset *preset);
void templates_copy(Draft *draft, size_t template);

// Notes that name it follow. The commit refuses a name that is taken.
void templates_rename(Draft *draft, size_t template, const char *name);

// Its notes are left with no template, and the others keep theirs.
void templates_delete(Draft *draft, size_t template);

// NO_TEMPLATE takes away the notes' template, with any offset or sync.
void templates_assign(Draft *draft, const Selection *notes, int32_t template);

// Makes the notes a rigid phrase: one template, and one sync, at the moment of the note `anchor`.
void templates_sync(Draft *draft, const Selection *notes, int32_t template, uint32_t anchor);

#endif
