// form.c: which widget has the keyboard.
#include "draw/widgets/state.h"

void ui_form_begin(Ui *ui, Form *form)
{
    ui->form = form;
    ui->form_position = 0;
}

void ui_form_end(Ui *ui)
{
    Form *form = ui->form;
    ui->form = NULL;
    form->count = ui->form_position;
    if (form->count == 0)
        return;
    int step = ui_key_repeating(ui, form->across ? SDLK_RIGHT : SDLK_DOWN, KMOD_NONE) -
               ui_key_repeating(ui, form->across ? SDLK_LEFT : SDLK_UP, KMOD_NONE);
    form->focus = (MIN(form->focus, form->count - 1) + step + form->count) % form->count;
}

bool ui_next_is_focused(const Ui *ui)
{
    return ui->form && ui->form->focus == ui->form_position;
}

bool ui_form_place(Ui *ui, Rect rect)
{
    return form_take_place(ui, ui_pressed_in(ui, rect));
}

bool form_take_place(Ui *ui, bool claim)
{
    if (!ui->form)
        return false;
    if (claim)
        ui->form->focus = ui->form_position;
    return ui->form->focus == ui->form_position++;
}
