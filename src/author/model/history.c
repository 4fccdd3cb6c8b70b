#include "author/model/history.h"

#include <string.h>

static void keep_steps(History *history, size_t count)
{
    while (history->steps.count > count) {
        HistoryStep *step = &history->steps.items[--history->steps.count];
        node_hold(&step->before, NULL);
        node_hold(&step->after, NULL);
    }
    history->done = count;
}

void history_record(History *history, HistoryStep step, StepKind kind)
{
    if (!history->open || kind != STEP_PART ||
        strcmp(ARRAY_LAST(&history->steps).name, step.name) != 0) {
        keep_steps(history, history->done);
        ARRAY_PUSH(&history->steps, (HistoryStep){.name = step.name});
        node_hold(&ARRAY_LAST(&history->steps).before, step.before);
        history->done++;
    }
    node_hold(&ARRAY_LAST(&history->steps).after, step.after);
    history->open = kind == STEP_PART;
}

Node *history_end_step(History *history)
{
    const HistoryStep *step = history->open ? &ARRAY_LAST(&history->steps) : NULL;
    history->open = false;
    return step && node_same(step->before, step->after) ? step->before : NULL;
}

void history_drop_last(History *history)
{
    keep_steps(history, history->done - 1);
}

const HistoryStep *history_undo(History *history)
{
    history->open = false;
    return history->done > 0 ? &history->steps.items[--history->done] : NULL;
}

const HistoryStep *history_redo(History *history)
{
    return history->done < history->steps.count ? &history->steps.items[history->done++] : NULL;
}

void history_free(History *history)
{
    keep_steps(history, 0);
    ARRAY_FREE(&history->steps);
}
