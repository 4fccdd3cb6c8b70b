// members.h: walks an object in settings.json so that a bad member costs only itself.
#ifndef STORE_SETTINGS_MEMBERS_H
#define STORE_SETTINGS_MEMBERS_H

#include "base/json.h"

typedef struct {
    const Json *object;
    const cJSON *node;
    bool failed;
    Error first_fault;
} MemberCursor;

bool members_next(MemberCursor *cursor, Json *member);

// Each turn of the loop starts with no failure. The first that there was stands after the last.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_MEMBER_ALONE(member, of)                                                              \
    for (MemberCursor member##_cursor = {.object = (of)}; member##_cursor.object;                  \
         member##_cursor.object = NULL)                                                            \
        for (Json member; members_next(&member##_cursor, &member);)
// NOLINTEND(bugprone-macro-parentheses)

#endif
