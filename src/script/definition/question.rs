//! A puzzle's question, answers and stakes, whether registered or generated.

use std::rc::Rc;

use mlua::{Result, Value};

use super::stakes;
use crate::model::answer::{Answers, Rules};
use crate::model::language::Tag;
use crate::model::limits;
use crate::model::text::clean_line;
use crate::model::words::say;
use crate::packs::shipped_language;
use crate::script::args::{Fields, Room, items, wrong};
use crate::script::state::entry::Question;

pub const FIELDS: [&str; 14] = [
    "intro",
    "question",
    "answers",
    "answers_language",
    "exact",
    "capitals",
    "decimal_comma",
    "choices",
    "correct",
    "shuffle",
    "reward",
    "penalty",
    "right",
    "wrong",
];

const SHUFFLE_RULE: &str =
    "`shuffle` must be true or false, or how many of the first choices to mix";

/// `base`, with whatever `fields` sets laid over it.
pub fn read(fields: &Fields, base: &Question) -> Result<Question> {
    let text = |name, base| given_or(fields.get::<Option<String>>(name)?.map(Some), base);
    let choices = fields.map("choices", |list| lines(list, "choices", false))?;
    let staked = |name, base| given_or(fields.map(name, |table| stakes::table(table, name))?, base);
    let correct = fields.get::<Option<u32>>("correct")?;
    Ok(Question {
        intro: text("intro", &base.intro)?,
        text: text("question", &base.text)?,
        answers: answers(fields, &base.answers)?,
        choices: given_or(choices, &base.choices)?,
        correct: correct.map(|n| (n as usize).wrapping_sub(1)).or(base.correct),
        shuffled: match fields.value("shuffle") {
            Value::Nil => base.shuffled,
            Value::Boolean(true) => usize::MAX,
            Value::Boolean(false) => 0,
            _ => fields.get::<u32>("shuffle").or_else(|_| wrong(SHUFFLE_RULE))? as usize,
        },
        reward: staked("reward", &base.reward)?,
        penalty: staked("penalty", &base.penalty)?,
        right: text("right", &base.right)?,
        wrong: text("wrong", &base.wrong)?,
    })
}

/// What a field gives, or `base` if it is left out.
fn given_or<T: Clone>(given: Option<T>, base: &T) -> Result<T> {
    Ok(given.unwrap_or_else(|| base.clone()))
}

fn answers(fields: &Fields, base: &Rc<Answers>) -> Result<Rc<Answers>> {
    let read = |list: &Value| lines(list, "answers", true);
    let rules = Rules {
        exact: fields.get::<Option<bool>>("exact")?.or(base.rules().exact),
        capitals: fields.or("capitals", base.rules().capitals)?,
        decimal_comma: fields.get::<Option<bool>>("decimal_comma")?.or(base.rules().decimal_comma),
    };
    let texts = fields.map("answers", read)?.unwrap_or_else(|| base.texts().into());
    let tag = fields.parse::<Tag>("answers_language")?;
    let mut answers = Answers::new(texts, rules);
    answers.language = tag.map(shipped_language).or_else(|| base.language.clone());
    Ok(Rc::new(answers))
}

/// Reads a list of one-line texts. YAML and spreadsheets turn Yes and No into booleans, so `true`
/// is read as Yes. If the texts `are_typed`, it is read as "true" too.
fn lines(list: &Value, name: &str, are_typed: bool) -> Result<Vec<String>> {
    let (mut lines, mut room) = (Vec::new(), Room::default());
    let what = format_args!("`{name}`");
    for (index, item) in items(list, what, limits::OPTIONS)?.iter().enumerate() {
        match item.as_boolean() {
            Some(truth) => {
                lines.push(if truth { say!("yes") } else { say!("no") });
                lines.extend(are_typed.then(|| truth.to_string()));
            }
            None => lines.push(clean_line(&room.take_item(index, item, what)?)),
        }
    }
    Ok(lines)
}

/// Gives the question back if it can be asked and answered, or else says what it lacks.
pub fn complete(question: Question) -> Result<Question> {
    let choices = question.choices.len();
    if question.text.is_none() {
        wrong("a puzzle needs a `question`, or a `generate` or `run` function")
    } else if question.answers.texts().is_empty() == (choices == 0) {
        wrong("a puzzle needs either `answers` to type or `choices` to pick from")
    } else if question.answers.texts().iter().any(|answer| answer.trim().is_empty()) {
        wrong("an answer can't be empty")
    } else if choices > 0 && question.correct.is_none_or(|correct| correct >= choices) {
        wrong(format!("`correct` must be the number of the right choice, from 1 to {choices}"))
    } else if choices == 0 && question.correct.is_some() {
        wrong("`correct` goes with `choices`, not with `answers`")
    } else {
        Ok(question)
    }
}
