//! What a person at a prompt gets and a program does not: a second try after a near miss, and
//! letters for choices that are themselves numbers.
//!
//! The game hears only the line that comes out, so saves and recordings know nothing of either.

use std::rc::Rc;

use super::front::Input;
use crate::engine::{Meaning, Order, interpret};
use crate::model::answer::{NearMiss, leading_number};
use crate::model::prompt::{Choice, Kind, Prompt};

#[derive(Default)]
pub struct Person {
    /// The question at which they have had their second try.
    forgiven: Option<Rc<Prompt>>,
}

impl Person {
    /// `prompt` as it is shown to them.
    pub fn sees(prompt: &Rc<Prompt>) -> Rc<Prompt> {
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

    /// What the game should hear of the `line` that they typed at `prompt`, shown to them as `seen`.
    pub fn means(&mut self, prompt: &Rc<Prompt>, seen: &Rc<Prompt>, line: String) -> Input {
        match interpret(seen, &line) {
            Ok(Meaning::Order(Order::Text(typed))) => match self.forgive(prompt, &typed) {
                Some(miss) => Input::Refused(advice(miss).into()),
                None => Input::Line(line),
            },
            _ if Rc::ptr_eq(seen, prompt) => Input::Line(line),
            Ok(Meaning::Order(order)) => Input::Line(order.line(prompt)),
            Ok(_) => Input::Line(line),
            Err(why) => match only_one_numbered(prompt, &line) {
                Some(choice) => Input::Line(choice.input.clone()),
                // The session may know a command that the game doesn't.
                None if line.trim_start().starts_with('/') => Input::Line(line),
                None => Input::Refused(why),
            },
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

/// The choice "4 cents", for a typed 4.
fn only_one_numbered<'a>(prompt: &'a Prompt, line: &str) -> Option<&'a Choice> {
    let number = leading_number(line).filter(|_| !line.trim().contains(char::is_alphabetic))?;
    let mut numbered = prompt
        .open_choices()
        .filter(|choice| leading_number(&choice.label).as_ref() == Some(&number));
    numbered.next().filter(|_| numbered.next().is_none())
}
