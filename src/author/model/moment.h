// moment.h: the time of a note, a keyframe or the like as it is written: in beats or in ms.
#ifndef AUTHOR_MODEL_MOMENT_H
#define AUTHOR_MODEL_MOMENT_H

#include "author/model/node.h"
#include "chart/tempo.h"

// NAN unless it is written in beats.
double moment_beat(Node *moment);
// Whichever way it is written.
double moment_ms(Node *moment, const Tempo *tempo);
double moment_as_beat(Node *moment, const Tempo *tempo);

// The beat as a fraction, if it is within a hair of a simple one, and else to nine places.
Node *moment_beat_value(NodePool *pool, double beat);

// The object at another time. The first keeps a number a number, if that can be exact. The second
// writes a beat if the time falls on a simple one.
Node *moment_with_beat(NodePool *pool, Node *moment, double beat);
Node *moment_with_time(NodePool *pool, Node *moment, const Tempo *tempo, double ms);

// An object with that time, or with the other's as it is written, and nothing else.
Node *moment_alone(NodePool *pool, Node *moment);
Node *moment_new(NodePool *pool, const Tempo *tempo, double ms);

// So many beats on from where it lay in one tempo, in the unit that it had if the other has beats.
typedef struct {
    const Tempo *from, *to;
    double beats;
} MomentShift;

Node *moment_shifted(NodePool *pool, Node *moment, MomentShift shift);

#endif
