// form.c: which widget has the keyboard.
#include "draw/widgets/state.h"

void ui_form_begin(Ui *ui, Form *form)
{
    ui->form = form;
    ui->form_position = 0;
    ui->next_id = NULL;
    form->found = false;
}

void ui_form_tab(Ui *ui)
{
    int step = ui_key(ui, SDLK_TAB) - ui_key_with(ui, SDLK_TAB, KMOD_SHIFT);
    if (step == 0)
        return;
    ui->form->focus += step;
    ui->form->id = NULL;
}

void ui_form_end(Ui *ui)
{
    Form *form = ui->form;
    ui->form = NULL;
    form->enters = false;
    form->count = ui->form_position;
    if (form->count == 0)
        return;
    int step = ui_key_repeating(ui, form->across ? SDLK_RIGHT : SDLK_DOWN, KMOD_NONE) -
               ui_key_repeating(ui, form->across ? SDLK_LEFT : SDLK_UP, KMOD_NONE);
    if (step != 0 || !form->found)
        form->id = NULL;
    form->focus = (MIN(form->focus, form->count - 1) + step + form->count) % form->count;
    form->left_at = form->focus;
}

bool ui_next_is_focused(const Ui *ui)
{
    const Form *form = ui->form;
    // Until the widget has given its id, its place is all that there is to go by.
    return form && (form->id && ui->next_id && form->focus == form->left_at
                        ? form->id == ui->next_id
                        : form->focus == ui->form_position);
}

void ui_form_id(Ui *ui, const void *id)
{
    if (ui->form && !ui->next_id)
        ui->next_id = id;
}

bool ui_form_place(Ui *ui, Rect rect)
{
    return form_take_place(ui, ui_pressed_in(ui, rect));
}

bool form_take_place(Ui *ui, bool claim)
{
    if (!ui->form)
        return false;
    Form *form = ui->form;
    if (form->focus != form->left_at) // The caller has moved it.
        form->id = NULL;
    bool focused = claim || (form->id ? form->id == ui->next_id : form->focus == ui->form_position);
    if (focused) {
        form->focus = form->left_at = ui->form_position;
        form->id = ui->next_id;
        form->found = true;
    }
    ui->next_id = NULL;
    ui->form_position++;
    return focused;
}
