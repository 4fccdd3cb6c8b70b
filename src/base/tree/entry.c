// What an entry is, and its bytes.
#include "base/tree/entry.h"

#include <stdlib.h>
#include <string.h>

TreeEntry *entry_add(Tree *tree, TreeEntry *parent, const char *name)
{
    TreeEntry *entry = g_new(TreeEntry, 1);
    *entry = (TreeEntry){.tree = tree, .parent = parent, .name = g_strdup(name)};
    ARRAY_PUSH(&tree->entries, entry);
    if (parent && !parent->children)
        parent->children = g_hash_table_new(g_str_hash, g_str_equal);
    if (parent)
        g_hash_table_replace(parent->children, entry->name, entry);
    return entry;
}

TreeEntry *entry_known_child(const TreeEntry *folder, const char *name)
{
    return folder->children ? g_hash_table_lookup(folder->children, name) : NULL;
}

TreeEntry *entry_step_in_place(TreeEntry *folder, const char *step)
{
    if (!*step || strcmp(step, ".") == 0)
        return folder;
    if (strcmp(step, "..") != 0 || !(folder->tree->archive || folder->tree->fence))
        return NULL;
    return folder->parent ? folder->parent : folder;
}

char *tree_real_path(const char *path)
{
    char *real = realpath(path, NULL);
    char *result = real ? g_build_filename(real, "/", NULL) : NULL;
    free(real);
    return result;
}

const TreeEntries *tree_members(const TreeEntry *entry)
{
    return &entry->tree->members;
}

const char *tree_name(const TreeEntry *entry)
{
    return entry->name;
}

TreeEntry *tree_parent(const TreeEntry *entry)
{
    return entry->parent;
}

bool tree_is_packed(const TreeEntry *entry)
{
    return entry->tree->archive != NULL;
}

bool tree_is_folder(const TreeEntry *entry)
{
    if (tree_is_packed(entry))
        return !entry->is_member;
    g_autofree char *path = tree_path(entry);
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

char *tree_path(const TreeEntry *entry)
{
    if (!entry->parent) {
        // Only the top of a tree on disk, and "/", have no parent and a path.
        const char *top = strcmp(entry->name, "/") == 0 ? "/" : entry->tree->path;
        return g_strdup(tree_is_packed(entry) ? "" : top);
    }
    g_autofree char *folder = tree_path(entry->parent);
    return g_build_filename(folder, entry->name, NULL);
}

bool tree_size(const TreeEntry *file, size_t *size, Error *err)
{
    if (file->is_member) {
        LOCK_FOR_BLOCK(file->tree);
        *size = archive_size(file->tree->archive, file->member);
        return true;
    }
    if (tree_is_packed(file))
        return error_set(err, "is a folder, not a file");
    g_autofree char *path = tree_path(file);
    return file_size(path, size, err);
}

bool tree_read(const TreeEntry *file, size_t most, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    size_t size = 0;
    if (!tree_size(file, &size, err))
        return false;
    if (file->is_member) {
        LOCK_FOR_BLOCK(file->tree);
        return archive_read(file->tree->archive, file->member, most, out, err);
    }
    g_autofree char *path = tree_path(file);
    return file_read_start(path, MIN(size, most), out, err);
}
