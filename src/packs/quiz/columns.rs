//! Which column of a quiz is which, and reading a row by them.

use std::collections::{BTreeMap, BTreeSet};

use super::choices::{self, KeyMeans};
use super::headings::{self, Column, Heading};
use super::question::{Question, alternatives};
use crate::model::answer::{fold, without_accents};
use crate::model::text::{excerpt, list};
use crate::model::words::say;
use crate::packs::sheet::{self, Card, Cards, Row};
use crate::store::yaml::Problem;

const YES: [&str; 9] = ["yes", "y", "true", "1", "x", "si", "oui", "ja", "sim"];
const NO: [&str; 7] = ["no", "n", "false", "0", "non", "nein", "nao"];
/// Each word for true or false, and what pupils type for it.
const TRUTHS: [&[&str]; 9] = [
    &["true", "t", "yes"],
    &["false", "f", "no"],
    &["vrai", "v", "oui"],
    &["faux", "f", "non"],
    &["wahr", "w", "richtig", "ja"],
    &["falsch", "f", "nein"],
    &["verdadero", "v", "sí", "si"],
    &["verdadeiro", "v", "sim"],
    &["falso", "f", "no", "não"],
];
/// How the row of advice under Quizizz's header begins.
const ADVICE: &str = "Text of the question";
const HOW_TO_NAME: &str =
    "name the columns in the first row: question, answer, and wrong for each wrong choice";

/// Gives a picture's path in the pack, or why it has none.
pub type FindPicture<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// What a teacher writes beside the sum of a column of marks.
const TOTALS: [&str; 5] = ["total", "totals", "total marks", "summe", "gesamt"];

#[derive(Default)]
pub struct Columns {
    by_index: BTreeMap<usize, Column>,
    /// The language of the question's or the answer's heading, unless it is English.
    pub language: Option<&'static str>,
    /// A front may come twice, with another meaning.
    pub are_flashcards: bool,
    /// Anki gives a bar no meaning.
    has_plain_bars: bool,
    /// What a key that is a number means, and what one that is a letter does, if it could be either.
    keys: [KeyMeans; 2],
}

fn rows(cards: &[Card]) -> impl Iterator<Item = &Row> + Clone {
    cards.iter().flat_map(|card| &card.row)
}

fn quoted(row: &Row) -> String {
    excerpt(
        &row.cells.iter().map(|(_, cell)| excerpt(cell, 30)).collect::<Vec<_>>().join(" | "),
        160,
    )
}

impl Columns {
    pub fn of(cards: &Cards) -> Result<Self, Problem> {
        let columns = match &cards.header {
            Some(header) => Self::named(header, &cards.rows)?,
            None => Self::unnamed(cards)?,
        };
        Ok(Self { has_plain_bars: cards.above.is_anki, ..columns })
    }

    fn unnamed(Cards { above, rows: cards, .. }: &Cards) -> Result<Self, Problem> {
        let mut used: BTreeSet<usize> =
            rows(cards).flat_map(|row| &row.cells).map(|(at, _)| *at).collect();
        let several = rows(cards).filter(|row| row.cells.len() > 1);
        let (wide, all) =
            (several.clone().filter(|row| row.cells.len() > 2).count(), several.clone().count());
        if above.is_anki {
            // A note may have any number of further fields.
            let own = (0..).filter(|at| !above.is_metadata(*at)).take(2);
            used = own.collect();
        } else if let Some(first) =
            several.clone().next().filter(|it| it.cells.len() > 2 || wide * 2 > all)
        {
            let why = format!(
                "this table has more than two columns, and no row says which is which. It begins: {}\n  \
                 To play it, {HOW_TO_NAME}",
                quoted(first)
            );
            return Err(Problem::new(first.line, why));
        }
        let mut used = used.into_iter();
        let sides = [("front", Column::Question), ("back", Column::Answer)];
        let sides = sides.map(|(name, column)| Some((above.column(name).or(used.next())?, column)));
        Ok(Self {
            by_index: sides.into_iter().flatten().collect(),
            are_flashcards: true,
            ..Self::default()
        })
    }

    fn named(header: &Row, cards: &[Card]) -> Result<Self, Problem> {
        let mut all = headings::of_row(header);
        // "Question" is used before "Term", and "Answer" before "Correct".
        all.sort_by_key(|(_, it)| (matches!(it.column, Column::Front | Column::Back), it.rank));
        let (mut columns, mut ranks) = (Self::default(), Vec::new());
        for (at, Heading { column: own, language, rank, .. }) in &all {
            let column = match own {
                Column::Front => Column::Question,
                Column::Back => Column::Answer,
                other => *other,
            };
            let may_repeat = [Column::Wrong, Column::Also].contains(&column);
            if !may_repeat && ranks.contains(&(column, rank)) {
                let name = header.cells.iter().find(|it| it.0 == *at).map_or("", |it| &it.1);
                return Err(Problem::new(
                    header.line,
                    format!("two columns are called \"{name}\"; rename one"),
                ));
            } else if may_repeat || ranks.iter().all(|(taken, _)| *taken != column) {
                columns.by_index.insert(*at, column);
                columns.are_flashcards |= *own == Column::Front;
                let is_telling =
                    [Column::Question, Column::Answer].contains(&column) && *language != "en";
                columns.language = columns.language.or(is_telling.then_some(language));
            }
            ranks.push((column, rank));
        }
        columns.choose_keys(cards, all.iter().any(|(_, it)| it.is_lettered));
        columns.refuse_bare_keys(header, cards).map(|()| columns)
    }

