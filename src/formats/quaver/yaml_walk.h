// yaml_walk.h: reads YAML from front to back through libyaml, building no tree.
//
// Each getter takes the value at hand and moves past it; a null gives 0, false or nothing. The
// first failure is kept, with its line, and after it every map and list ends.
#ifndef FORMATS_QUAVER_YAML_WALK_H
#define FORMATS_QUAVER_YAML_WALK_H

#include <yaml.h>

#include "base/file.h"
#include "formats/import/import.h"
#include "formats/import/span.h"

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    yaml_event_t previous; // Keeps the last key or scalar alive.
    int depth;
    size_t values;
    Tally aliases; // Never followed, so that a small file cannot stand for a huge one.
    Error *err;
    bool failed;
} YamlWalk;

void walk_open(YamlWalk *walk, Bytes text, Error *err);
bool walk_close(YamlWalk *walk);

void walk_fail(YamlWalk *walk, const char *format, ...) PRINTF_LIKE(2);
size_t walk_line_ahead(const YamlWalk *walk); // The line of the value at hand.

// A scalar's or a key's span lasts until the next value is taken.
Span walk_scalar(YamlWalk *walk);
Span walk_text(YamlWalk *walk); // As written, even if that is "~" or "null".
double walk_number(YamlWalk *walk);
bool walk_bool(YamlWalk *walk);
void walk_skip(YamlWalk *walk);

bool walk_enter(YamlWalk *walk, yaml_event_type_t start);
bool walk_has_more(YamlWalk *walk);
bool walk_has_item(YamlWalk *walk); // Passes over aliases, which repeat an earlier item.
Span walk_key(YamlWalk *walk);

// The body must take exactly one value each turn: the key's, or the next in the list.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define WALK_MAP(key, walk)                                                                        \
    if (walk_enter(walk, YAML_MAPPING_START_EVENT))                                                \
        for (Span key; walk_has_more(walk) && (key = walk_key(walk), true);)
// NOLINTEND(bugprone-macro-parentheses)
#define WALK_LIST(walk)                                                                            \
    if (walk_enter(walk, YAML_SEQUENCE_START_EVENT))                                               \
        while (walk_has_item(walk))

#endif
