// compile.h: keeps a Chart equal to what a tree would read as. Only the parts that differ from the
// version before go through the reader: each changed note, and the rest of the file as one part.
#ifndef AUTHOR_MODEL_COMPILE_H
#define AUTHOR_MODEL_COMPILE_H

#include "author/model/node.h"
#include "author/selection.h"
#include "formats/native.h"

typedef struct {
    NodePool *pool;
    Node *root; // NULL until the first version.
    Chart *chart;
    WrittenNotes written; // One for each of its notes.
} Compiled;

typedef struct {
    NoteMoves moves;   // For selection_carry_over.
    Selection touched; // The notes that are new or were rewritten.
    bool notes;        // Some note's time, lane, kind or sound may differ.
    bool music;        // The song or the samples may be others,
    bool background;   // or the picture.
} ChartChange;

// On failure the error is what reading the tree's text would give, and the chart is made anew as it
// was: either way, nothing that pointed into it holds.
bool compile_to(Compiled *compiled, Node *root, ChartChange *change, Error *err);

void compiled_free(Compiled *compiled);
void chart_change_free(ChartChange *change);

#endif