    fn cell<'a>(&self, row: &'a Row, wanted: Column) -> Option<&'a str> {
        let found = row.cells.iter().find(|(at, _)| self.by_index.get(at) == Some(&wanted));
        found.map(|(_, cell)| cell.as_str())
    }

    fn options<'a>(&self, row: &'a Row) -> Vec<(usize, &'a str)> {
        let Some(all) = self.cell(row, Column::Options) else {
            let option = |(at, cell): &'a (usize, String)| match self.by_index.get(at)? {
                Column::Option(place) => Some((*place, cell.as_str())),
                _ => None,
            };
            return row.cells.iter().filter_map(option).collect();
        };
        let separator = ['\n', '|', ';'].into_iter().find(|it| all.contains(*it)).unwrap_or(',');
        all.split(separator).map(str::trim).filter(|it| !it.is_empty()).enumerate().collect()
    }

    /// Decides from the whole sheet what a key such as "2" means, where an option is "2" too.
    fn choose_keys(&mut self, cards: &[Card], are_lettered: bool) {
        let keyed = rows(cards)
            .filter_map(|row| Some((self.cell(row, Column::Answer)?, self.options(row))));
        let keyed: Vec<_> = keyed.filter(|(_, options)| !options.is_empty()).collect();
        self.keys = choices::meanings(&keyed, are_lettered);
        let fits = |(key, options): &(&str, Vec<_>)| {
            key.len() == 1 || !choices::readings(key, options).is_empty()
        };
        // If no key names an option, headings such as "Answer 2" meant something else.
        if !keyed.iter().any(fits) {
            self.by_index
                .retain(|_, column| !matches!(column, Column::Option(_) | Column::Options));
        }
    }

    /// Refuses a sheet whose answers are all letters of options that stand in columns unknown to us.
    fn refuse_bare_keys(&self, header: &Row, cards: &[Card]) -> Result<(), Problem> {
        let is_bare = |row: &Row| {
            let others = row.cells.iter().filter(|(at, _)| !self.by_index.contains_key(at)).count();
            let places: Vec<_> = (0..others).map(|place| (place, "")).collect();
            let key = self
                .cell(row, Column::Answer)
                .filter(|_| others > 1 && self.options(row).is_empty());
            key.is_some_and(|key| choices::by_place(key, &places).is_some())
                && self.cell(row, Column::Wrong).is_none()
        };
        let mut answered =
            rows(cards).filter(|row| self.cell(row, Column::Answer).is_some()).peekable();
        if answered.peek().is_none() || !answered.all(is_bare) {
            return Ok(());
        }
        let unknown = header.cells.iter().filter(|(at, _)| !self.by_index.contains_key(at));
        let why = format!(
            "each answer seems to be the letter or the number of a choice, but no column is known as \
             one; if {} are the choices, rename them to a, b, c and so on, and otherwise delete them",
            excerpt(&list(unknown.map(|(_, name)| format!("\"{name}\"")), "and"), 160)
        );
        Err(Problem::new(header.line, why))
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn is_used(&self, column: usize) -> bool {
        self.by_index.contains_key(&column)
    }

    /// Each column's heading or letter, and what it is taken for.
    pub fn described(&self, header: Option<&Row>) -> Vec<(String, &'static str)> {
        let letter = |at: &usize| format!("column {}", char::from(b'A' + (at % 26) as u8));
        let named = match header {
            Some(header) => {
                header.cells.iter().map(|(at, name)| (*at, excerpt(name, 30))).collect()
            }
            None => Vec::from_iter(self.by_index.keys().map(|at| (*at, letter(at)))),
        };
        let role = |at| match self.by_index.get(&at) {
            Some(Column::Question | Column::Front) => "question",
            Some(Column::Answer | Column::Back) => "answer",
            Some(Column::Also) => "also",
            Some(Column::Wrong) => "wrong",
            Some(Column::Option(_) | Column::Options) => "choice",
            Some(Column::Remark) => "remark",
            Some(Column::Weight) => "weight",
            Some(Column::Id) => "id",
            Some(Column::Image) => "image",
            Some(Column::Exact) => "exact",
            Some(Column::Kind) => "type",
            None => "ignored",
        };
        named.into_iter().map(|(at, name)| (name, role(at))).collect()
    }

    /// Whether `card` is only what a template comes with: a row's number, a time limit, or advice;
    /// or the total of a column of marks.
    pub fn is_blank(&self, card: &Card) -> bool {
        card.row.as_ref().is_ok_and(|row| {
            let is_unused = |(at, _): &(usize, String)| {
                self.by_index.get(at).is_none_or(|it| *it == Column::Kind)
            };
            row.cells.iter().all(is_unused) && card.pictures.is_empty()
                || self.cell(row, Column::Question).is_some_and(|it| {
                    let is_total = TOTALS.contains(&fold(it).trim_end_matches(':'));
                    it.starts_with(ADVICE) || is_total && self.cell(row, Column::Answer).is_none()
                })
        })
    }

    fn parts(&self, cell: &str) -> Vec<String> {
        if self.has_plain_bars { vec![cell.into()] } else { alternatives(cell) }
    }

    /// The other replies that are right for the answer in `cell`, whose first alternative is `first`.
    fn other_forms(&self, cell: &str, first: &str) -> Vec<String> {
        let whole = (first != cell).then_some(cell);
        // Under the word on a card's back there is often a note on it.
        let top_line = cell.split_once('\n').filter(|_| self.are_flashcards).map(|(top, _)| top);
        let truth =
            TRUTHS.iter().find(|all| !self.are_flashcards && all[0].eq_ignore_ascii_case(cell));
        let short = truth.into_iter().flat_map(|all| &all[1..]).copied();
        whole.into_iter().chain(top_line).chain(short).map(String::from).collect()
    }

    /// `note` is told of each cell that is ignored, or that may be meant another way.
    pub fn read(
        &self,
        card: &Card,
        find_picture: FindPicture,
        note: &mut dyn FnMut(String),
    ) -> Result<Question, String> {
        let (row, mut question) = (card.row.as_ref().map_err(String::clone)?, Question::default());
        for (at, cell) in &row.cells {
            match self.by_index.get(at) {
                Some(Column::Question) => question.text.clone_from(cell),
                Some(Column::Answer) => {
                    question.answers = self.parts(cell);
                    question.also.extend(self.other_forms(cell, &question.answers[0]));
                }
                Some(Column::Wrong) => question.wrong.extend(self.parts(cell)),
                Some(Column::Also) => question.also.extend(self.parts(cell)),
                Some(Column::Remark) => question.remark = Some(cell.clone()),
                Some(Column::Weight) => {
                    question.weight =
                        Some(sheet::number(cell).map_err(|why| format!("its weight {why}"))?);
                }
                Some(Column::Id) => question.id = Some(cell.clone()),
                Some(Column::Exact) => {
                    let word = without_accents(&fold(cell));
                    question.capitals = word == "capitals";
                    let is_yes = YES.contains(&&*word) || question.capitals;
                    question.exact = (is_yes || NO.contains(&&*word)).then_some(is_yes);
                    if question.exact.is_none() {
                        note(format!(
                            "its `exact` should be yes, no or capitals, not \"{}\"",
                            excerpt(cell, 40)
                        ));
                    }
                }
                _ => {}
            }
        }
        if let ([wrong], [answer, ..]) = (&question.wrong[..], &question.answers[..])
            && wrong.matches([',', ';']).count() > 1 + answer.matches([',', ';']).count()
        {
            note(format!("\"{}\" is one wrong choice; part several with |", excerpt(wrong, 40)));
        }
        let on_front =
            card.pictures.iter().find(|(at, _)| self.by_index.get(at) == Some(&Column::Question));
        // Without its picture a question may have no fair answer, so it is not asked.
        if let Some(name) = on_front.map(|(_, name)| &**name).or(self.cell(row, Column::Image)) {
            if name.contains("://") {
                return Err("its picture is an address; save the picture beside the sheet, and \
                            give its file's name"
                    .into());
            }
            question.picture =
                Some(find_picture(name).map_err(|why| format!("it shows a picture, but {why}"))?);
        }
        if question.text.is_empty() && question.picture.is_some() {
            question.text = say!("quiz-name-the-picture");
        }
        self.read_options(row, &mut question).and_then(|()| question.checked())
    }

    /// Sorts a row's options into the right and the wrong, by its key.
    fn read_options(&self, row: &Row, question: &mut Question) -> Result<(), String> {
        let options = self.options(row);
        let is_typed =
            self.cell(row, Column::Kind).is_some_and(|it| it.to_lowercase().contains("fill"));
        let right = match self.cell(row, Column::Answer) {
            _ if options.is_empty() => return Ok(()),
            _ if is_typed => options.iter().map(|(place, _)| *place).collect(),
            None => return Ok(()),
            Some(key) => choices::named_by(key, &options, self.keys)?,
        };
        let texts = |is_right: bool| {
            let wanted = options.iter().filter(|(place, _)| right.contains(place) == is_right);
            wanted.map(|(_, text)| (*text).to_owned()).collect::<Vec<_>>()
        };
        (question.answers, question.also) = (texts(true), Vec::new());
        question.wrong.extend(texts(false));
        if right.len() == 1 && options.iter().any(|(_, text)| choices::names_others(text)) {
            question.in_order = Some(options.iter().map(|(_, text)| (*text).to_owned()).collect());
        }
        Ok(())
    }
}
