//! Playing at a terminal: editing, history, completion, colour and wrapping.

use crate::sandpit::Sandpit;
use crate::terminal::{CTRL_C, CTRL_D, CTRL_R, LEFT, TAB, Terminal, UP};

fn has_colour(terminal: &Terminal) -> bool {
    let mut cells = (0..100).flat_map(|row| (0..80).map(move |column| (row, column)));
    cells.any(|(row, column)| {
        terminal.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default
    })
}

#[test]
fn a_whole_sitting_goes_from_the_name_to_the_top_ten() {
    let sandpit = Sandpit::short_hall("");
    let mut terminal = Terminal::open(&sandpit, &[]);
    terminal.answer("name?", "李雷").wait_for("Welcome, 李雷!");
    terminal.answer("option:", "1").answer("option:", "skip");
    terminal.answer("action:", "1").answer("action:", "1").answer("action:", "1");
    terminal.answer("option:", "2").wait_for("1.  李雷").answer("option:", "3");
    assert_eq!(terminal.exit_code(), Some(0));
}

#[test]
fn the_tutorial_comes_by_itself_only_once() {
    let sandpit = Sandpit::short_hall("");
    let mut first = Terminal::open(&sandpit, &["play", "--name", "Ann"]);
    first.wait_for("page 1").answer("option:", "").wait_for("page 2").answer("option:", "skip");
    first.wait_for_prompt("action:");
    let mut second = Terminal::open(&sandpit, &["play", "--name", "Ann"]);
    assert!(!second.wait_for_prompt("action:").text().contains("tutorial"));
}

#[test]
fn a_line_can_be_edited_and_brought_back_with_the_up_arrow() {
    let sandpit = Sandpit::short_hall("");
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.answer("action:", &format!("moe{LEFT}v")).wait_for("2 steps from");
    terminal.answer("action:", UP).wait_for("1 step from");
}

#[test]
fn history_is_kept_between_runs_and_can_be_searched() {
    let sandpit = Sandpit::short_hall("");
    let mut first = Terminal::in_the_hall(&sandpit, "Ann");
    first.answer("action:", "search").answer("action:", "view").wait_for("you have:");
    drop(first);
    let mut second = Terminal::in_the_hall(&sandpit, "Ann");
    second.press(UP).wait_for_line("action: view");
    second.press(format!("{CTRL_R}ear")).wait_for_line("search");
    second.press("\r").wait_for("You gain $");
}

#[test]
fn history_works_while_another_program_holds_its_lock() {
    let sandpit = Sandpit::short_hall("");
    sandpit.write("home/history", "#V2\nsearch\n");
    let held = std::fs::File::open(sandpit.path("home/history")).unwrap();
    held.lock().unwrap();
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.answer("action:", "view").wait_for_prompt("action:");
    assert!(sandpit.read("home/history").ends_with("view\n"));
}

#[test]
fn a_bad_byte_costs_the_history_nothing_else() {
    let sandpit = Sandpit::short_hall("");
    sandpit.write("home/history", b"#V2\nfirst\n\xff\nthird\n");
    Terminal::in_the_hall(&sandpit, "Ann").answer("action:", "view").wait_for_prompt("action:");
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.press(UP).wait_for_line("action: view");
    terminal.press(format!("{CTRL_R}fir")).wait_for_line("first");
    terminal.press("\r").wait_for_prompt("action:").press(format!("{CTRL_R}thi"));
    terminal.wait_for_line("third");
}

#[test]
fn tab_completes_what_this_prompt_accepts() {
    let sandpit = Sandpit::short_hall(
        "register.on('step', function() ui.say('Got ' .. ui.choose('?', { 'Tea', 'Mocha' })) end)",
    );
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.press(format!("mo{TAB}")).wait_for_line("action: move").press("\r");
    terminal.wait_for_prompt("choice:").press(format!("mo{TAB}")).wait_for_line("choice: Mocha");
    terminal.press("\r").wait_for("Got 2").wait_for_prompt("action:");
    terminal.press(format!("/sa{TAB}")).wait_for_line("action: /save");
}

#[test]
fn ctrl_c_and_ctrl_d_end_cleanly_and_give_the_terminal_back() {
    for key in [CTRL_C, CTRL_D] {
        let sandpit = Sandpit::short_hall("");
        let mut at_the_name = Terminal::open(&sandpit, &[]);
        at_the_name.wait_for_prompt("name?");
        for mut terminal in [at_the_name, Terminal::in_the_hall(&sandpit, "Ann")] {
            assert_eq!(terminal.press(key).exit_code(), Some(0));
            assert!(terminal.is_cooked() && !terminal.screen().bracketed_paste());
        }
    }
}

