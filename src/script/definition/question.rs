//! A puzzle's question, answers and stakes, whether registered or generated.

use mlua::{Result, Value};

use super::stakes;
use crate::model::limits;
use crate::model::text::clean_line;
use crate::script::args::{Fields, texts, wrong};
use crate::script::state::entry::Question;

pub const FIELDS: [&str; 10] = [
    "intro", "question", "answers", "choices", "correct", "shuffle", "reward", "penalty", "right",
    "wrong",
];

/// `base`, with whatever `fields` sets laid over it.
pub fn read(fields: &Fields, base: &Question) -> Result<Question> {
    let text = |name, base| or_else(fields.get::<Option<String>>(name)?.map(Some), base);
    let lines = |name, base| or_else(fields.map(name, |list| lines(list, name))?, base);
    let staked = |name, base| or_else(fields.map(name, |table| stakes::table(table, name))?, base);
    let correct = fields.get::<Option<u32>>("correct")?;
    Ok(Question {
        intro: text("intro", &base.intro)?,
        text: text("question", &base.text)?,
        answers: lines("answers", &base.answers)?,
        choices: lines("choices", &base.choices)?,
        correct: correct.map(|n| (n as usize).wrapping_sub(1)).or(base.correct),
        shuffle: fields.or("shuffle", base.shuffle)?,
        reward: staked("reward", &base.reward)?,
        penalty: staked("penalty", &base.penalty)?,
        right: text("right", &base.right)?,
        wrong: text("wrong", &base.wrong)?,
    })
}

fn or_else<T: Clone>(given: Option<T>, base: &T) -> Result<T> {
    Ok(given.unwrap_or_else(|| base.clone()))
}

fn lines(list: &Value, name: &str) -> Result<Vec<String>> {
    let texts = texts(list, format_args!("`{name}`"), limits::OPTIONS)?;
    Ok(texts.iter().map(|text| clean_line(text)).collect())
}

/// The question, if it can be asked and answered.
pub fn complete(question: Question) -> Result<Question> {
    let choices = question.choices.len();
    if question.text.is_none() {
        wrong("a puzzle needs a `question`, or a `generate` or `run` function")
    } else if question.answers.is_empty() == (choices == 0) {
        wrong("a puzzle needs either `answers` to type or `choices` to pick from")
    } else if question.answers.iter().any(|answer| answer.trim().is_empty()) {
        wrong("an answer can't be empty")
    } else if choices > 0 && question.correct.is_none_or(|correct| correct >= choices) {
        wrong(format!("`correct` must be the number of the right choice, from 1 to {choices}"))
    } else if choices == 0 && question.correct.is_some() {
        wrong("`correct` goes with `choices`, not with `answers`")
    } else {
        Ok(question)
    }
}
