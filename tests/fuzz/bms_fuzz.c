#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_chart("fuzz.bms", data, size);
    exercise_chart("fuzz.pms", data, size);
    return 0;
}
