#include "play/hit_times.h"

void hit_times_list(const Run *run, HitTimes *times)
{
    times->count = 0;
    ARRAY_EACH (note, &run->chart->notes)
        if (note->kind <= NOTE_HOLD && !run_setup_gives_player(&run->setup, note))
            ARRAY_PUSH(times, note->head.ms);
    ARRAY_EACH (judgement, &run->log)
        if (judgement->cause == CAUSE_PRESS && judgement->grade != GRADE_MISS &&
            !judgement->by_autoplay)
            ARRAY_PUSH(times, judgement->ms);
    ARRAY_SORT(times, compare_leading_double);

    size_t kept = 0;
    ARRAY_EACH (ms, times)
        if (kept == 0 || *ms != times->items[kept - 1])
            times->items[kept++] = *ms;
    times->count = kept;
}
