//! Adapts a prompt for a human player, and turns what they type into the exact input that the game
//! takes. It adds a second try after a near miss, letters for choices that are themselves numbers,
//! and choosing an option by one of its words.
//!
//! The game gets only the resulting input, so saves and recordings hold none of this.

use std::rc::Rc;

use super::option_words::{only, picked_out, word_for};
use super::request::Input;
use crate::engine::{Game, Meaning, Order, interpret};
use crate::model::answer::{NearMiss, leading_number, with_western_digits};
use crate::model::language::{Language, with_current};
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::words::say;

/// Finding a word for a choice reads all the others, so a longer menu keeps its numbers.
const MOST_WORDED: usize = 50;

/// `prompt` as it is shown to a person. On a page, a hall's buttons can keep their numbers.
pub fn sees(prompt: &Rc<Prompt>, is_on_page: bool) -> Rc<Prompt> {
    let mut seen = prompt.clone();
    // A pause with a label has it on a page's button, so its text is shown only at a terminal.
    let of_button = || prompt.label.as_ref().map(|_| String::new());
    if let Some(text) = prompt.browser.clone().or_else(of_button).filter(|_| is_on_page) {
        Rc::make_mut(&mut seen).text = text;
    }
    match prompt.kind {
        Kind::Hall if !is_on_page => with_words(prompt),
        Kind::Confirm if with_current(Language::is_translation) => {
            let choices = Rc::make_mut(&mut seen).choices.iter_mut();
            choices.for_each(|choice| choice.input = choice.word().unwrap_or_default());
            seen
        }
        _ => with_letters(&seen),
    }
}

/// `prompt` with letters for its options, if their labels begin with other numbers than their own.
fn with_letters(prompt: &Rc<Prompt>) -> Rc<Prompt> {
    let is_misleading = |choice: &Choice| {
        let number = leading_number(&choice.label);
        number.is_some() && number != leading_number(&choice.input)
    };
    if prompt.kind != Kind::Choose || !prompt.choices.iter().any(is_misleading) {
        return prompt.clone();
    }
    let is_taken = |letters: &String| {
        prompt.choices.iter().any(|choice| {
            choice.key.as_ref() == Some(letters) || choice.label.eq_ignore_ascii_case(letters)
        })
    };
    let mut lettered = Prompt::clone(prompt);
    let free = (0..).map(letters).filter(|letters| !is_taken(letters));
    lettered.choices.iter_mut().zip(free).for_each(|(choice, letters)| choice.input = letters);
    // The pack's own words for a wrong entry may ask for a number.
    lettered.error = None;
    Rc::new(lettered)
}

/// The input that a typed `line` stands for, where `seen` is what [`sees`] made of the prompt. The
/// rest of a line such as "use textbook" is for [`carry_on`].
pub fn means(game: &mut Game, seen: &Rc<Prompt>, line: String) -> (Input, Option<String>) {
    let Some(prompt) = &game.prompt() else { return (Input::Again, None) };
    let line = as_on_a_western_keyboard(prompt, line);
    let input = match interpret(seen, &line) {
        Ok(Meaning::Order(Order::Text(typed))) => {
            let forgiven = prompt.near_miss(&typed).filter(|_| game.use_second_try());
            forgiven.map_or(Input::Line(line), |miss| Input::Refused(advice(miss)))
        }
        Ok(Meaning::Order(order)) if !Rc::ptr_eq(seen, prompt) => Input::Line(order.line(prompt)),
        Ok(_) => Input::Line(line),
        // The app may know a command that the game doesn't.
        Err(_) if line.trim_start().starts_with('/') => Input::Line(line),
        Err(why) => match guess(prompt, &line) {
            Some((index, rest)) if !prompt.choices[index].disabled => {
                return (Input::Line(Order::Choice(index).line(prompt)), rest);
            }
            Some((index, _)) => {
                Input::Refused(seen.accept(&seen.choices[index].input).err().unwrap_or(why))
            }
            None => Input::Refused(why),
        },
    };
    (input, None)
}

/// `line` with a plain slash before a command, and plain digits for the number of a choice.
fn as_on_a_western_keyboard(prompt: &Prompt, line: String) -> String {
    if let Some(command) = line.strip_prefix('／') {
        return format!("/{command}");
    }
    let is_a_number = !prompt.choices.is_empty() && line.trim().chars().all(char::is_numeric);
    with_western_digits(&line).filter(|_| is_a_number).unwrap_or(line)
}

/// The answer to `prompt`, if the `rest` of the previous line gives one.
pub fn carry_on(prompt: &Prompt, rest: &str) -> Option<Input> {
    let is_open = |at: &usize| prompt.kind == Kind::Choose && !prompt.choices[*at].disabled;
    Some(Input::Line(Order::Choice(picked_out(prompt, rest).filter(is_open)?).line(prompt)))
}

/// The choice that `line` probably means when it names none exactly, and what is left of the line.
fn guess(prompt: &Prompt, line: &str) -> Option<(usize, Option<String>)> {
    let alone = |index| (index, None);
    match prompt.kind {
        Kind::Choose => {
            only_one_numbered(prompt, line).or_else(|| picked_out(prompt, line)).map(alone)
        }
        Kind::Hall => prompt.find(line.trim()).map(alone).or_else(|| {
            let (first, rest) = line.trim().split_once(' ').unwrap_or_default();
            let uses = |at: &usize| prompt.choices[*at].key.as_deref() == Some("use");
            let using = prompt.find(first).filter(uses).map(|index| (index, Some(rest.into())));
            using.or_else(|| picked_out(prompt, line).map(alone))
        }),
        Kind::Confirm => prompt.find(line.trim()).map(alone),
        _ => None,
    }
}

fn advice(miss: NearMiss) -> String {
    match miss {
        NearMiss::Accents => say!("near-miss-accents"),
        NearMiss::Article => say!("near-miss-article"),
        NearMiss::AmongOtherWords => say!("near-miss-among-words"),
        NearMiss::Typo => say!("near-miss-typo"),
        NearMiss::NoNumber => say!("near-miss-no-number"),
    }
}

/// a to z, and then aa, ab and so on.
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    let before = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{last}")
}

/// A hall's menu, with a word in place of each number that could change by the next turn.
fn with_words(prompt: &Rc<Prompt>) -> Rc<Prompt> {
    if prompt.choices.len() > MOST_WORDED {
        return prompt.clone();
    }
    let mut worded = Prompt::clone(prompt);
    for (index, choice) in worded.choices.iter_mut().enumerate().skip(prompt.steady) {
        if let Some(word) = word_for(prompt, index) {
            choice.key.get_or_insert_with(|| word.clone());
            choice.input = word;
        }
    }
    Rc::new(worded)
}

/// The choice "4 cents", for a typed 4.
fn only_one_numbered(prompt: &Prompt, line: &str) -> Option<usize> {
    let number = leading_number(line).filter(|_| !line.trim().contains(char::is_alphabetic))?;
    let is_it = |at: &usize| leading_number(&prompt.choices[*at].label).as_ref() == Some(&number);
    only(prompt.playable().filter(is_it))
}
