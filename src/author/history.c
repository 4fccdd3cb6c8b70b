#include "author/history.h"

#include <string.h>

static void keep_steps(History *history, size_t count)
{
    while (history->steps.count > count)
        g_free(history->steps.items[--history->steps.count].other);
    history->done = count;
}

void history_record(History *history, const char *name, const GString *before, const GString *after)
{
    size_t shorter = MIN(before->len, after->len), head = 0, tail = 0;
    while (head < shorter && before->str[head] == after->str[head])
        head++;
    while (head + tail < shorter &&
           before->str[before->len - 1 - tail] == after->str[after->len - 1 - tail])
        tail++;
    keep_steps(history, history->done);
    char *old = g_strndup(before->str + head, before->len - head - tail);
    ARRAY_PUSH(&history->steps, (HistoryStep){name, head, after->len - head - tail, old});
    history->done++;
}

static const char *swap(HistoryStep *step, GString *text)
{
    g_autofree char *other = step->other;
    step->other = g_strndup(text->str + step->at, step->size);
    g_string_erase(text, (gssize)step->at, (gssize)step->size);
    g_string_insert(text, (gssize)step->at, other);
    step->size = strlen(other);
    return step->name;
}

const char *history_undo(History *history, GString *text)
{
    return history->done > 0 ? swap(&history->steps.items[--history->done], text) : NULL;
}

const char *history_redo(History *history, GString *text)
{
    return history->done < history->steps.count ? swap(&history->steps.items[history->done++], text)
                                                : NULL;
}

void history_free(History *history)
{
    keep_steps(history, 0);
    ARRAY_FREE(&history->steps);
}
