//! What a game's lobby looks like.

use super::{board, klotski, regular};
use crate::sandpit::Sandpit;
use crate::terminal::{DOWN, Terminal};

#[test]
fn each_lobby_has_a_coloured_picture_above_and_quit_last() {
    let sandpit = regular();
    for (game, variant) in [("klotski", "1"), ("aces_up", "classic"), ("minefield", "expert")] {
        let mut terminal = board(&sandpit, game, variant);
        let (quit, first) = (terminal.click("Lobby").find("Quit").1, terminal.find("Start a").1);
        assert_eq!(terminal.find("Settings").1 + 1, quit, "{game}");
        let cells = (1..first).flat_map(|row| (0..80).map(move |column| (row, column)));
        let coloured = cells.filter(|(row, column)| {
            terminal.screen().cell(*row, *column).unwrap().fgcolor() != vt100::Color::Default
        });
        assert!(coloured.count() > 40, "{}", terminal.text());
    }
}

#[test]
fn the_list_of_levels_shows_the_board_of_the_chosen_one() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    let right_half = |screen: &vt100::Screen| -> String { screen.rows(50, 30).skip(1).collect() };
    terminal.click("Lobby").click("Levels").wait_for("Side Step").wait_for("Back");
    let first = right_half(terminal.screen());
    assert!(first.contains('A'), "{}", terminal.text());
    terminal.press(DOWN.repeat(9));
    terminal.wait_until("another board", |screen| right_half(screen) != first);
}

#[test]
fn a_tutorial_has_pictures_but_not_one_too_wide_for_the_window() {
    let sandpit = Sandpit::short_hall(
        "register.story { id = 'tale', title = 'Tale', rules = 'None.', run = function() end,
           tutorial = { { text = 'One.', picture = function(screen) return 'w' .. screen.width end },
                        { text = 'Two.', picture = ('#'):rep(50) } } }",
    );
    let mut terminal = Terminal::sized(&sandpit, &["play", "tale", "--name", "Ann"], 50, 40);
    terminal.wait_for("w50").answer(":", "").wait_for("Two.").wait_for_prompt(":");
    assert!(!terminal.text().contains('#'));
}

#[test]
fn a_top_ten_leaves_the_usual_packs_unsaid_and_fits_the_screen() {
    let sandpit = regular();
    sandpit.run(&["play", "klotski", "--variant", "1"], "h left\ni right\na down\n");
    sandpit.run(&["scores", "klotski"], "").says("Seed").never_says("Packs");
    sandpit.pack("a_pack_with_a_rather_long_name", "").pack("another_of_much_the_same_length", "");
    sandpit.run(&["play", "klotski", "--variant", "1"], "h left\ni right\na down\n");
    let mut terminal = klotski(&sandpit);
    let (_, row) = terminal.click("Lobby").click("View top 10").find("2.  Ann");
    assert_eq!(terminal.find("+a_pack").1, row);
    assert_eq!(terminal.find("* The player chose").1, row + 1);
}
