//! Files of questions that are not sheets, and would make nonsense if they were read as one.

use crate::store::yaml::Problem;

/// How many lines are looked at.
const SAMPLE: usize = 200;

pub fn refuse(text: &str) -> Result<(), Problem> {
    let lines: Vec<_> = text.lines().take(SAMPLE).map(str::trim).collect();
    let found = [("GIFT", is_gift as fn(&[&str]) -> bool), ("Aiken", is_aiken)].into_iter();
    let mut found = found.filter_map(|(name, is_it)| {
        Some((name, (0..lines.len()).find(|at| is_it(&lines[*at..]))?))
    });
    found.next().map_or(Ok(()), |(name, at)| {
        let why = format!(
            "this is Moodle's {name} format, which can't be read; put the questions in a sheet \
             with the columns question, answer and wrong"
        );
        Err(Problem::new(at + 1, why))
    })
}

/// Whether the first of `lines` opens a GIFT question's answers.
fn is_gift(lines: &[&str]) -> bool {
    let Some((_, answers)) = lines[0].split_once('{') else { return false };
    let first = if answers.is_empty() { lines.get(1).unwrap_or(&"") } else { answers.trim_start() };
    lines[0].starts_with("::")
        || first.starts_with(['=', '~'])
        || ["T}", "F}", "TRUE}", "FALSE}"].contains(&first)
}

/// Whether `lines` begin with the last option of an Aiken question, and its key.
fn is_aiken(lines: &[&str]) -> bool {
    let [option, key, ..] = lines else { return false };
    let after_letter = option.strip_prefix(|c: char| c.is_ascii_alphabetic());
    after_letter.is_some_and(|rest| rest.starts_with(['.', ')']))
        && key.to_uppercase().starts_with("ANSWER:")
}
