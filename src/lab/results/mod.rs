//! The results of a quiz: every attempt at the terminal or in a browser, and each question's marks.

pub mod tables;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::model::answer::fold;
use crate::model::attempt::{Answer, Attempt};
use crate::script::{Body, Catalog, Entry, Question as Posed};
use crate::store::attempts;
use crate::store::home::Home;

/// How many of a question's wrong answers are given.
const COMMONEST: usize = 3;
/// How alike two questions must be for the new one to count as a rewording of the old.
const SURELY_REWORDED: f64 = 0.85;

#[derive(Default)]
pub struct Results {
    /// By name, and then in the order in which they were begun.
    pub rows: Vec<Row>,
    /// Why each file that could not be read was left out.
    pub problems: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ResultRow"))]
pub struct Row {
    /// In a second browser, "Ada" is "Ada (2)".
    pub name: String,
    /// Counts that pupil's attempts, from 1.
    pub attempt: usize,
    pub variant: String,
    /// When it was begun, in local time.
    pub date: String,
    pub finished: bool,
    pub right: usize,
    pub asked: usize,
    pub total: u32,
    #[serde(skip)]
    pub answers: Vec<Answer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ResultOfQuestion"))]
pub struct Question {
    pub question: String,
    pub asked: usize,
    pub right: usize,
    /// From 0 to 1.
    pub share: f64,
    /// The commonest wrong answers, the commonest first.
    pub wrong: Vec<Wrong>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "WrongAnswer"))]
pub struct Wrong {
    pub given: String,
    pub count: usize,
}

/// Which attempts are wanted.
#[derive(Clone, Default, Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Only {
    pub variant: Option<String>,
    /// As `2030-01-31`.
    pub day: Option<String>,
}

impl Row {
    pub fn day(&self) -> &str {
        self.date.split(' ').next().unwrap_or_default()
    }
}

/// Each pupil's attempts, oldest first. A pupil is one name, in one browser or at the terminal.
fn pupils(home: &Home, game: &str, problems: &mut Vec<String>) -> Vec<Vec<Attempt>> {
    let folders = fs::read_dir(home.visitors()).into_iter().flatten().flatten();
    let visitors = folders.map(|folder| Home::at(&folder.path()));
    let mut pupils = Vec::new();
    for home in std::iter::once(home.clone()).chain(visitors) {
        let mut by_name = HashMap::<_, Vec<Attempt>>::new();
        let all = attempts::read(&home, game).map_err(|why| problems.push(format!("{why:#}")));
        for attempt in all.unwrap_or_default() {
            let own = by_name.entry(attempt.began.name.to_lowercase()).or_default();
            // An attempt that was restarted before its first answer doesn't count.
            own.pop_if(|last| last.answers.is_empty());
            own.push(attempt);
        }
        pupils.extend(by_name.into_values());
    }
    pupils
}

impl Results {
    pub fn read(home: &Home, game: &str) -> Self {
        let mut results = Self::default();
        let mut pupils = pupils(home, game, &mut results.problems);
        pupils.sort_by_cached_key(|all| {
            (fold(&all[0].began.name), all[0].began.time, all[0].began.run.number())
        });
        let mut taken: HashSet<_> = pupils.iter().map(|all| fold(&all[0].began.name)).collect();
        let (zone, mut namesakes) = (TimeZone::system(), HashMap::new());
        for all in pupils {
            let mut name = all[0].began.name.clone();
            let count: &mut usize = namesakes.entry(fold(&name)).or_default();
            *count += 1;
            if *count > 1 {
                let mut numbered = (*count..).map(|number| format!("{name} ({number})"));
                name = numbered.find(|it| taken.insert(fold(it))).unwrap_or_default();
            }
            results.rows.extend((1..).zip(all).map(|(number, it)| row(&name, number, it, &zone)));
        }
        results
    }

