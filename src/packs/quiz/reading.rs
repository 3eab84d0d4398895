//! Reading a whole sheet as a quiz.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::columns::{Columns, FindPicture};
use super::headings::{self, Heading, is_header};
use super::question::{Question, Shared};
use super::settings::{Settings, refuse_as_question};
use super::{Puzzle, Quiz, Reading, Sample, other_formats};
use crate::model::answer::is_accented;
use crate::model::text::count;
use crate::packs::sheet::{self, Card, Cards, Mark};
use crate::store::text::Text;
use crate::store::yaml::Problem;

const SAMPLES: usize = 5;
/// How many doubtful cells get a warning of their own. The rest are only counted.
const NOTES: usize = 3;
/// Of the languages that a sheet may name, those that are written with a decimal point.
const WITH_POINT: [&str; 9] = ["en", "zh", "ja", "ko", "he", "hi", "th", "ar", "ga"];

pub fn has_header(tsv: &str) -> bool {
    sheet::cards(".tsv", tsv, is_header).is_ok_and(|it| it.header.is_some())
}

/// A workbook's first tab that has known headings, or else its very first, as TSV.
pub fn text_of_workbook(bytes: &[u8]) -> Result<Text, String> {
    sheet::workbook::read(bytes, has_header)
}

pub fn read(name: &str, text: &str, find_picture: FindPicture) -> Result<Quiz, Problem> {
    let cards = sheet::cards(name, text, is_header)?;
    if cards.header.is_none() && !cards.above.is_anki {
        other_formats::refuse(text)?;
    }
    let columns = Columns::of(&cards)?;
    let mut reading =
        Reading { columns: columns.described(cards.header.as_ref()), ..Reading::default() };
    reading.doubts.extend(cards.doubt.clone().or_else(|| unnamed_columns(&cards)));
    if let Some(header) = &cards.header {
        reading.doubts.extend(headings::misspelt(header).into_iter().take(NOTES).map(|name| {
            let why = format!("the column \"{name}\" is ignored; is its heading misspelt?");
            Problem::new(header.line, why)
        }));
    }

    let (mut good, mut notes) = (Vec::new(), Vec::new());
    for card in cards.rows.iter().filter(|card| !columns.is_blank(card)) {
        let mut note =
            |why| notes.push(Problem::new(card.line, format!("in row {}, {why}", card.number)));
        match refuse_as_question(card).and_then(|()| columns.read(card, find_picture, &mut note)) {
            Ok(question) => {
                question.answers.iter().filter(|it| is_a_short_date(it)).for_each(|date| {
                    note(format!(
                        "the answer is \"{date}\", as if a spreadsheet had made a date of it; \
                         format the column as text, and type it again"
                    ))
                });
                if cards.separator == ',' && is_cut_in_two(&question) {
                    note(
                        "a comma seems to have cut the question in two; put \"quotes\" round it"
                            .into(),
                    );
                }
                good.push((card, question));
            }
            Err(why) => reading.bad_rows.push((card.line, card.number, why)),
        }
    }
    if let Some(first) = notes.get(NOTES).map(|note| note.line) {
        let more = count(notes.split_off(NOTES).len(), "more cell");
        notes.push(Problem::new(first, format!("from here on there are doubts about {more}")));
    }
    reading.doubts.extend(notes);
    if good.is_empty() && reading.bad_rows.is_empty() {
        reading.doubts.push(Problem::new(1, "this quiz has no questions yet"));
    }

    let mut settings = Settings::read(text, &cards);
    let (language, of_answers) = (settings.language("language"), settings.language("answers"));
    reading.doubts.append(&mut settings.doubts);
    let language = language.or(columns.language.map(String::from));
    let of_headings = cards.header.as_ref().and_then(headings::language_of_answers);
    let of_answers = of_answers.or(of_headings.map(String::from));
    let written_in = of_answers.as_deref().or(language.as_deref());
    let has_comma = has_decimal_comma(&good, cards.separator, written_in);
    let shared = Shared::new(has_comma, of_answers.as_deref());
    reading.decimal_comma = shared.decimal_comma;
    let letters = accented_letters(text);
    let asked = distinct(good, columns.are_flashcards, &mut reading);
    let mut first: Vec<_> = asked.iter().collect();
    first.sort_by_key(|(_, card, _)| card.line);
    reading.samples =
        first.into_iter().take(SAMPLES).map(|(.., question)| sample(question)).collect();
    reading.count = asked.len();
    let puzzle = |(id, card, question): (String, &Card, Question)| Puzzle {
        line: card.line,
        row: card.number,
        fields: question.fields(&id, &shared),
    };
    let title = settings.title();
    Ok(Quiz { title, language, letters, puzzles: asked.into_iter().map(puzzle).collect(), reading })
}

