// lines.h: osu!'s timing lines for a chart's tempo and one of its scrolls.
#ifndef EXPORT_OSU_LINES_H
#define EXPORT_OSU_LINES_H

#include "export/portable.h"

// Any positive speed is exact. The scroll may be PLAIN_TIME.
void osu_write_lines(const Portable *portable, int32_t scroll_index, GString *out);

#endif
