// difference.h: where in the song two versions of a chart differ.
#ifndef AUTHOR_MODEL_DIFFERENCE_H
#define AUTHOR_MODEL_DIFFERENCE_H

#include "author/model/node.h"
#include "chart/tempo.h"
#include "motion/range.h"

// The time of the note, key or the like that differs and is nearest to the stretch. NAN if one that
// differs is within it, or if none has a time. A tempo or a meter lasts until the next.
double difference_outside(Node *before, Node *after, const Tempo *tempo, Range ms);

#endif