#[test]
fn a_signal_at_a_prompt_gives_the_terminal_back() {
    for (signal, code) in [("TERM", 143), ("QUIT", 131)] {
        let sandpit = Sandpit::short_hall("");
        let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
        assert_eq!(terminal.signal(signal).exit_code(), Some(code));
        assert!(terminal.is_cooked() && !terminal.screen().bracketed_paste());
    }
}

#[test]
fn an_interrupt_from_another_process_is_like_ctrl_c() {
    let sandpit = Sandpit::short_hall("");
    assert_eq!(Terminal::in_the_hall(&sandpit, "Ann").signal("INT").exit_code(), Some(0));
}

#[test]
fn lines_typed_ahead_or_pasted_answer_the_next_prompts() {
    for keys in ["1\r1\r1\r", "\x1b[200~1\r1\r1\x1b[201~\r"] {
        let sandpit = Sandpit::short_hall("");
        Terminal::in_the_hall(&sandpit, "Ann").press(keys).wait_for("Score: 700");
    }
}

#[test]
fn invalid_utf8_is_refused_and_play_goes_on() {
    let sandpit = Sandpit::short_hall("");
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.press(b"\xff").wait_for("not valid UTF-8");
    terminal.answer("action:", "1").wait_for("2 steps from");
}

#[test]
fn colour_is_on_unless_no_color_or_the_flag_says_otherwise() {
    for (no_color, flag, coloured) in
        [("", "auto", true), ("1", "auto", false), ("", "never", false), ("1", "always", true)]
    {
        let mut sandpit = Sandpit::short_hall("").with_flags(&["--color", flag]);
        sandpit.set_env("NO_COLOR", no_color);
        let terminal = Terminal::in_the_hall(&sandpit, "Ann");
        assert_eq!(has_colour(&terminal), coloured, "NO_COLOR={no_color} --color {flag}");
    }
}

#[test]
fn clicolor_0_turns_colour_off() {
    let mut sandpit = Sandpit::short_hall("");
    sandpit.set_env("CLICOLOR", "0");
    assert!(!has_colour(&Terminal::in_the_hall(&sandpit, "Ann")));
}

#[test]
fn the_help_is_as_plain_as_the_flag_asks() {
    let is_styled = |args: &[&str]| {
        let mut terminal = Terminal::open(&Sandpit::new(), args);
        assert_eq!(terminal.exit_code(), Some(0));
        terminal.written().contains('\x1b')
    };
    assert!(is_styled(&["--help"]));
    assert!(!is_styled(&["--color", "never", "--help"]));
    assert!(!is_styled(&["play", "--help", "--color=never"]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_resize_does_not_cut_a_wait_short_but_a_key_does() {
    let sandpit = Sandpit::short_hall(
        "register.on('step', function() ui.say('Before') ui.wait(30) ui.say('After') end)",
    );
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.press("1\r").wait_for("Before");
    while terminal.is_cooked() {
        std::thread::yield_now();
    }
    terminal.wait_until_idle().resize(70, 100).wait_until_idle();
    // Had the wait ended, this key would be the start of the next line.
    terminal.press("x").wait_for("After").wait_for_prompt("action:");
    terminal.press("view\r").wait_for("you have:");
}

#[test]
fn text_wraps_between_words_to_the_width_of_the_moment() {
    let sandpit =
        Sandpit::short_hall("register.on('step', function() ui.say(('corridor '):rep(20)) end)");
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    let row_of = |words| format!("\n{}\n", vec!["corridor"; words].join(" "));
    terminal.answer("action:", "1").wait_for(&row_of(9)).wait_for_prompt("action:");
    terminal.resize(30, 100).press("1\r").wait_for(&row_of(3));
}

#[test]
fn nothing_overflows_a_narrow_terminal() {
    let sandpit = Sandpit::short_hall("");
    let mut terminal = Terminal::sized(&sandpit, &["--name", "Ann"], 32, 200);
    terminal.answer(">", "1").answer(">", "skip").answer(">", "1").answer(">", "4");
    terminal.answer(">", "1").answer(">", "1").answer(">", "2").wait_for_prompt(">");
    assert!(!terminal.has_wrapped(), "{}", terminal.text());
}
