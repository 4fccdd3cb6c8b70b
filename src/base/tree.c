#include "base/tree.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/archive.h"
#include "base/text.h"

#define DEEPEST_MEMBER 32 // Any more of a member's path is taken as one name.
#define LIMIT_INNER_ZIP (1024 * MIB)
#define LOCK_FOR_BLOCK(tree)                                                                       \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(tree)->mutex)

typedef struct {
    GMutex mutex; // Over the archive, and over entries and indexes as they are added.
    TreeEntries entries, members;
    Archive *archive; // NULL on disk.
    Bytes packed;     // The archive's bytes, if it is within another.
    char *path;       // Of the top, on disk.
    char *fence;      // The real path of a confined folder, ending in a slash.
    TreeEntry *root;  // "/", once a name has asked for it.
} Tree;

// Made when a name is first not found as written, or the folder is listed.
typedef struct {
    TreeEntries all;
    GHashTable *by_key;       // Entries.
    GHashTable *by_extension; // TreeEntries, by the extension in lower case.
} Index;

struct TreeEntry {
    Tree *tree;
    TreeEntry *parent;
    char *name;
    char *key; // Set by the parent's index.
    bool is_member;
    size_t member;
    GHashTable *children; // By exact name. On disk, only those met so far.
    Index *index;
};

static const TreeEntries NO_ENTRIES;

static TreeEntry *add_entry(Tree *tree, TreeEntry *parent, const char *name)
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

static TreeEntry *known_child(const TreeEntry *folder, const char *name)
{
    return folder->children ? g_hash_table_lookup(folder->children, name) : NULL;
}

static TreeEntry *new_tree(const char *name)
{
    Tree *tree = g_new0(Tree, 1);
    g_mutex_init(&tree->mutex);
    return add_entry(tree, NULL, name);
}

// Where a step that is not a name leads in a tree that cannot be left; else NULL.
static TreeEntry *step_in_place(TreeEntry *folder, const char *step)
{
    if (!*step || strcmp(step, ".") == 0)
        return folder;
    if (strcmp(step, "..") != 0 || !(folder->tree->archive || folder->tree->fence))
        return NULL;
    return folder->parent ? folder->parent : folder;
}

static void add_member(TreeEntry *top, size_t member)
{
    g_autofree char *path = archive_name(top->tree->archive, member);
    g_auto(GStrv) steps = g_strsplit_set(path, "/\\", DEEPEST_MEMBER);
    TreeEntry *at = top;
    for (char **step = steps; *step; step++) {
        TreeEntry *next = step_in_place(at, *step);
        if (!next && !step[1]) {
            next = add_entry(top->tree, at, *step);
            next->is_member = true;
            next->member = member;
            ARRAY_PUSH(&top->tree->members, next);
        } else if (!next) {
            next = known_child(at, *step);
            next = next && !next->is_member ? next : add_entry(top->tree, at, *step);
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

static char *real_path_with_slash(const char *path)
{
    char *real = realpath(path, NULL);
    char *result = real ? g_build_filename(real, "/", NULL) : NULL;
    free(real);
    return result;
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
    if (reach == TREE_CONFINED && !(fence = real_path_with_slash(path))) {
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
    TreeEntry *child = known_child(folder, name);
    if (child || folder->tree->archive)
        return child;
    g_autofree char *folder_path = tree_path(folder);
    g_autofree char *path = g_build_filename(folder_path, name, NULL);
    struct stat status;
    if (lstat(path, &status) != 0)
        return NULL;
    if (S_ISLNK(status.st_mode)) {
        g_autofree char *real = real_path_with_slash(path);
        if (!real || (folder->tree->fence && !g_str_has_prefix(real, folder->tree->fence)))
            return NULL;
    }
    return add_entry(folder->tree, folder, name);
}

static void meet_children(TreeEntry *folder)
{
    g_autofree char *path = tree_path(folder);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (folder->tree->fence)
            exact_child(folder, name);
        else if (!known_child(folder, name)) // With no links to vet, a stat for each is spared.
            add_entry(folder->tree, folder, name);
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
    TreeEntry *child = step_in_place(folder, name);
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
        tree->root = add_entry(tree, NULL, "/");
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
