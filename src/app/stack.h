// stack.h: the open screens, of which the top one is shown.
#ifndef APP_STACK_H
#define APP_STACK_H

#include "screens/screen.h"

typedef struct {
    const Screen *screen;
    void *self;
} OpenScreen;

// Start from a zeroed one with its context set. The game ends when it is empty.
typedef struct {
    Context *context;
    ARRAY(OpenScreen) screens;
} ScreenStack;

// Carries the transition out and frees its request. If a screen cannot open, the one beneath says
// why; this fails only when there is none.
bool stack_apply(ScreenStack *stack, Transition transition, Error *err);

// Closes screens from the top down, and stops at one that has something to ask first.
void stack_ask_to_quit(ScreenStack *stack);

void stack_free(ScreenStack *stack);

#endif
