// Finds names, through an index of each folder that is made when it is first needed.
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "base/tree/entry.h"

static const TreeEntries NO_ENTRIES;

// Equal for two names that Windows or macOS would take for the same.
static char *name_key(const char *name)
{
    if (g_str_is_ascii(name))
        return g_ascii_strdown(name, -1);
    g_autofree char *text = text_decode(name, strlen(name), CHARSET_UTF8).data;
    g_autofree char *folded = g_utf8_casefold(text, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

// The child with exactly this name, which on disk is looked for if it has not been met.
static TreeEntry *exact_child(TreeEntry *folder, const char *name)
{
    TreeEntry *child = entry_known_child(folder, name);
    if (child || folder->tree->archive)
        return child;
    g_autofree char *folder_path = tree_path(folder);
    g_autofree char *path = g_build_filename(folder_path, name, NULL);
    struct stat status;
    if (lstat(path, &status) != 0)
        return NULL;
    if (S_ISLNK(status.st_mode)) {
        g_autofree char *real = tree_real_path(path);
        if (!real || (folder->tree->fence && !g_str_has_prefix(real, folder->tree->fence)))
            return NULL;
    }
    return entry_add(folder->tree, folder, name);
}

static void meet_children(TreeEntry *folder)
{
    g_autofree char *path = tree_path(folder);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (folder->tree->fence)
            exact_child(folder, name);
        else if (!entry_known_child(folder,
                                    name)) // With no links to vet, a stat for each is spared.
            entry_add(folder->tree, folder, name);
    }
}

static int compare_entries(const void *first, const void *second)
{
    const TreeEntry *a = *(TreeEntry *const *)first, *b = *(TreeEntry *const *)second;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static void free_entries(void *entries)
{
    ARRAY_FREE((TreeEntries *)entries);
    g_free(entries);
}

static void index_child(G_GNUC_UNUSED void *name, void *child, void *data)
{
    Index *index = data;
    TreeEntry *entry = child;
    entry->key = name_key(entry->name);
    const TreeEntry *rival = g_hash_table_lookup(index->by_key, entry->key);
    if (!rival || strcmp(entry->name, rival->name) < 0)
        g_hash_table_replace(index->by_key, entry->key, entry);
    if (entry->name[0] != '.')
        ARRAY_PUSH(&index->all, entry);
}

static const Index *index_of(TreeEntry *folder)
{
    if (folder->index)
        return folder->index;
    if (!folder->tree->archive)
        meet_children(folder);
    Index *index = folder->index = g_new0(Index, 1);
    index->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    index->by_extension = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_entries);
    if (folder->children)
        g_hash_table_foreach(folder->children, index_child, index);
    ARRAY_SORT(&index->all, compare_entries);
    ARRAY_EACH (entry, &index->all) {
        char *extension = strrchr((*entry)->key, '.');
        if (!extension)
            continue;
        TreeEntries *alike = g_hash_table_lookup(index->by_extension, extension);
        if (!alike)
            g_hash_table_insert(index->by_extension, extension, alike = g_new0(TreeEntries, 1));
        ARRAY_PUSH(alike, *entry);
    }
    return index;
}

TreeEntry *tree_child(TreeEntry *folder, const char *name)
{
    TreeEntry *child = entry_step_in_place(folder, name);
    if (child)
        return child;
    LOCK_FOR_BLOCK(folder->tree);
    if ((child = exact_child(folder, name)))
        return child;
    g_autofree char *key = name_key(name);
    return g_hash_table_lookup(index_of(folder)->by_key, key);
}

static TreeEntry *disk_root(Tree *tree)
{
    LOCK_FOR_BLOCK(tree);
    if (!tree->root)
        tree->root = entry_add(tree, NULL, "/");
    return tree->root;
}

TreeEntry *tree_find(TreeEntry *folder, const char *name)
{
    if (!folder || !*name || strlen(name) > PATH_MAX)
        return NULL;
    Tree *tree = folder->tree;
    TreeEntry *at = name[0] == '/' && !tree->archive && !tree->fence ? disk_root(tree) : folder;
    g_auto(GStrv) steps = g_strsplit_set(name, "/\\", -1);
    for (char **step = steps; at && *step; step++)
        at = tree_child(at, *step);
    return at;
}

const TreeEntries *tree_list(TreeEntry *folder, const char *extension)
{
    LOCK_FOR_BLOCK(folder->tree);
    const Index *index = index_of(folder);
    if (!extension)
        return &index->all;
    g_autofree char *key = name_key(extension);
    const TreeEntries *alike = g_hash_table_lookup(index->by_extension, key);
    return alike ? alike : &NO_ENTRIES;
}
