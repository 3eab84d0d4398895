//! What a person at a prompt gets and a program does not: a second try after a near miss, letters
//! for choices that are themselves numbers, and options by their words.
//!
//! The game hears only the line that comes out, so saves and recordings know nothing of these.

use std::rc::Rc;

use super::front::Input;
use super::option_words::{only, picked_out, word_for};
use crate::engine::{Meaning, Order, interpret};
use crate::model::answer::{NearMiss, leading_number};
use crate::model::prompt::{Choice, Kind, Prompt};

/// Finding a word for a choice reads all the others, so a longer menu keeps its numbers.
const MOST_WORDED: usize = 50;

#[derive(Default)]
pub struct Person {
    /// The question at which the person has had their second try.
    forgiven: Option<Rc<Prompt>>,
    /// The rest of a line such as "use textbook", which is for the next prompt.
    rest: Option<String>,
}

impl Person {
    /// `prompt` as it is shown to a person.
    pub fn sees(prompt: &Rc<Prompt>) -> Rc<Prompt> {
        if prompt.kind == Kind::Hall {
            return with_words(prompt);
        }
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

    /// The input that a typed `line` stands for. `seen` is what [`Self::sees`] made of `prompt`.
    pub fn means(&mut self, prompt: &Rc<Prompt>, seen: &Rc<Prompt>, line: String) -> Input {
        match interpret(seen, &line) {
            Ok(Meaning::Order(Order::Text(typed))) => match self.forgive(prompt, &typed) {
                Some(miss) => Input::Refused(advice(miss).into()),
                None => Input::Line(line),
            },
            Ok(Meaning::Order(order)) if !Rc::ptr_eq(seen, prompt) => {
                Input::Line(order.line(prompt))
            }
            Ok(_) => Input::Line(line),
            // The session may know a command that the game doesn't.
            Err(_) if line.trim_start().starts_with('/') => Input::Line(line),
            Err(why) => match self.guess(prompt, &line) {
                Some(index) if !prompt.choices[index].disabled => {
                    Input::Line(Order::Choice(index).line(prompt))
                }
                Some(index) => {
                    let shown = &seen.choices[index].input;
                    Input::Refused(seen.accept(shown).err().unwrap_or(why))
                }
                None => Input::Refused(why),
            },
        }
    }

    /// The answer to `prompt`, if the rest of the previous line gives one.
    pub fn carry_on(&mut self, prompt: &Prompt) -> Option<Input> {
        let rest = self.rest.take().filter(|_| prompt.kind == Kind::Choose)?;
        let index = picked_out(prompt, &rest).filter(|at| !prompt.choices[*at].disabled)?;
        Some(Input::Line(Order::Choice(index).line(prompt)))
    }

    /// The choice that `line` probably means, when it names none exactly.
    fn guess(&mut self, prompt: &Prompt, line: &str) -> Option<usize> {
        match prompt.kind {
            Kind::Choose => only_one_numbered(prompt, line).or_else(|| picked_out(prompt, line)),
            Kind::Hall => prompt.find(line.trim()).or_else(|| {
                let (first, rest) = line.trim().split_once(' ').unwrap_or_default();
                let uses = |at: &usize| prompt.choices[*at].key.as_deref() == Some("use");
                let using = prompt.find(first).filter(uses);
                self.rest = using.map(|_| rest.into());
                using.or_else(|| picked_out(prompt, line))
            }),
            _ => None,
        }
    }

    fn forgive(&mut self, prompt: &Rc<Prompt>, typed: &str) -> Option<NearMiss> {
        let miss = prompt.answers.as_ref()?.near_miss(typed)?;
        let before = self.forgiven.replace(prompt.clone());
        before.is_none_or(|before| !Rc::ptr_eq(&before, prompt)).then_some(miss)
    }
}

fn advice(miss: NearMiss) -> &'static str {
    match miss {
        NearMiss::AmongOtherWords => "Close. Try once more, with the answer alone.",
        NearMiss::Typo => "Close. Check your spelling, and try once more.",
        NearMiss::NoNumber => "The answer is a number. Try once more.",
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
            (choice.input, choice.key) = (word.clone(), Some(word));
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
