//! The buttons round a board.

use super::{LAST_BUTTON, board, klotski, regular};
use crate::terminal::{CTRL_R, Terminal};

fn use_every_button(push: for<'a> fn(&'a mut Terminal, &str) -> &'a mut Terminal) {
    let sandpit = regular();
    let terminal = &mut klotski(&sandpit);
    push(terminal, "^N Next").wait_for("Moves: 1");
    push(terminal, "^U Undo").wait_for("Moves: 0");
    push(terminal, "^Y Redo").wait_for("Moves: 1");
    push(terminal, "^S Save").wait_for("what name?").press("den\r").wait_for("Saved as");
    push(terminal, "^R Restart").wait_for("Moves: 0");
    push(terminal, "^O Load").click("  den  ").wait_for("Moves: 1");
    push(terminal, "^T Settings").wait_for("Text speed").click("Enter Back").wait_for(LAST_BUTTON);
    push(terminal, "^G Rules").wait_for("Slide the blocks").click("> Back").wait_for(LAST_BUTTON);
    push(terminal, "^B Lobby").click("Start a New Game").wait_for(LAST_BUTTON);
    assert_eq!(push(terminal, "^Q Exit").exit_code(), Some(0));
}

#[test]
fn every_button_can_be_clicked() {
    use_every_button(|terminal, label| terminal.click(label));
}

#[test]
fn every_button_answers_to_the_key_on_its_label() {
    use_every_button(|terminal, label| {
        terminal.wait_for(label).press([label.as_bytes()[1] & 0x1f])
    });
}

#[test]
fn a_button_that_is_let_go_elsewhere_does_nothing() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    let (exit, undo) = (terminal.find("Exit"), terminal.find("Undo"));
    terminal.drag(exit, undo).click("^N Next").wait_for("Moves: 1");
}

#[test]
fn restart_asks_before_it_wipes_a_game() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    terminal.press("h left\r").wait_for("Moves: 1");
    terminal.press(CTRL_R).wait_for("lose your 1 move?").press("\r").wait_for("Moves: 1");
    terminal.press(CTRL_R).click("Yes").wait_for("Moves: 0");
}

#[test]
fn a_button_that_would_be_refused_is_dim() {
    let wait_until_dim = |terminal: &mut Terminal, expected: [bool; 2]| {
        let places = ["Undo", "Redo"].map(|label| terminal.find(label));
        terminal.wait_until(&format!("dim: {expected:?}"), |screen| {
            places.map(|(column, row)| screen.cell(row, column).unwrap().dim()) == expected
        });
    };
    let sandpit = regular();
    let terminal = &mut klotski(&sandpit);
    wait_until_dim(terminal, [true, true]);
    wait_until_dim(terminal.press("h left\r"), [false, true]);
    wait_until_dim(terminal.press("undo\r"), [true, false]);
    let terminal = &mut board(&sandpit, "minefield", "expert");
    wait_until_dim(terminal.press("8 15\r").wait_for("Moves: 1"), [true, true]);
}

#[test]
fn a_narrow_window_keeps_every_button_and_says_that_the_board_is_cut() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    terminal.resize(52, 12).wait_for("PgUp");
    terminal.wait_for("Undo Redo Restart Next Save Load Settings Rules Exit");
    terminal.resize(40, 24).wait_for("Undo Redo Anew Next Save Load Set ? Exit");
    terminal.wait_for(" Klotski - Fir...  ^B Lobby");
    assert_eq!(terminal.click("Exit").exit_code(), Some(0));
}
