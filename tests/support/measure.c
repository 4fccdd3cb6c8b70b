#include "support/measure.h"

#include <glib.h>
#include <malloc.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "base/array.h"
#include "base/platform.h"

double measure_percentile(double *samples, size_t count, double fraction)
{
    array_sort(samples, count, sizeof *samples, compare_leading_double);
    return samples[MIN((size_t)(fraction * (double)count), count - 1)];
}

double measure_median_ms(void (*work)(void *data), void *data, size_t times)
{
    g_autofree double *samples = g_new0(double, times);
    for (size_t i = 0; i < times; i++) {
        double start_ms = platform_now_ms();
        work(data);
        samples[i] = platform_now_ms() - start_ms;
    }
    return measure_percentile(samples, times, 0.5);
}

void measure_report(const char *what, bool met, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("%-6s %-50s ", met ? "ok" : "MISSED", what);
    vprintf(format, arguments);
    printf("\n");
    fflush(stdout);
    va_end(arguments);
}

// The two take turns, so that a busy spell falls on both. A player's load gets its pages fresh from
// the kernel; when it is repeated, malloc would keep those of the small one alone.
void measure_report_growth(const char *what, void (*work)(void *), void *small, void *large)
{
    double ms[2] = {INFINITY, INFINITY};
    for (int turn = 0; turn < 2 * 7; turn++) {
        malloc_trim(0);
        clock_t start = clock();
        work(turn % 2 ? large : small);
        ms[turn % 2] = fmin(ms[turn % 2], 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    measure_report(what, ms[1] <= GROWTH_ALLOWED * ms[0],
                   "%.1f ms, %.1fx the CPU of a tenth as many (target %d at most)", ms[1],
                   ms[1] / ms[0], GROWTH_ALLOWED);
}
