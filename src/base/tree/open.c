// Opens and closes trees, also along a path that runs through zips.
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/tree/entry.h"

#define DEEPEST_MEMBER 32 // Any more of a member's path is taken as one name.
#define LIMIT_INNER_ZIP (1024 * MIB)

static TreeEntry *new_tree(const char *name)
{
    Tree *tree = g_new0(Tree, 1);
    g_mutex_init(&tree->mutex);
    return entry_add(tree, NULL, name);
}

static void add_member(TreeEntry *top, size_t member)
{
    g_autofree char *path = archive_name(top->tree->archive, member);
    g_auto(GStrv) steps = g_strsplit_set(path, "/\\", DEEPEST_MEMBER);
    TreeEntry *at = top;
    for (char **step = steps; *step; step++) {
        TreeEntry *next = entry_step_in_place(at, *step);
        if (!next && !step[1]) {
            next = entry_add(top->tree, at, *step);
            next->is_member = true;
            next->member = member;
            ARRAY_PUSH(&top->tree->members, next);
        } else if (!next) {
            next = entry_known_child(at, *step);
            next = next && !next->is_member ? next : entry_add(top->tree, at, *step);
        }
        at = next;
    }
}

// Takes the archive, which is NULL after a failure, and its bytes.
static TreeEntry *open_archive(Archive *archive, Bytes packed, const char *name)
{
    if (!archive) {
        bytes_free(&packed);
        return NULL;
    }
    TreeEntry *top = new_tree(name);
    top->tree->archive = archive;
    top->tree->packed = packed;
    for (size_t i = 0; i < archive_count(archive); i++)
        add_member(top, i);
    return top;
}

TreeEntry *tree_open(const char *path, TreeReach reach, Error *err)
{
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (!found || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))) {
        error_write(err, "%s", found ? "is not a regular file" : g_strerror(errno));
        return NULL;
    }
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_path_get_basename(whole);
    if (S_ISREG(status.st_mode))
        return open_archive(archive_open(path, err), (Bytes){0}, name);
    char *fence = NULL;
    if (reach == TREE_CONFINED && !(fence = tree_real_path(path))) {
        error_write(err, "%s", g_strerror(errno));
        return NULL;
    }
    TreeEntry *top = new_tree(name);
    top->tree->path = g_strdup(path);
    top->tree->fence = fence;
    return top;
}

TreeEntry *tree_open_zip(TreeEntry *file, Error *err)
{
    size_t size = 0;
    if (!tree_size(file, &size, err))
        return NULL;
    if (!tree_is_packed(file)) {
        g_autofree char *path = tree_path(file);
        return tree_open(path, TREE_CONFINED, err);
    }
    if (size > LIMIT_INNER_ZIP) {
        error_write(err, "is over the limit of %zu MiB for an archive within another",
                    LIMIT_INNER_ZIP / MIB);
        return NULL;
    }
    Bytes packed;
    if (!tree_read(file, size, &packed, err))
        return NULL;
    return open_archive(archive_open_bytes(packed, err), packed, file->name);
}

char *tree_zip_on_way(const char *path)
{
    g_autofree char *way = g_strdup(path);
    struct stat status;
    bool cut = false;
    for (char *slash; stat(way, &status) != 0; cut = true) {
        if ((errno != ENOTDIR && errno != ENAMETOOLONG) || !(slash = strrchr(way, '/')))
            return NULL;
        *slash = '\0';
    }
    return cut && S_ISREG(status.st_mode) ? g_steal_pointer(&way) : NULL;
}

TreeEntry *tree_open_member(const char *path, Error *err)
{
    g_autofree char *zip = tree_zip_on_way(path);
    if (!zip) {
        error_write(err, "%s", g_strerror(ENOENT));
        return NULL;
    }
    g_auto(GStrv) steps = g_strsplit(path + strlen(zip), "/", -1);
    TreeEntry *at = tree_open(zip, TREE_CONFINED, err);
    for (char **step = steps; at && *step; step++) {
        if (at->is_member) {
            TreeEntry *holder = at;
            at = tree_open_zip(holder, err);
            tree_close(holder);
            if (!at)
                break;
        }
        TreeEntry *next = tree_child(at, *step);
        if (!next) {
            error_write(err, "is not in the archive");
            tree_close(at);
        }
        at = next;
    }
    return at;
}

static void entry_free(TreeEntry *entry)
{
    if (entry->index) {
        ARRAY_FREE(&entry->index->all);
        g_hash_table_unref(entry->index->by_key);
        g_hash_table_unref(entry->index->by_extension);
        g_free(entry->index);
    }
    g_clear_pointer(&entry->children, g_hash_table_unref);
    g_free(entry->name);
    g_free(entry->key);
    g_free(entry);
}

void tree_close(TreeEntry *entry)
{
    if (!entry)
        return;
    Tree *tree = entry->tree;
    ARRAY_EACH (each, &tree->entries)
        entry_free(*each);
    ARRAY_FREE(&tree->entries);
    ARRAY_FREE(&tree->members);
    g_clear_pointer(&tree->archive, archive_close);
    bytes_free(&tree->packed);
    g_free(tree->path);
    g_free(tree->fence);
    g_mutex_clear(&tree->mutex);
    g_free(tree);
}
