#include "store/settings/shortcuts.h"

#include <string.h>

#include "store/settings/members.h"

OwnShortcut *settings_shortcut(Settings *settings, const char *action)
{
    OwnShortcut *unused = NULL;
    for (OwnShortcut *own = settings->shortcuts; own < settings->shortcuts + MOST_SHORTCUTS;
         own++) {
        if (strcmp(own->action, action) == 0)
            return own;
        if (!unused && !*own->action)
            unused = own;
    }
    return unused;
}

static bool skip_word(const char **text, const char *word)
{
    bool is_there = g_ascii_strncasecmp(*text, word, strlen(word)) == 0;
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

static void read_shortcut(Settings *settings, Json entry)
{
    OwnShortcut read = {0}, *place = settings_shortcut(settings, entry.key);
    const char *text = json_string(entry, "");
    read.ctrl = skip_word(&text, "ctrl ");
    read.alt = skip_word(&text, "alt ");
    read.shift = skip_word(&text, "shift ");
    if (!input_from_text(text, &read.key) || read.key.kind != INPUT_KEY)
        json_fail_kind(&entry, "a key, such as \"key 21\" or \"ctrl alt shift key 21\"");
    else if (!place || g_strlcpy(read.action, entry.key, sizeof read.action) >= sizeof read.action)
        json_fail(&entry, "is not an action");
    else
        *place = read;
}

void settings_read_shortcuts(Settings *settings, Json value)
{
    EACH_MEMBER_ALONE (entry, &value)
        read_shortcut(settings, entry);
}

cJSON *settings_write_shortcuts(const Settings *settings)
{
    cJSON *shortcuts = cJSON_CreateObject();
    for (const OwnShortcut *own = settings->shortcuts; own < settings->shortcuts + MOST_SHORTCUTS;
         own++) {
        if (!*own->action)
            continue;
        g_autofree char *text =
            g_strconcat(own->ctrl ? "ctrl " : "", own->alt ? "alt " : "",
                        own->shift ? "shift " : "", input_to_text(own->key).text, NULL);
        cJSON_AddStringToObject(shortcuts, own->action, text);
    }
    return shortcuts;
}
