// fuzz.h: the entry point that each target gives libFuzzer.
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
