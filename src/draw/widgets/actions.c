// actions.c: whether an action has been asked for, and by which key.
#include "draw/widgets/state.h"

Shortcut ui_action_key(const Ui *ui, UiAction action)
{
    ARRAY_EACH (rebinding, &ui->rebindings)
        if (g_strcmp0(rebinding->name, action.name) == 0)
            action.key = rebinding->key;
    return action.key;
}

void ui_rebind(Ui *ui, const char *name, Shortcut key)
{
    ARRAY_PUSH(&ui->rebindings, (Rebinding){g_strdup(name), key});
}

void ui_forget_rebindings(Ui *ui)
{
    ARRAY_EACH (rebinding, &ui->rebindings)
        g_free(rebinding->name);
    ARRAY_FREE(&ui->rebindings);
}

ShortText ui_action_keys(const Ui *ui, UiAction action)
{
    Shortcut key = ui_action_key(ui, action);
    if (action.back.code == SDLK_DOWN) { // "↑ ↓" is how that pair is known.
        Shortcut up = key;
        key = action.back;
        action.back = up;
    }
    ShortText keys = shortcut_name(action.back);
    if (action.shown) {
        g_strlcpy(keys.text, action.shown, sizeof keys.text);
        return keys;
    }
    if (action.back.code) {
        g_strlcat(keys.text, " ", sizeof keys.text);
        key.modifiers &= ~action.back.modifiers;
    }
    g_strlcat(keys.text, shortcut_name(key).text, sizeof keys.text);
    return keys;
}

bool action_can_be_chosen(UiAction action)
{
    return action.label && !action.off && (action.key.code || !action.shown);
}

// One that has a key comes as a press of it, and so reaches a widget that listens for that key.
void action_choose(Ui *ui, UiAction action)
{
    Shortcut key = ui_action_key(ui, action);
    ui->chosen = (Chosen){.waits = true, .key = {key.code, .modifiers = key.modifiers}};
    if (!key.code)
        g_strlcpy(ui->chosen.label, action.label, sizeof ui->chosen.label);
}

static bool pressed(Ui *ui, Shortcut key, bool repeats)
{
    return (repeats || !ui->input.key.repeated) && ui_key_repeating(ui, key.code, key.modifiers);
}

bool ui_action(Ui *ui, UiAction action)
{
    if (action.off || !ui_has_keys(ui) || ui->dragged)
        return false;
    char *chosen = ui->input.chosen.label;
    if (*chosen && strncmp(chosen, action.label, sizeof ui->chosen.label - 1) == 0) {
        *chosen = '\0';
        return true;
    }
    bool repeats = action.repeats || action.back.code;
    return pressed(ui, ui_action_key(ui, action), repeats) || pressed(ui, action.also, repeats);
}

int ui_action_steps(Ui *ui, UiAction action)
{
    if (ui_action(ui, action))
        return 1;
    action.key = action.back;
    action.name = NULL;
    return -ui_action(ui, action);
}
