//! What a pipe was shown, to the letter, since people's scripts read it.
//!
//! A file holds one or more commands, run in turn in one home. Each is a line of JSON, with its
//! `args` and the lines of its `input`, and then all that it printed.

use serde_json::Value;

use super::{files, without_terms, words};

/// Puts `DATE` for each date, with its time of day if it has one.
fn without_dates(mut text: &str) -> String {
    let mut masked = String::new();
    while let Some(next) = text.chars().next() {
        let start = || text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        let fits = |form: &&str| start().take(form.len()).eq(form.bytes());
        let date = ["0000-00-00 00:00", "0000-00-00"].into_iter().find(fits);
        let (taken, rest) = text.split_at(date.map_or(next.len_utf8(), str::len));
        masked += if date.is_some() { "DATE" } else { taken };
        text = rest;
    }
    masked
}

/// The Thesis's text, without what it has since come to foretell, or to credit to another source.
fn without_advice(text: &str) -> String {
    const ADVICE: [&str; 7] = ["     ", "+ ", "* ", "! ", "Your best line", "  Helped", "  Hurt"];
    let is_advice = |line: &&str| {
        ADVICE.iter().any(|start| line.starts_with(start)) || line.contains("you would survive on")
    };
    let is_an_option = |line: &str| line.trim_start().get(1..3) == Some(") ");
    let lines = text.lines().filter(|line| !is_advice(line));
    Vec::from_iter(lines.map(|it| if is_an_option(it) { without_terms(it) } else { it })).join("\n")
}

#[test]
fn a_pipe_is_shown_what_it_was() {
    for (release, file) in files("pipes") {
        let (then, mut now) = (std::fs::read_to_string(&file).unwrap(), String::new());
        let mut home = None;
        for line in then.lines().filter(|line| line.starts_with(r#"{"args":"#)) {
            let command: Value = serde_json::from_str(line).unwrap();
            let sandpit = home.get_or_insert_with(|| release.home_for(&command));
            let input: String =
                words(&command["input"]).into_iter().flat_map(|line| [line, "\n"]).collect();
            let ran = sandpit.run(&words(&command["args"]), input).exits(0);
            assert_eq!(ran.stderr, "", "{line}");
            now += &format!("{line}\n{}", without_dates(&ran.stdout));
        }
        let is_the_thesis = file.ends_with("thesis.txt");
        let [now, then] =
            [now, then].map(|it| if is_the_thesis { without_advice(&it) } else { it });
        for (number, (now, then)) in (1..).zip(now.split('\n').zip(then.split('\n'))) {
            assert_eq!(now, then, "{}:{number}", file.display());
        }
        assert_eq!(now.len(), then.len(), "the length of {}", file.display());
    }
}
