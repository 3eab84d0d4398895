//! A sheet's own game: how files are read, what is asked, and the results.

mod files;
mod playing;
mod results;
mod workbooks;

use serde_json::Value;

use crate::sandpit::{Conversation, Sandpit};

/// A home whose only pack is `bio`, the one file `bio.quiz.ENDING`.
fn with_sheet(ending: &str, contents: impl AsRef<[u8]>) -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--mods", "bio"]);
    sandpit.write(&format!("home/mods/bio.quiz.{ending}"), contents);
    sandpit
}

/// A sheet that asks for twice each number from 1 to `count`.
pub fn doubles(count: usize) -> String {
    let rows = (1..=count).map(|n| format!("Twice {n}?,{}\n", 2 * n));
    format!("question,answer\n{}", String::from_iter(rows))
}

/// The right answer to one of the questions of [`doubles`].
pub fn doubled(question: &str) -> String {
    (2 * question.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u32>().unwrap()).to_string()
}

fn play(sandpit: &Sandpit, flags: &[&str]) -> Conversation {
    sandpit.converse(&[&["play", "bio", "--name", "Ada"], flags].concat())
}

fn question(game: &Conversation) -> Option<String> {
    Some(game.prompt()?["text"].as_str()?.into())
}

/// Answers until the game is over, and gives the questions in the order in which they came.
fn answer_all(game: &mut Conversation, mut reply: impl FnMut(&str) -> String) -> Vec<String> {
    let mut asked = Vec::new();
    while let Some(question) = question(game) {
        game.send(reply(&question));
        asked.push(question);
    }
    asked
}

fn results(sandpit: &Sandpit, flags: &[&str]) -> Vec<Value> {
    let ran = sandpit.run(&[&["results", "bio", "--json"], flags].concat(), "").exits(0);
    ran.json().as_array().unwrap().clone()
}
