//! The bundled boards under a mouse, and under the keys alone.

use super::{board, klotski, regular};
use crate::terminal::{DOWN, LEFT, RIGHT, TAB, Terminal, mouse};

#[test]
fn a_klotski_level_is_won_by_dragging() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    let [a, h, i, exit] = ["  A  ", "  H  ", "  I  ", "EXIT"].map(|text| terminal.find(text));
    terminal.drag(a, exit).wait_for("A is blocked on every side.");
    terminal.drag(h, (h.0 - 6, h.1)).drag(i, (i.0 + 6, i.1)).drag(a, exit);
    terminal.wait_for("out in 3 moves").wait_for("Score: 3.").wait_for("That is number 1");
    terminal.click("Lobby").click("View top 10").wait_for("1.  Ann");
}

#[test]
fn a_clicked_block_moves_with_the_arrows() {
    let sandpit = regular();
    klotski(&sandpit).click("  I  ").wait_for("[I]").press(RIGHT).wait_for("Moves: 1");
}

#[test]
fn a_klotski_level_is_won_by_keys_alone() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    terminal.press(LEFT).wait_for("[H]").press(LEFT).wait_for("Moves: 1");
    terminal.press(" ").wait_for("[I]").press(RIGHT).wait_for("Moves: 2");
    terminal.press(" ").wait_for("[A]").press(DOWN).wait_for("out in 3 moves");
    terminal.press("\r").wait_for("Start a New Game");
}

#[test]
fn aces_up_discards_drags_deals_and_undoes_by_mouse() {
    let sandpit = regular();
    let mut terminal = board(&sandpit, "aces_up", "classic");
    let [five, queen, deck] = ["5♣", "Q♦", "▞▚"].map(|text| terminal.find(text));
    terminal.click_at(five).wait_for("no higher club");
    terminal.click_at(queen).wait_for("1 of 48");
    terminal.drag(five, queen).wait_for("Moves: 2");
    terminal.click_at(deck).wait_for("11 deals left");
    assert_eq!(terminal.find("5♣"), queen);
    terminal.click("Undo").wait_for("12 deals left").click("Undo").click("Undo");
    assert_eq!(terminal.wait_for("0 of 48").find("Q♦"), queen);
}

#[test]
fn aces_up_discards_moves_and_deals_by_keys() {
    let sandpit = regular();
    let mut terminal = board(&sandpit, "aces_up", "classic");
    terminal.press(format!("{LEFT}\r")).wait_for("1 of 48");
    terminal.press(format!("{LEFT} ")).wait_for("Moves: 2");
    terminal.press(format!("dea{TAB}\r")).wait_for("11 deals left");
}

#[test]
fn a_minefield_cell_is_opened_by_a_click_and_flagged_by_a_right_click() {
    let sandpit = regular();
    let mut terminal = board(&sandpit, "minefield", "expert");
    let (column, row) = terminal.find("[·]");
    terminal.click_at((column + 1, row)).wait_for("8,15");
    let corner = terminal.find("·");
    terminal.right_click_at(corner).wait_for("Flags   1");
    assert_eq!(terminal.find("⚑"), corner);
    terminal.press(" ").wait_for("Flags   0");
}

#[test]
fn a_middle_click_does_nothing() {
    let sandpit = regular();
    let mut terminal = board(&sandpit, "minefield", "expert");
    let cell = terminal.find("·");
    terminal.press(mouse(1, cell, 'M') + &mouse(1, cell, 'm'));
    terminal.right_click_at(cell).wait_for("Flags   1");
    assert_eq!(terminal.find("⚑"), cell);
}

#[test]
fn a_clock_goes_on_with_no_key_pressed_and_is_kept_in_a_save() {
    let sandpit = regular();
    sandpit.config("display: full").pack(
        "mine",
        "register.board { id = 'kettle', title = 'Kettle', rules = 'Wait.',
           setup = function() return {} end, move = function() end, outcome = function() end,
           view = function(_, screen) return { screen.seconds == 0 and 'Cold' or 'Warm' } end }",
    );
    let mut terminal = Terminal::sized(&sandpit, &["play", "kettle"], 80, 24);
    terminal.wait_for("Warm").press("/save pot\r").wait_for("Saved as");
    sandpit.run(&["load", "pot"], "").says("Warm");
    sandpit.run(&["play", "kettle"], "").says("Cold");
}

#[test]
fn a_board_larger_than_the_window_scrolls_and_clicks_follow_it() {
    const PAGE_DOWN: &str = "\x1b[6~";
    const END: &str = "\x1b[F";
    let sandpit = regular();
    sandpit.config("display: full").pack(
        "mine",
        "local lines = {}
         for row = 1, 20 do lines[row] = ('.'):rep(50) end
         lines[20] = { ('.'):rep(44), { text = 'Corner', target = 'corner' } }
         register.board { id = 'wall', title = 'Wall', rules = 'Find it.',
           setup = function() return {} end, move = function() end, outcome = function() end,
           view = function() return lines end, gesture = function(_, it) return it.target end }",
    );
    let mut terminal = Terminal::sized(&sandpit, &["play", "wall"], 40, 16);
    assert!(!terminal.wait_for("Your move:").text().contains("Corner"));
    terminal.press([PAGE_DOWN, PAGE_DOWN, END].concat()).click("Corner").wait_for("Moves: 1");
}

#[test]
fn a_terminal_of_sixteen_colours_is_sent_no_others() {
    let mut sandpit = regular();
    sandpit.set_env("TERM", "xterm");
    for (game, variant) in [("klotski", "1"), ("aces_up", "classic"), ("minefield", "expert")] {
        let written = board(&sandpit, game, variant).written();
        assert!(written.contains("\x1b[3") && !written.contains("8;5;"), "{written:?}");
    }
}

#[test]
fn every_board_is_plain_ascii_without_colour_where_it_must_be() {
    let mut sandpit = regular();
    sandpit.set_env("LANG", "C");
    sandpit.set_env("NO_COLOR", "1");
    for (game, variant) in [("klotski", "1"), ("aces_up", "classic"), ("minefield", "expert")] {
        let terminal = board(&sandpit, game, variant);
        assert!(terminal.text().is_ascii(), "{}", terminal.text());
        for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
            let cell = terminal.screen().cell(row, column).unwrap();
            assert_eq!([cell.fgcolor(), cell.bgcolor()], [vt100::Color::Default; 2], "{game}");
        }
    }
}

#[test]
fn a_resized_board_is_drawn_afresh_and_clicks_follow_it() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    terminal.resize(120, 40).wait_until("buttons on the last row", |screen| {
        screen.rows(0, 120).nth(39).is_some_and(|row| row.contains("Exit"))
    });
    assert!(terminal.find("EXIT").1 > 24);
    terminal.click("  H  ").wait_for("[H]");
}
