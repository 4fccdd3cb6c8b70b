// key_graph.h: a line of keys along the song, as the mouse and the keyboard work it.
#ifndef SCREENS_EDITOR_MOTION_KEY_GRAPH_H
#define SCREENS_EDITOR_MOTION_KEY_GRAPH_H

#include "author/edit/keys.h"
#include "screens/editor/desk.h"
#include "screens/editor/motion/plot.h"

typedef enum { KEY_DRAG_NONE, KEY_DRAG_KEY, KEY_DRAG_PLAYHEAD, KEY_DRAG_SPAN } KeyDrag;

// Start from a zeroed one, and load it.
typedef struct {
    KeyLine line;
    Keyframes keys;
    bool is_curve;     // The keys only trace it, and cannot be edited.
    unsigned revision; // Of the desk, when they were listed.
    size_t chosen;     // A key's index, or NO_POINT.
    Range marked_ms;   // The stretch that was swept with Shift; empty if a key is chosen.
    int division;      // Of the beat, for snapping. The caller sets it.
    bool snap_off;
    Keyframes copied;

    Plot plot;
    bool own_height; // The author has zoomed it, so it is not fitted to the keys.
    double followed_ms;

    KeyDrag drag;
    Keyframe grabbed;
    Point grabbed_at; // On screen.
    bool moved_across, moved_up;
} KeyGraph;

// Call it in each frame, and after an edit. The same line keeps its chosen key.
void key_graph_load(KeyGraph *graph, const Desk *desk, KeyLine line);
void key_graph_free(KeyGraph *graph);
void key_graph_fit(KeyGraph *graph);

void key_graph_follow_mouse(KeyGraph *graph, Desk *desk, Rect area);
void key_graph_follow_keys(KeyGraph *graph, Desk *desk);

// Adds a key at the playhead, with the value that the line has there.
void key_graph_add(KeyGraph *graph, Desk *desk);
// For the chosen key, which stays between its neighbours.
void key_graph_change(KeyGraph *graph, Desk *desk, Keyframe key, StepKind kind);

// Counts the keys that are chosen or marked, from *first. Those are the ones removed or copied.
size_t key_graph_picked(const KeyGraph *graph, size_t *first);
void key_graph_remove(KeyGraph *graph, Desk *desk);

// Where a key is drawn: one beyond the top or the bottom is held at the edge.
Point key_graph_point(const KeyGraph *graph, size_t index);
size_t key_graph_key_at(const KeyGraph *graph, Point at);

// The keys from `first` up to `end` are in view.
void key_graph_in_view(const KeyGraph *graph, size_t *first, size_t *end);

#endif