    pub fn keep(&mut self, Only { variant, day }: &Only) {
        self.rows.retain(|row| {
            variant.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(&row.variant))
                && day.as_ref().is_none_or(|it| it == row.day())
        });
    }

    /// Marks each answer by its question as `pack` now has it. Gives the questions that are gone,
    /// whose answers keep their marks.
    pub fn mark_again(&mut self, catalog: &Catalog, pack: &str) -> BTreeSet<String> {
        let answers = self.rows.iter().flat_map(|row| &row.answers);
        let asked = HashMap::<_, _>::from_iter(answers.map(|answer| (&answer.id, answer)));
        let today = asked.into_iter().filter_map(|(id, answer)| {
            let entry = catalog.entry(id).or_else(|| self.reworded(answer, catalog, pack))?;
            Some((id.clone(), (&entry.id, fixed(entry)?)))
        });
        let (today, mut gone) = (HashMap::<_, _>::from_iter(today), BTreeSet::new());
        for row in &mut self.rows {
            for answer in &mut row.answers {
                let Some((id, question)) = today.get(&answer.id) else {
                    gone.insert(answer.question.clone());
                    continue;
                };
                (answer.id, answer.right) = ((*id).clone(), question.takes(&answer.given));
                answer.question = question.text.clone().unwrap_or_default();
            }
            row.right = row.answers.iter().filter(|answer| answer.right).count();
        }
        gone
    }

    /// Finds the rewording of the question that `answer` was given to. A question that came in the
    /// same attempt as the old one can't be its rewording.
    fn reworded<'a>(
        &self,
        answer: &Answer,
        catalog: &'a Catalog,
        pack: &str,
    ) -> Option<&'a Rc<Entry>> {
        let rows = self.rows.iter().filter(|row| row.answers.iter().any(|it| it.id == answer.id));
        let others = HashSet::<_>::from_iter(rows.flat_map(|row| &row.answers).map(|it| &it.id));
        let own =
            catalog.entries.iter().filter(|it| it.id.pack() == pack && !others.contains(&it.id));
        let alike = own.filter_map(|entry| Some((fixed(entry)?.likeness(answer), entry)));
        let best = alike.filter(|it| it.0 >= SURELY_REWORDED).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, entry)| entry)
    }

    /// How each question was answered, the hardest first.
    pub fn questions(&self) -> Vec<Question> {
        let mut by_id = HashMap::<_, Vec<&Answer>>::new();
        for answer in self.rows.iter().flat_map(|row| &row.answers) {
            by_id.entry(&answer.id).or_default().push(answer);
        }
        let mut all: Vec<_> = by_id.into_iter().map(|(id, all)| (question(&all), id)).collect();
        all.sort_by(|(a, own), (b, other)| {
            a.share.total_cmp(&b.share).then_with(|| (&a.question, own).cmp(&(&b.question, other)))
        });
        all.into_iter().map(|(question, _)| question).collect()
    }
}

/// The entry's question, unless a script asks or changes it.
fn fixed(entry: &Entry) -> Option<&Posed> {
    if let Body::Fixed(question) = &entry.body { Some(question) } else { None }
}

fn row(
    name: &str,
    attempt: usize,
    Attempt { began, answers, finished }: Attempt,
    zone: &TimeZone,
) -> Row {
    let time =
        Timestamp::from_millisecond(began.time).unwrap_or_default().to_zoned_datetime(zone.clone());
    Row {
        name: name.into(),
        attempt,
        variant: began.variant,
        date: format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute()),
        finished,
        right: answers.iter().filter(|answer| answer.right).count(),
        asked: answers.len(),
        total: began.total,
        answers,
    }
}

fn question(answers: &[&Answer]) -> Question {
    let mut wrong = HashMap::<_, Wrong>::new();
    for Answer { given, .. } in answers.iter().filter(|answer| !answer.right) {
        wrong
            .entry(fold(given))
            .or_insert_with(|| Wrong { given: given.clone(), count: 0 })
            .count += 1;
    }
    let mut wrong: Vec<_> = wrong.into_values().collect();
    wrong.sort_by(|a, b| (b.count, &a.given).cmp(&(a.count, &b.given)));
    wrong.truncate(COMMONEST);
    let (asked, right) = (answers.len(), answers.iter().filter(|answer| answer.right).count());
    Question {
        question: answers[0].question.clone(),
        asked,
        right,
        share: right as f64 / asked as f64,
        wrong,
    }
}
