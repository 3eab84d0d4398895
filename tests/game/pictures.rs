//! `ui.art`: its frames, its narrow form and the words in its place.

use crate::sandpit::Sandpit;
use crate::terminal::Terminal;

fn hall() -> Sandpit {
    Sandpit::short_hall(
        "register.on('step', function()
           ui.art('[wide]', { frames = { '[one]', '[two]\\n[rows]' }, narrow = '[slim]', alt = 'A box.' })
         end)",
    )
}

fn after_a_step(sandpit: &Sandpit, columns: u16) -> Terminal {
    let mut terminal = Terminal::sized(sandpit, &["play", "--name", "Ann"], columns, 100);
    terminal.answer("option:", "skip").answer("action:", "1").wait_for_prompt("action:");
    terminal
}

#[test]
fn frames_are_shown_in_turn_and_leave_only_the_picture() {
    let mut terminal = after_a_step(&hall(), 80);
    let places = ["[one]", "[two]", "[wide]"].map(|text| terminal.written().find(text).unwrap());
    assert!(places.is_sorted());
    terminal.wait_for("(-1 time)\n[wide]\nThe hall is empty.");
}

#[test]
fn a_narrow_window_gets_the_narrow_picture() {
    let text = after_a_step(&hall(), 79).text();
    assert!(text.contains("[slim]") && !text.contains("[wide]"), "{text}");
}

#[test]
fn a_program_gets_the_picture_alone_and_a_listener_the_words() {
    let (sandpit, input) = (hall(), "Ann\n1\n");
    sandpit.run(&["play"], input).says("[wide]").never_says("[one]").never_says("A box.");
    sandpit.run(&["play", "--json"], "1\n").says("[wide]").never_says("[one]").never_says("[slim]");
    sandpit.run(&["play", "--spoken"], input).says("A box.").never_says("[");
}

#[test]
fn too_many_frames_are_a_fault() {
    let sandpit = Sandpit::short_hall(
        "local frames = {}
         for frame = 1, 61 do frames[frame] = 'x' end
         register.on('step', function() ui.art('x', { frames = frames }) end)",
    );
    sandpit.run(&["play"], "Ann\n1\n").says("`frames`").says("60");
}
