// allocations.h: counts calls to malloc and its kin, those made by libraries included.
#ifndef SUPPORT_ALLOCATIONS_H
#define SUPPORT_ALLOCATIONS_H

#include <stddef.h>

// A running count for the calling thread: compare two readings.
size_t test_allocations(void);

#endif
