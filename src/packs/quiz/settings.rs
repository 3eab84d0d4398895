//! A quiz's settings: the lines such as `#title: Cells` above its table. Each one either takes
//! effect or gets a warning.

use std::collections::BTreeMap;

use crate::model::language::Tag;
use crate::model::text::{excerpt, suggestion};
use crate::packs::sheet::{Card, Cards, QUIZ_SETTINGS, Rows, is_anki_setting, setting};
use crate::store::yaml::Problem;

/// How many lines get a warning, so that a long preamble can't flood the screen.
const MOST_DOUBTS: usize = 10;

#[derive(Default)]
pub struct Settings {
    /// The line and the value of each setting, by its name.
    values: BTreeMap<String, (usize, String)>,
    pub doubts: Vec<Problem>,
}

impl Settings {
    /// Reads every line of `text` that is above its table. Headings may come between the settings.
    pub fn read(text: &str, cards: &Cards) -> Self {
        let table_line = cards.header.as_ref().map_or(0, |it| it.line).max(cards.above.line);
        let mut settings = Self::default();
        for (line, written) in (1..table_line).zip(text.lines()) {
            for part in parts(written, cards.separator) {
                if let Err(why) = settings.add(&part, line, line < cards.above.line) {
                    settings.doubts.push(Problem::new(line, why));
                }
            }
        }
        settings.doubts.truncate(MOST_DOUBTS);
        settings
    }

    fn add(&mut self, written: &str, line: usize, is_in_preamble: bool) -> Result<(), String> {
        let Some((name, value)) = setting(written) else {
            return misspelt(written).map_or(Ok(()), |name| {
                Err(format!("this line is passed over; if it is a setting, begin it \"#{name}:\""))
            });
        };
        let shown = format!("\"#{}:\"", excerpt(&name, 40));
        if is_anki_setting(&name) {
            let too_late = || format!("{shown} is passed over; move it to the very top");
            return is_in_preamble.then_some(()).ok_or_else(too_late);
        } else if !QUIZ_SETTINGS.contains(&&*name) {
            let near = Some(suggestion(&name, QUIZ_SETTINGS)).filter(|near| !near.is_empty());
            let fix = near.as_deref().unwrap_or("; if it is a comment, put a space after the #");
            return Err(format!("a quiz has no setting {shown}{fix}"));
        } else if value.is_empty() {
            return Err(format!("{shown} has nothing after it; give it a value, or delete it"));
        }
        match self.values.insert(name, (line, value.clone())) {
            Some((first, other)) if other != value => {
                Err(format!("this {shown} replaces the one on line {first}; keep one of the two"))
            }
            _ => Ok(()),
        }
    }

    pub fn title(&self) -> Option<String> {
        self.values.get("title").map(|(_, title)| title.clone())
    }

    /// The code of the language that the setting `name` gives. A bad one is added to the doubts.
    pub fn language(&mut self, name: &str) -> Option<String> {
        let (line, value) = self.values.get(name)?;
        let tag = value.parse::<Tag>().map_err(|why| self.doubts.push(Problem::new(*line, why)));
        Some(tag.ok()?.to_string())
    }
}

/// The cells of `line` if a later one is a setting, and otherwise the whole line, since a title may
/// hold the separator.
fn parts(line: &str, separator: char) -> Vec<String> {
    let cells = Rows::new(line, 1, separator).flatten().flat_map(|row| row.cells);
    let cells: Vec<_> = cells.map(|(_, cell)| cell).collect();
    if cells.iter().skip(1).any(|cell| setting(cell).is_some()) {
        return cells;
    }
    vec![line.trim_start_matches([separator, ' ']).into()]
}

/// The setting that `written` would be, if it did not lack its `#` or its colon.
fn misspelt(written: &str) -> Option<&'static str> {
    let written = written.trim_start_matches('"').to_lowercase();
    let bare = written.trim_start_matches('#');
    QUIZ_SETTINGS.into_iter().find(|name| match bare.strip_prefix(name) {
        Some(rest) if written.starts_with('#') => !rest.starts_with(char::is_alphanumeric),
        Some(rest) => rest.trim_start().starts_with(':'),
        None => false,
    })
}

/// Refuses a row of the table that is a setting, so that it is not asked as a question.
pub fn refuse_as_question(card: &Card) -> Result<(), String> {
    let first_cell = card.row.as_ref().ok().and_then(|row| row.cells.first());
    match first_cell.and_then(|(_, cell)| setting(cell)) {
        Some((name, _)) if QUIZ_SETTINGS.contains(&&*name) => {
            Err(format!("\"#{name}:\" is a setting; move it to the top of the sheet"))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::packs::quiz::{Quiz, reading};

    const TABLE: &str = "question,answer\nOne?,1\n";

    fn read(text: &str) -> Quiz {
        reading::read("a.quiz.csv", text, &|name| Ok(name.into())).unwrap()
    }

    #[test]
    fn a_setting_takes_effect_anywhere_above_the_header() {
        for above in [
            "#title: Cells\n#language: es\n",
            "author: Ann\n#title: Cells\n#language: es\n",
            "#language: es\nClass 7,Ms Lee\n\n\"#Title: Cells\",,\n",
            " #title: Cells\n,#language: es\n",
            "#title: Cells,#language: es\n\n",
            "# By: Ann\n#deck:Biology\n#title: Cells\n#title: Cells\n#language: es\n",
        ] {
            let quiz = read(&format!("{above}{TABLE}"));
            assert_eq!(quiz.title.as_deref(), Some("Cells"), "{above}");
            assert_eq!(quiz.language.as_deref(), Some("es"), "{above}");
            assert_eq!((quiz.puzzles.len(), quiz.reading.doubts), (1, vec![]), "{above}");
        }
    }

    #[test]
    fn a_setting_that_has_no_effect_is_reported_at_its_line() {
        for (above, line, said) in [
            ("#author: Ann\n#title: Cells\n", 1, "no setting \"#author:\""),
            ("Week 3\n#titel: Cells\n", 2, "did you mean \"title\"?"),
            ("#título: Células\n", 1, "no setting \"#título:\""),
            ("#question column:2\n", 1, "no setting"),
            ("title: Cells\n", 1, "begin it \"#title:\""),
            ("#language es\n", 1, "begin it \"#language:\""),
            ("#title:\n", 1, "nothing after it"),
            ("#title: Cells\n#title: Plants\n", 2, "replaces the one on line 1"),
            ("Week 3\n#html:true\n", 2, "move it to the very top"),
            ("#title: Cells\n#answers: elvish\n", 2, "not a language's code"),
        ] {
            let doubts = read(&format!("{above}{TABLE}")).reading.doubts;
            let is_told = matches!(&doubts[..], [it] if it.line == line && it.text.contains(said));
            assert!(is_told, "{above}: {doubts:?}");
        }
    }

    #[test]
    fn a_setting_among_the_questions_is_not_asked() {
        for above in [TABLE, "One?,1\n"] {
            let quiz = read(&format!("{above}#title: Cells, part 1\n"));
            assert_eq!(quiz.puzzles.len(), 1);
            assert!(quiz.reading.bad_rows[0].2.contains("move it to the top"));
        }
    }

    #[test]
    fn a_question_above_the_header_is_reported_even_across_an_empty_row() {
        let doubts = read(&format!("Two?,2\n\n{TABLE}")).reading.doubts;
        assert!(doubts[0].text.contains("are passed over"));
    }
}
