#include "support/measure.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>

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
