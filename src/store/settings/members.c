#include "store/settings/members.h"

bool members_next(MemberCursor *cursor, Json *member)
{
    const Json *object = cursor->object;
    JsonFile *file = object->file;
    if (!cJSON_IsObject(object->node)) {
        json_fail_kind(object, "an object");
        return false;
    }
    if (file->failed && !cursor->failed) {
        cursor->failed = true;
        cursor->first_fault = *file->err;
    }
    cursor->node = cursor->node ? cursor->node->next : object->node->child;
    file->failed = !cursor->node && cursor->failed;
    if (file->failed)
        *file->err = cursor->first_fault;
    if (cursor->node)
        *member = (Json){
            .file = file, .parent = object, .key = cursor->node->string, .node = cursor->node};
    return cursor->node;
}
