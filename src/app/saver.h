// saver.h: writes changed settings behind the frames, none of which waits for the disk.
#ifndef APP_SAVER_H
#define APP_SAVER_H

#include "screens/screen.h"

// Start from a zeroed one.
typedef struct {
    SettingsSave *under_way;
    double next_ms;
} Saver;

// Call it often, for as long as it is busy. A failure becomes a toast.
void saver_poll(Saver *saver, Context *context, double now_ms);
bool saver_is_busy(const Saver *saver, const Context *context);

// Waits until everything is written.
void saver_flush(Saver *saver, Context *context);

#endif
