//! `shelby results`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::output::spare_other_file;
use super::{Flags, Verdict, WrongCall, print, print_json, warn};
use crate::lab::results::tables::Of;
use crate::lab::results::{self, Only, Question, Row, tables};
use crate::model::text::{columns, count, excerpt, list};
use crate::packs;
use crate::store::atomic;

const WIDEST: usize = 50;

/// Show every attempt at a quiz, here and by visitors to `serve`
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby results biology\n  shelby results biology --questions\n  shelby results biology --variant test --output marks.csv"
)]
pub struct Results {
    /// The quiz
    game: String,
    /// Each question's share right and commonest wrong answers, the hardest first
    #[arg(long)]
    questions: bool,
    /// What each pupil said to each question
    #[arg(long, conflicts_with_all = ["questions", "json"])]
    answers: bool,
    /// Mark every answer by the sheet as it is now
    #[arg(long)]
    mark_again: bool,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write the CSV to this new file
    #[arg(long, short, value_name = "FILE", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// Only attempts at this variant, such as test
    #[arg(long)]
    variant: Option<String>,
    /// Only attempts begun on this day
    #[arg(long, value_name = "YYYY-MM-DD")]
    day: Option<jiff::civil::Date>,
}

impl Results {
    pub fn run(self, flags: &Flags) -> Verdict {
        let context = flags.context()?;
        let vm = context.engine.vm();
        let quizzes = || vm.catalog().games.iter().filter(|game| game.is_quiz());
        // Results outlive their sheet, so one that is gone is looked up by its name.
        let file = Path::new(&self.game).file_name().unwrap_or_default().to_string_lossy();
        let name = match context.engine.game(&self.game) {
            Ok(game) if game.is_quiz() => game.info.id.short().to_owned(),
            _ if self.game.contains(':') && *file == self.game => self.game.clone(),
            _ => packs::single_file_id(&file).unwrap_or_else(|| packs::id_from(&file)).to_string(),
        };
        let mut results = results::Results::read(&context.home, &name);
        results.problems.iter().for_each(warn);
        if results.rows.is_empty() && quizzes().all(|game| game.info.id.short() != name) {
            let mut why = format!("there is no quiz \"{}\"", excerpt(&self.game, 80));
            if quizzes().next().is_some() {
                why += &format!("; name {}", list(quizzes().map(|game| game.name()), "or"));
            }
            return Err(WrongCall(why).into());
        }
        if self.mark_again {
            let game = context.engine.game(&name).map_err(WrongCall)?;
            let (language, pack) = (&game.info.language, game.info.id.pack());
            let gone = language.during(|| results.mark_again(vm.catalog(), pack));
            if let Some(first) = gone.first() {
                warn(format!(
                    "the sheet no longer has {}, such as \"{}\". Those answers keep their marks; to \
                     mark them again, bring back the old wording",
                    count(gone.len(), "question"),
                    excerpt(first, 2 * WIDEST)
                ));
            }
        }
        // Results outlive a variant too.
        if let (Some(typed), Ok(game)) = (&self.variant, context.engine.game(&name))
            && !results.rows.iter().any(|row| row.variant.eq_ignore_ascii_case(typed))
        {
            context.engine.variant(&game, typed).map_err(WrongCall)?;
        }
        let all = results.rows.len();
        results.keep(&Only {
            variant: self.variant.clone(),
            day: self.day.map(|day| day.to_string()),
        });
        let of = match (self.questions, self.answers) {
            (true, _) => Of::Questions,
            (_, true) => Of::Answers,
            _ => Of::Attempts,
        };
        let table = || tables::table(&results, of);
        if let Some(path) = &self.output {
            let is_csv = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
            if !is_csv || packs::single_file_id(&path.to_string_lossy()).is_some() {
                let why = "--output needs a name that ends in .csv but not in .quiz.csv, such as marks.csv";
                return Err(WrongCall(why.into()).into());
            }
            // Earlier marks may have been corrected, by hand or by --mark-again.
            let csv = tables::csv(&table())?;
            spare_other_file(path, || fs::read(path).is_ok_and(|it| it == csv))?;
            atomic::write(path, &csv)?;
            print(format!("Wrote {}.", path.display()));
        } else if self.csv {
            let _ = io::stdout().write_all(&tables::csv(&table())?);
        } else if flags.json && self.questions {
            print_json(&json!(results.questions()));
        } else if flags.json {
            print_json(&results.rows.iter().map(with_answers).collect());
        } else if results.rows.is_empty() {
            print(if all == 0 {
                "Nobody has begun this quiz yet."
            } else {
                "No attempt is of the variant or day that you gave."
            });
        } else if self.questions {
            print(results.questions().iter().map(in_words).collect::<Vec<_>>().join("\n"));
        } else {
            let short = |row: &Vec<String>| row.iter().map(|cell| excerpt(cell, WIDEST)).collect();
            print(columns(&Vec::from_iter(table().iter().map(short)), &[1, 5, 6, 7]).join("\n"));
        }
        Ok(results.problems.is_empty())
    }
}

fn with_answers(row: &Row) -> Value {
    let answers = row
        .answers
        .iter()
        .map(|it| json!({ "question": it.question, "given": it.given, "right": it.right }));
    let mut json = json!(row);
    json["answers"] = answers.collect();
    json
}

fn in_words(Question { question, asked, right, share, wrong }: &Question) -> String {
    let wrong = wrong.iter().map(|it| format!("\"{}\" ({})", excerpt(&it.given, WIDEST), it.count));
    let wrong =
        wrong.reduce(|all, one| format!("{all}, {one}")).map(|all| format!("; wrong: {all}"));
    let (percent, question) = (share * 100.0, excerpt(question, 4 * WIDEST));
    format!(
        "{percent:3.0}%  {question}\n      {right} of {asked} right{}",
        wrong.unwrap_or_default()
    )
}
