// exporting.h: the dialog that writes the chart for another game, and tells what that cannot show.
#ifndef SCREENS_EDITOR_EXPORTING_H
#define SCREENS_EDITOR_EXPORTING_H

#include "screens/editor/desk.h"

typedef enum { EXPORT_CLOSED, EXPORT_CHOOSING, EXPORT_REPLACING, EXPORT_DONE } ExportStep;

// Start from a zeroed one, and free its warnings.
typedef struct {
    ExportStep step;
    List formats;
    TextField path;
    Error problem;
    Warnings warnings;
    List list;
} Exporting;

void exporting_open(Exporting *exporting, const Desk *desk);
// Call it last in a frame.
void exporting_modal(Exporting *exporting, Desk *desk);

#endif
