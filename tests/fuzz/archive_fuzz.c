#include "fuzz/fuzz.h"

// `make fuzz` runs each target in a folder of its own.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_archive("input.osz", data, size);
    exercise_archive("input.qp", data, size);
    exercise_archive("input.mcz", data, size);
    return 0;
}
