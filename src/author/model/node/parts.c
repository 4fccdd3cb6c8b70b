#include "author/model/node/parts.h"

#include <string.h>

#define PAGE_SIZE 256
#define SHORT_TEXT 64

static void release(Node *node);

static void release_entries(Entries *entries)
{
    if (!entries || --entries->holders > 0)
        return;
    for (size_t i = 0; i < entries->page_count; i++) {
        Page *page = entries->pages[i].page;
        if (--page->holders > 0)
            continue;
        for (size_t n = 0; n < page->count; n++)
            release(page->items[n]);
        g_free(page);
    }
    g_free(entries);
}

static void release(Node *node)
{
    if (!node || --node->holders > 0)
        return;
    release_entries(node->entries);
    g_free(node);
}

void node_hold(Node **slot, Node *node)
{
    if (node)
        node->holders++;
    release(*slot);
    *slot = node;
}

void node_pool_drain(NodePool *pool)
{
    ARRAY_EACH (node, &pool->recent)
        release(*node);
    ARRAY_FREE(&pool->recent);
}

void node_pool_free(NodePool *pool)
{
    node_pool_drain(pool);
    g_clear_pointer(&pool->texts, g_string_chunk_free);
}

Node *parts_new(Node fields)
{
    Node *node = g_memdup2(&fields, sizeof fields);
    node->holders = 1;
    if (node->id == 0)
        node->id = ++node->pool->last_id;
    if (node->entries)
        node->entries->holders++;
    ARRAY_PUSH(&node->pool->recent, node);
    return node;
}

// Keys, gaps and small numbers come again and again, so each is kept once.
JsonSpan parts_keep(NodePool *pool, JsonSpan text)
{
    if (!text.start)
        return text;
    if (!pool->texts)
        pool->texts = g_string_chunk_new(4096);
    size_t size = json_span_size(text);
    char brief[SHORT_TEXT] = "";
    const char *kept =
        size < sizeof brief
            ? g_string_chunk_insert_const(pool->texts, memcpy(brief, text.start, size))
            : g_string_chunk_insert_len(pool->texts, text.start, (gssize)size);
    return (JsonSpan){kept, kept + size};
}

static size_t page_start(const Entries *entries, size_t page)
{
    return page > 0 ? entries->pages[page - 1].end : 0;
}

static void add_page(Entries *entries, Page *page)
{
    page->holders++;
    size_t end = page_start(entries, entries->page_count) + page->count;
    entries->pages[entries->page_count++] = (PagePlace){end, page};
}

static void add_new_pages(Entries *entries, const Nodes *items, size_t from, size_t to)
{
    for (size_t left = (to - from + PAGE_SIZE - 1) / PAGE_SIZE; left > 0; left--) {
        size_t count = (to - from) / left;
        Page *page = g_malloc(sizeof *page + count * sizeof(Node *));
        *page = (Page){.count = (uint32_t)count};
        for (size_t i = 0; i < count; i++)
            (page->items[i] = items->items[from++])->holders++;
        add_page(entries, page);
    }
}

static bool page_is_at(const Page *page, const Nodes *items, size_t index)
{
    return page->count <= items->count - index &&
           memcmp(page->items, items->items + index, page->count * sizeof(Node *)) == 0;
}

// Shares the old pages at either end. One unchanged page is made anew with the changed entries, or
// else a run of additions would each get a page to itself.
static Entries *entries_new(const Entries *old, JsonSpan open, JsonSpan close, const Nodes *items)
{
    size_t pages = old->page_count, head = 0, tail = pages, end = items->count;
    while (head < pages && page_is_at(old->pages[head].page, items, page_start(old, head)))
        head++;
    head -= head > 0;
    for (; tail > head + 1; tail--) {
        const Page *page = old->pages[tail - 1].page;
        if (end < page_start(old, head) + page->count ||
            !page_is_at(page, items, end - page->count))
            break;
        end -= page->count;
    }
    size_t most = pages + (end - page_start(old, head)) / PAGE_SIZE + 1;
    Entries *entries = g_malloc(sizeof *entries + most * sizeof(PagePlace));
    *entries = (Entries){.open = open, .close = close};
    for (size_t i = 0; i < head; i++)
        add_page(entries, old->pages[i].page);
    add_new_pages(entries, items, page_start(old, head), end);
    for (size_t i = tail; i < pages; i++)
        add_page(entries, old->pages[i].page);
    return entries;
}

Node *parts_rebuild(Node *container, JsonSpan open, JsonSpan close, const Nodes *items)
{
    Node fields = *container;
    fields.entries = entries_new(parts_open(container), open, close, items);
    fields.text = (JsonSpan){0};
    fields.hash = 0;
    return parts_new(fields);
}

const Entries *parts_open(Node *node)
{
    if (node_kind(node) != NODE_OBJECT && node_kind(node) != NODE_LIST)
        return NULL;
    if (node->entries)
        return node->entries;
    Nodes items = {0};
    JsonSpan open = {node->text.start, node->text.start + 1};
    const char *at = open.end;
    for (JsonEntry entry = {0}; json_span_next(node->text, &entry); at = entry.value.end) {
        const char *start = entry.key.start ? entry.key.start : entry.value.start;
        Node item = {.id = ++node->pool->last_id, .pool = node->pool, .text = entry.value};
        if (entry.key.start)
            item.label = (JsonSpan){start, entry.value.start};
        if (items.count > 0)
            item.gap = (JsonSpan){at, start};
        else
            open.end = start;
        ARRAY_PUSH(&items, g_memdup2(&item, sizeof item));
    }
    node->entries = entries_new(&(Entries){0}, open, (JsonSpan){at, node->text.end}, &items);
    node->entries->holders++;
    ARRAY_FREE(&items);
    return node->entries;
}

void parts_close(Node *node)
{
    release_entries(g_steal_pointer(&node->entries));
}

uint32_t node_id(const Node *node)
{
    return node->id;
}

size_t node_count(Node *node)
{
    const Entries *entries = parts_open(node);
    return entries ? page_start(entries, entries->page_count) : 0;
}

Node *node_at(Node *node, size_t index)
{
    if (index >= node_count(node))
        return NULL;
    const Entries *entries = node->entries;
    size_t low = 0, high = entries->page_count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (entries->pages[middle].end <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return entries->pages[low].page->items[index - page_start(entries, low)];
}

Nodes node_entries(Node *node)
{
    Nodes items = {0};
    ARRAY_RESERVE(&items, node_count(node) + 1);
    for (size_t i = 0; node && node->entries && i < node->entries->page_count; i++) {
        const Page *page = node->entries->pages[i].page;
        memcpy(items.items + items.count, page->items, page->count * sizeof(Node *));
        items.count += page->count;
    }
    return items;
}
