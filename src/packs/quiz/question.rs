//! One row of a quiz, and the puzzle that it makes.

use unicode_normalization::UnicodeNormalization;

use super::choices;
use crate::model::data::Data;
use crate::model::digest::Digest;
use crate::model::stat::FIRST;
use crate::model::text::excerpt;
use crate::model::words::say;

const REWARD: [f64; 2] = [2.0, 4.0];
const PENALTY: [f64; 2] = [-9.0, -5.0];
/// How much of a question goes into its id. Saves and configs hold those ids, so this must not
/// change.
const ID_BYTES: usize = 28;
const TITLE_LENGTH: usize = 30;

#[derive(Default)]
pub struct Question {
    pub text: String,
    pub answers: Vec<String>,
    /// What else may be typed.
    pub also: Vec<String>,
    pub wrong: Vec<String>,
    /// All the choices, if they have to stay in the order that is written.
    pub in_order: Option<Vec<String>>,
    pub remark: Option<String>,
    pub weight: Option<f64>,
    pub id: Option<String>,
    pub picture: Option<String>,
    pub exact: Option<bool>,
    pub capitals: bool,
}

/// What all the questions of a sheet have in common.
pub struct Shared {
    pub decimal_comma: bool,
    /// The language of its answers, if it says.
    answers_language: Data,
    reward: Data,
    penalty: Data,
}

impl Shared {
    pub fn new(decimal_comma: bool, answers_language: Option<&str>) -> Self {
        let stake = |ends: [f64; 2]| Data::record([(FIRST, Data::list(ends.map(Data::from)))]);
        let answers_language = answers_language.into();
        Self { decimal_comma, answers_language, reward: stake(REWARD), penalty: stake(PENALTY) }
    }
}

/// The parts of a cell between its bars. A bar is part of the text if it is written `\|`, if it is
/// in brackets, as in "P(A|B)", or if it has nothing on one side, as in "|x|".
pub fn alternatives(cell: &str) -> Vec<String> {
    let (mut parts, mut depth) = (vec![String::new()], 0_usize);
    for c in cell.chars() {
        let last = parts.len() - 1;
        match c {
            '|' if parts[last].ends_with('\\') => drop(parts[last].pop()),
            '|' if depth == 0 => {
                parts.push(String::new());
                continue;
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        parts[last].push(c);
    }
    parts.pop_if(|last| last.is_empty());
    if parts.is_empty() || parts.iter().any(|part| part.trim().is_empty()) {
        return vec![cell.replace("\\|", "|")];
    }
    parts.iter().map(|part| part.trim().into()).collect()
}

impl Question {
    /// The question, if it can be asked.
    pub fn checked(mut self) -> Result<Self, String> {
        self.wrong.sort();
        self.wrong.dedup();
        let both = self.answers.iter().find(|answer| self.wrong.binary_search(answer).is_ok());
        if self.text.is_empty() {
            Err("it has no question".into())
        } else if self.answers.is_empty() {
            Err(format!("\"{}\" has no answer", excerpt(&self.text, 40)))
        } else if let Some(both) = both {
            Err(format!("\"{}\" is both its answer and a wrong one", excerpt(both, 40)))
        } else {
            Ok(self)
        }
    }

    /// The question's own id, or else its first words and a digest. If several questions have the
    /// same wording, their choices and their pictures go into the digest too.
    pub fn id(&self, is_repeated: bool) -> String {
        if let Some(id) = &self.id {
            return id.clone();
        }
        // One program saves an accent as a character of its own, and another doesn't.
        let text: String =
            if self.text.is_ascii() { self.text.clone() } else { self.text.nfc().collect() };
        let mut digest = Digest::default().with(&text);
        if is_repeated {
            let choices = self.choices().filter(|_| !self.wrong.is_empty());
            digest = choices.chain(self.picture.as_deref()).fold(digest, Digest::with);
        }
        let mut id = String::new();
        let text = text.to_lowercase();
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            if id.len() + word.len() > ID_BYTES {
                break;
            }
            id.extend([word, "_"]);
        }
        id + &format!("{:010x}", digest.number() >> 24)
    }

    /// The options of a multiple-choice question, the right one first.
    fn choices(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().take(1).chain(&self.wrong).map(String::as_str)
    }

    /// The puzzle's fields, as `register.puzzle` takes them.
    pub fn fields(&self, id: &str, shared: &Shared) -> Data {
        let remarked = |verdict: String| match &self.remark {
            Some(remark) => Data::from(&*format!("{verdict}\n{remark}")),
            None => verdict.as_str().into(),
        };
        let image = |file: &str| {
            Data::record([("file", file.into()), ("alt", say!("quiz-picture").as_str().into())])
        };
        let mut fields = vec![
            ("id", id.into()),
            ("title", format!("\"{}\"", excerpt(&self.text, TITLE_LENGTH)).as_str().into()),
            ("weight", self.weight.into()),
            ("question", self.text.as_str().into()),
            ("image", self.picture.as_deref().map(image).into()),
            ("reward", shared.reward.clone()),
            ("penalty", shared.penalty.clone()),
            ("right", self.remark.as_ref().map(|_| remarked(say!("hall-right"))).into()),
            ("wrong", remarked(say!("quiz-wrong", answer = self.answers[0]))),
        ];
        if self.wrong.is_empty() {
            let answers = self.answers.iter().chain(&self.also).map(|it| it.as_str().into());
            fields.extend([
                ("answers", Data::list(answers)),
                ("answers_language", shared.answers_language.clone()),
                ("exact", self.exact.into()),
                ("capitals", self.capitals.then_some(true).into()),
                ("decimal_comma", shared.decimal_comma.into()),
            ]);
        } else {
            fields.extend(self.menu());
        }
        Data::record(fields)
    }

    fn menu(&self) -> [(&'static str, Data); 3] {
        let (mut all, fixed): (Vec<_>, Vec<_>) = match &self.in_order {
            Some(all) => (Vec::new(), all.iter().map(String::as_str).collect()),
            None => self.choices().partition(|choice| !choices::sums_up(choice)),
        };
        let shuffled = all.len() as f64;
        all.extend(fixed);
        let correct = all.iter().position(|choice| *choice == self.answers[0]).unwrap_or(0) + 1;
        let all = Data::list(all.into_iter().map(Data::from));
        [("choices", all), ("correct", (correct as f64).into()), ("shuffle", shuffled.into())]
    }
}
