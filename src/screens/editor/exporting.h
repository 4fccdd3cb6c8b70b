// exporting.h: the dialog that writes the chart for another game, and tells what that cannot show.
#ifndef SCREENS_EDITOR_EXPORTING_H
#define SCREENS_EDITOR_EXPORTING_H

#include "author/siblings.h"
#include "screens/editor/desk.h"

typedef enum { EXPORT_CLOSED, EXPORT_CHOOSING, EXPORT_REPLACING, EXPORT_DONE } ExportStep;

// Start from a zeroed one.
typedef struct {
    ExportStep step;
    List formats;
    Siblings siblings;
    bool goes_alone; // Or else an archive takes the siblings too.
    bool is_named;   // By the user, whose name for it then stays.
    TextField path;
    Paths written; // Since the chart was opened.
    Error problem;
    Warnings warnings;
    List list;
} Exporting;

void exporting_free(Exporting *exporting);
void exporting_open(Exporting *exporting, const Desk *desk);
// Call it last in a frame.
void exporting_modal(Exporting *exporting, Desk *desk);

#endif
