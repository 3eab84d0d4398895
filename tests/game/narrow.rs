//! Every bundled game in a window of 40 columns.

use crate::sandpit::Sandpit;
use crate::terminal::Terminal;

/// Goes through a game's tutorial, its first few turns and its lobby, with no line too long.
fn play(game: &str, variant: &str) {
    let sandpit = Sandpit::new().with_flags(&["--name", "Ann", "--seed", "1"]);
    sandpit.config("text_speed: instant");
    let args = ["play", game, "--variant", variant];
    let mut script = sandpit.converse(&args);
    let is_reading = |terminal: &Terminal| {
        terminal.written().contains("next (Enter), skip") || terminal.line().contains("go on")
    };
    let mut terminal = Terminal::sized(&sandpit, &args, 40, 600);
    let enter = |terminal: &mut Terminal, line: &str| {
        terminal.press(format!("{line}\r")).wait_for_prompt("");
        assert!(!terminal.has_wrapped(), "{}", terminal.text());
    };
    terminal.wait_for_prompt("");
    while is_reading(&terminal) {
        enter(&mut terminal, "");
    }
    for _ in 0..8 {
        let Some(prompt) = script.prompt() else { break };
        let line = prompt["options"][0].as_str().unwrap_or_default().to_owned();
        enter(&mut terminal, &line);
        script.send(line);
    }
    let way_out = if script.prompt().is_some() { "/lobby" } else { "lobby" };
    for line in [way_out, "top", "rules", "variant"] {
        enter(&mut terminal, line);
    }
    assert!(terminal.text().contains("Top 10"), "{}", terminal.text());
}

#[test]
fn the_halls_fit() {
    play("hall", "normal");
    play("thesis", "1");
}

#[test]
fn the_boards_fit() {
    play("klotski", "40");
    play("aces_up", "classic");
    play("minefield", "classic");
    play("minefield", "expert");
}

#[test]
fn roulette_fits() {
    play("roulette", "full");
}