/// The questions with their ids, sorted by id. Flashcards with the same front become one
/// question, and any other repeat is a bad row.
fn distinct<'a>(
    all: Vec<(&'a Card, Question)>,
    are_flashcards: bool,
    reading: &mut Reading,
) -> Vec<(String, &'a Card, Question)> {
    let mut times_asked: FxHashMap<String, usize> = FxHashMap::default();
    all.iter().for_each(|(_, it)| *times_asked.entry(it.text.clone()).or_default() += 1);
    let with_id = |(card, it): (_, Question)| (it.id(times_asked[&it.text] > 1), card, it);
    let mut all: Vec<(String, &Card, Question)> = all.into_iter().map(with_id).collect();
    all.sort_by(|a, b| a.0.cmp(&b.0));
    all.dedup_by(|(id, card, again), (first_id, first_card, first)| {
        if id != first_id {
            return false;
        } else if are_flashcards && again.id.is_none() && again.wrong.is_empty() {
            again.answers.retain(|answer| !first.answers.contains(answer));
            first.answers.append(&mut again.answers);
        } else {
            let what = if again.id.is_some() { "id" } else { "question" };
            let why =
                format!("row {} has the same {what}; change or delete one", first_card.number);
            reading.bad_rows.push((card.line, card.number, why));
        }
        true
    });
    all
}

/// Excel makes "2-Jan" of "1/2", and "Mar-16" of "3/16".
fn is_a_short_date(answer: &str) -> bool {
    const MONTHS: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
    let is_pair = |(number, month): (&str, &str)| {
        number.parse::<u8>().is_ok() && MONTHS.split(' ').any(|it| it == month)
    };
    answer.split_once('-').is_some_and(|(a, b)| is_pair((a, b)) || is_pair((b, a)))
}

fn sample(question: &Question) -> Sample {
    Sample {
        question: question.text.clone(),
        answers: question.answers.clone(),
        wrong: question.wrong.clone(),
    }
}

/// A doubt if a sheet with no header begins with a row that has one of the usual headings.
fn unnamed_columns(cards: &Cards) -> Option<Problem> {
    let first = cards.rows.iter().find_map(|card| card.row.as_ref().ok());
    let first = first.filter(|_| cards.header.is_none() && !cards.above.is_anki)?;
    let is_usual = |name: &str| {
        let columns = [headings::Column::Question, headings::Column::Answer];
        name.len() > 1 && Heading::of(name).is_some_and(|it| columns.contains(&it.column))
    };
    let why = "no row names the columns \"question\" and \"answer\", so each row is read as a \
               question and then its answer, this one too; name the columns in the first row";
    first.cells.iter().any(|(_, cell)| is_usual(cell)).then(|| Problem::new(first.line, why))
}

/// Whether "1,250" is one and a quarter in this sheet. The other answers may show that. If they
/// don't, semicolons between the cells mean a decimal comma. The sheet's language is weaker evidence,
/// since a workbook's numbers are read with commas between their thousands.
fn has_decimal_comma(all: &[(&Card, Question)], separator: char, language: Option<&str>) -> bool {
    let answers =
        all.iter().flat_map(|(_, question)| question.answers.iter().chain(&question.wrong));
    // A number further on may be one of a list, or of a pair such as "(3,4)".
    let numbers = answers.filter_map(|it| {
        it.trim_start_matches('-').split(|c: char| !c.is_ascii_digit() && !".,".contains(c)).next()
    });
    let numbers =
        numbers.map(|it| it.trim_matches(['.', ','])).filter(|it| it.contains([',', '.']));
    let (mut shows_point, mut shows_comma, mut could_be_either) = (false, false, false);
    for number in numbers {
        let (point, comma) =
            (Mark::Point.read(number).is_some(), Mark::Comma.read(number).is_some());
        shows_point |= point && !comma;
        shows_comma |= comma && !point;
        could_be_either |= point && comma && number.contains(',');
    }
    let has_point = |code: &str| WITH_POINT.iter().any(|it| code.to_lowercase().starts_with(it));
    match language.map(has_point) {
        Some(true) => false,
        _ if could_be_either && shows_point => false,
        Some(false) if !could_be_either => true,
        _ => shows_comma || separator == ';' && !shows_point,
    }
}

/// Whether an unquoted comma has pushed the end of the question into the answer's column.
fn is_cut_in_two(it: &Question) -> bool {
    let is_a_question = |answer: &String| answer.ends_with('?') && answer.contains(' ');
    let has_others = !it.wrong.is_empty() && !it.wrong.iter().any(is_a_question);
    has_others && !it.text.contains('?') && it.answers.iter().all(is_a_question)
}

fn accented_letters(text: &str) -> String {
    let unusual = text.nfc().filter(|c| !c.is_ascii()).flat_map(char::to_lowercase);
    let mut letters = Vec::from_iter(BTreeSet::from_iter(unusual));
    letters.retain(|letter| letter.is_lowercase() && is_accented(*letter));
    letters.sort_by_key(|letter| letter.nfd().next());
    letters.into_iter().collect()
}
