#include "screens/editor/desk.h"

#include "author/sight.h"

#define REVEAL_STEP_MS 10
#define REVEAL_POSITION 0.4

bool desk_open(Desk *desk, Session *session, Error *err)
{
    const Context *context = session->context;
    *desk = (Desk){.session = session, .ui = context->ui, .focus = NO_NOTE};
    if (!document_open(&desk->document, session->chart, err))
        return false;
    g_autofree char *folder = g_build_filename(context->user_folder, "recovery", NULL);
    recovery_start(&desk->recovery, folder, &desk->document);
    desk_follow(desk);
    return true;
}

void desk_close(Desk *desk)
{
    recovery_stop(&desk->recovery, &desk->document);
    document_close(&desk->document);
    ARRAY_FREE(&desk->selection);
}

void desk_follow(Desk *desk)
{
    const Document *document = &desk->document;
    if (desk->chart_revision == document->revision)
        return;
    selection_carry_over(&desk->selection, &document->change.moves);
    desk->focus = note_carried_over(desk->focus, &document->change.moves);
    if (desk->focus == NO_NOTE && desk->selection.count > 0)
        desk->focus = (int32_t)desk->selection.items[0];
    session_follow_edit(desk->session, &document->change);
    desk->session->heard_is_stale |= desk->session->hearing.metronome; // Its beats may have moved.
    desk->chart_revision = document->revision;
    desk->revision++;
    ui_redraw_in(desk->ui, 0);
}

Draft *desk_draft(Desk *desk)
{
    return document_draft(&desk->document);
}

static bool commit(Desk *desk, const char *name, StepKind kind)
{
    Error err;
    bool taken = document_commit(&desk->document, name, kind, &err);
    if (!taken)
        ui_toast(desk->ui, TOAST_ERROR, "Could not %s: %s", name, err.message);
    desk_follow(desk);
    return taken;
}

bool desk_commit(Desk *desk, const char *name)
{
    return commit(desk, name, STEP_WHOLE);
}

bool desk_commit_part(Desk *desk, const char *name)
{
    return commit(desk, name, STEP_PART);
}

void desk_end_step(Desk *desk)
{
    document_end_step(&desk->document);
    desk_follow(desk);
}

void desk_select_touched(Desk *desk)
{
    desk->selection.count = 0;
    ARRAY_EACH (note, &desk->document.change.touched)
        ARRAY_PUSH(&desk->selection, *note);
    desk->focus = desk->selection.count > 0 ? (int32_t)desk->selection.items[0] : NO_NOTE;
}

void desk_select_only(Desk *desk, int32_t note)
{
    desk->selection.count = 0;
    desk->focus = note;
    if (note != NO_NOTE)
        selection_add(&desk->selection, (uint32_t)note);
}

void desk_keep_focus_selected(Desk *desk)
{
    if (desk->selection.count == 0)
        desk->focus = NO_NOTE;
    else if (desk->focus == NO_NOTE || !selection_has(&desk->selection, (uint32_t)desk->focus))
        desk->focus = (int32_t)selection_first(&desk->selection, desk->session->chart);
}

double desk_heard_ms(const Desk *desk, double stamp_ms)
{
    const Session *session = desk->session;
    // While watching, the clock's lead has the visual offset taken off.
    return audio_song_ms(session->context->audio, stamp_ms) - session->clock.lead_ms -
           session->clock.rate * session->context->settings->visual_offset_ms;
}

double desk_scale(const Desk *desk)
{
    return session_speed(desk->session) / desk->session->transport.watched.setup.rate;
}

static bool is_in_plain_sight(const Desk *desk, uint32_t note)
{
    const Session *session = desk->session;
    const Note *written = &session->chart->notes.items[note];
    double ms = session->transport.ms;
    double position = motion_position(&session->motion, note, END_HEAD, ms, desk_scale(desk));
    return ms < written->head.ms && ms >= written->appear_ms && position >= 0 && position <= 0.9;
}

bool desk_is_near(const Desk *desk, uint32_t note)
{
    const Note *written = &desk->session->chart->notes.items[note];
    Range near_ms = {written->head.ms - SIGHT_BEFORE_HIT_MS - 1, written->tail.ms + HIT_SHOWN_MS};
    return range_meets(near_ms, range_of(desk->session->transport.ms)) ||
           is_in_plain_sight(desk, note);
}

void desk_reveal(Desk *desk, uint32_t note)
{
    Session *session = desk->session;
    Transport *transport = &session->transport;
    const Note *written = &session->chart->notes.items[note];
    double scale = desk_scale(desk), best_ms = written->head.ms, best_miss = INFINITY;
    transport_pause(transport);
    if (is_in_plain_sight(desk, note))
        return;
    for (int before = REVEAL_STEP_MS; before <= SIGHT_BEFORE_HIT_MS; before += REVEAL_STEP_MS) {
        double ms = round(written->head.ms) - before;
        double miss =
            fabs(motion_position(&session->motion, note, END_HEAD, ms, scale) - REVEAL_POSITION);
        if (miss < best_miss && ms >= written->appear_ms) {
            best_miss = miss;
            best_ms = ms;
        }
    }
    transport_seek(transport, best_ms);
}

ShortText desk_template_name(const Desk *desk, int32_t index)
{
    ShortText text = {"none"};
    if (index == NO_TEMPLATE)
        return text;
    const char *name = desk->session->chart->templates.items[index].name;
    if (!name) {
        g_snprintf(text.text, sizeof text.text, "templates[%d]", index);
        return text;
    }
    const char *end = NULL;
    g_strlcpy(text.text, name, sizeof text.text);
    g_utf8_validate(text.text, -1, &end);
    text.text[end - text.text] = '\0';
    return text;
}
