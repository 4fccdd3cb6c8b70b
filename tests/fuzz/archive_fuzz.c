#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_chart("input.osz", data, size);
    exercise_chart("input.qp", data, size);
    exercise_chart("input.mcz", data, size);
    exercise_chart("input.zip", data, size);
    return 0;
}
