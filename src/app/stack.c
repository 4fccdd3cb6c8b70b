#include "app/stack.h"

static const Screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_SELECT] = &SELECT_SCREEN,           [SCREEN_PLAY] = &PLAY_SCREEN,
    [SCREEN_PREVIEW] = &PREVIEW_SCREEN,         [SCREEN_RESULTS] = &RESULTS_SCREEN,
    [SCREEN_EDITOR] = &EDITOR_SCREEN,           [SCREEN_SETTINGS] = &SETTINGS_SCREEN,
    [SCREEN_CALIBRATION] = &CALIBRATION_SCREEN, [SCREEN_NEW_CHART] = &NEW_CHART_SCREEN,
};

static void clear_for_next_screen(Context *context)
{
    ui_reset(context->ui);
    context->title[0] = '\0';
}

static void close_top(ScreenStack *stack)
{
    OpenScreen top = stack->screens.items[--stack->screens.count];
    top.screen->close(top.self);
    clear_for_next_screen(stack->context);
}

static void suspend_top(ScreenStack *stack)
{
    if (stack->screens.count > 0 && ARRAY_LAST(&stack->screens).screen->suspend)
        ARRAY_LAST(&stack->screens).screen->suspend(ARRAY_LAST(&stack->screens).self);
    clear_for_next_screen(stack->context);
}

static void resume_top(ScreenStack *stack)
{
    if (stack->screens.count > 0 && ARRAY_LAST(&stack->screens).screen->resume)
        ARRAY_LAST(&stack->screens).screen->resume(ARRAY_LAST(&stack->screens).self);
}

static bool open_on_top(ScreenStack *stack, Request *request, Error *err)
{
    const Screen *screen = SCREENS[request->screen];
    void *self = screen->open(stack->context, request, err);
    request_free(request);
    if (self) {
        ARRAY_PUSH(&stack->screens, (OpenScreen){screen, self});
        return true;
    }
    if (stack->screens.count == 0)
        return false;
    ui_toast(stack->context->ui, TOAST_ERROR, "%s", err->message);
    resume_top(stack);
    return true;
}

bool stack_apply(ScreenStack *stack, Transition transition, Error *err)
{
    switch (transition.kind) {
    case TRANSITION_STAY:
        break;
    case TRANSITION_PUSH:
        suspend_top(stack);
        return open_on_top(stack, &transition.request, err);
    case TRANSITION_REPLACE:
        close_top(stack);
        return open_on_top(stack, &transition.request, err);
    case TRANSITION_BACK:
        close_top(stack);
        resume_top(stack);
        break;
    case TRANSITION_QUIT:
        close_top(stack);
        resume_top(stack);
        stack_ask_to_quit(stack);
        break;
    }
    return true;
}

void stack_ask_to_quit(ScreenStack *stack)
{
    for (bool covered = false; stack->screens.count > 0; covered = true) {
        OpenScreen top = ARRAY_LAST(&stack->screens);
        if (top.screen->may_quit && !top.screen->may_quit(top.self)) {
            if (covered)
                resume_top(stack);
            return;
        }
        close_top(stack);
    }
}

void stack_free(ScreenStack *stack)
{
    while (stack->screens.count > 0)
        close_top(stack);
    ARRAY_FREE(&stack->screens);
}
