//! The checker's findings as text and as JSON.

use serde_json::{Value, json};

use super::Checked;
use super::findings::{Finding, Kind};
use super::scenes::Walkthrough;
use crate::model::style::{Color, Line, Span, Style};
use crate::model::text::{clean_line, count, excerpt};
use crate::packs::Reading;

/// The most choices of a walkthrough that the text shows. The JSON has them all.
const CHOICES_SHOWN: usize = 80;
const WIDTH: usize = 78;

fn plain(text: String) -> Line {
    vec![Span::new(text, Style::PLAIN)]
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Load => "load",
            Self::Fault => "fault",
            Self::UnknownId => "unknown_id",
            Self::Stuck => "stuck",
            Self::HiddenState => "hidden_state",
            Self::BadMove => "bad_move",
            Self::BadRow => "bad_row",
            Self::BadMessage => "bad_message",
            Self::Misfit => "misfit",
            Self::Untranslated => "untranslated",
            Self::Futile => "futile",
            Self::LongNumber => "long_number",
            Self::Serial => "serial",
            Self::UnknownName => "unknown_name",
            Self::CutText => "cut_text",
            Self::Look => "look",
            Self::UnreachedScene => "unreached_scene",
            Self::Unreached => "unreached",
        }
    }

    fn severity(self) -> &'static str {
        if self.is_error() { "error" } else { "note" }
    }
}

/// The shortest way that was found to each ending.
pub fn walkthroughs(checked: &Checked) -> Vec<Line> {
    let mut lines = Vec::new();
    for Walkthrough { ending, title, won, choices, seed, .. } in &checked.walkthroughs {
        let (verdict, color) = if *won { ("won", Color::GREEN) } else { ("lost", Color::YELLOW) };
        let seed = seed.map(|seed| format!(", with --seed {seed}")).unwrap_or_default();
        let heading = format!(
            " {}, \"{title}\" ({verdict}), in {}{seed}:",
            ending.name(),
            count(choices.len(), "choice")
        );
        lines.push(vec![
            Span::new("ending", Style::fg(color).bold()),
            Span::new(heading, Style::PLAIN),
        ]);
        let shown =
            choices.iter().take(CHOICES_SHOWN).map(|it| excerpt(&clean_line(it), WIDTH / 2));
        let mut rows = Vec::<String>::new();
        for choice in shown.chain((choices.len() > CHOICES_SHOWN).then(|| "...".into())) {
            match rows.last_mut() {
                Some(row) if row.len() + choice.len() + 3 <= WIDTH => {
                    *row += &format!(" > {choice}")
                }
                last => {
                    let lead = if last.is_some() { "  > " } else { "  " };
                    rows.push(format!("{lead}{choice}"));
                }
            }
        }
        lines.extend(rows.into_iter().map(plain));
    }
    lines
}

/// How each quiz sheet was read, so that its author can see whether that is what they meant.
pub fn sheets(checked: &Checked) -> Vec<Line> {
    let mut lines = Vec::new();
    for (path, Reading { columns, count: questions, decimal_comma, samples, .. }) in &checked.sheets
    {
        let heading = format!("{path}: {}", count(questions, "question"));
        lines.push(vec![Span::new(heading, Style::PLAIN.bold())]);
        let mut roles: Vec<(&str, Vec<String>)> = Vec::new();
        for (name, role) in columns {
            match roles.iter_mut().find(|(known, _)| known == role) {
                Some((_, names)) => names.push(format!("\"{name}\"")),
                None => roles.push((role, vec![format!("\"{name}\"")])),
            }
        }
        let mut rows: Vec<_> =
            roles.iter().map(|(role, names)| format!("  {role:<9}{}", names.join(", "))).collect();
        rows.extend(
            decimal_comma
                .then(|| "  numbers  have a decimal comma: 1,250 is one and a quarter".into()),
        );
        for sample in samples {
            rows.extend([String::new(), format!("  {}", excerpt(&sample.question, 2 * WIDTH))]);
            for (verdict, all) in [("right", &sample.answers), ("wrong", &sample.wrong)] {
                let all: Vec<_> =
                    all.iter().map(|it| format!("\"{}\"", excerpt(it, WIDTH / 2))).collect();
                rows.extend(
                    (!all.is_empty()).then(|| format!("    {verdict}: {}", all.join(", "))),
                );
            }
        }
        if *questions > samples.len() {
            rows.extend([String::new(), format!("  and {} more", questions - samples.len())]);
        }
        lines.extend(rows.into_iter().chain([String::new()]).map(plain));
    }
    lines
}

pub fn text(checked: &Checked) -> Vec<Line> {
    let mut lines = Vec::new();
    for Finding { kind, at, message, source_line, command } in &checked.findings {
        let color = if kind.is_error() { Color::RED } else { Color::CYAN };
        let mut message = message.lines();
        let headline =
            Span::new(format!(": {at}: {}", message.next().unwrap_or_default()), Style::PLAIN);
        lines.push(vec![Span::new(kind.severity(), Style::fg(color).bold()), headline]);
        if kind.is_error() {
            lines.extend(source_line.iter().map(|source| plain(format!("  | {source}"))));
            lines.extend(message.map(|line| plain(line.into())));
            let shows_more = !command.starts_with("shelby check ");
            lines.extend(shows_more.then(|| plain(format!("  see it with: {command}"))));
            lines.push(Vec::new());
        }
    }
    let (errors, (reached, all)) = (checked.errors(), checked.lines);
    let (verdict, color) = if errors == 0 {
        ("ok".into(), Color::GREEN)
    } else {
        (count(errors, "error"), Color::RED)
    };
    let work = if checked.plays == 0 {
        String::new()
    } else {
        format!(" ({}, {reached} of {all} lines reached)", count(checked.plays, "play"))
    };
    lines.push(vec![
        Span::new(format!("{}: {verdict}", checked.pack), Style::fg(color).bold()),
        Span::new(work, Style::PLAIN),
    ]);
    lines
}

pub fn json(all: &[Checked]) -> Value {
    let finding = |pack: &str, finding: &Finding| {
        let Finding { kind, at, message, source_line, command } = finding;
        json!({
            "pack": pack,
            "severity": kind.severity(),
            "kind": kind.name(),
            "at": at,
            "message": message,
            "source": source_line,
            "command": command,
        })
    };
    let walkthrough = |Walkthrough { ending, title, won, choices, trial, .. }: &Walkthrough| {
        json!({
            "id": ending,
            "game": trial.tried.name(),
            "title": title,
            "won": won,
            "choices": choices,
            "seed": trial.scene.seed,
            "inputs": trial.inputs,
        })
    };
    let sheet = |(path, reading): &(String, Reading)| {
        let column = |(name, role): &(String, &str)| json!({ "name": name, "holds": role });
        let columns: Vec<_> = reading.columns.iter().map(column).collect();
        json!({
            "file": path,
            "questions": reading.count,
            "decimal_comma": reading.decimal_comma,
            "columns": columns,
            "first": reading.samples,
        })
    };
    let pack = |checked: &Checked| {
        json!({
            "id": checked.pack,
            "errors": checked.errors(),
            "plays": checked.plays,
            "lines_reached": checked.lines.0,
            "lines": checked.lines.1,
            "sheets": checked.sheets.iter().map(sheet).collect::<Vec<_>>(),
            "endings": checked.walkthroughs.iter().map(walkthrough).collect::<Vec<_>>(),
        })
    };
    let findings = all
        .iter()
        .flat_map(|checked| checked.findings.iter().map(|one| finding(&checked.pack, one)));
    json!({
        "errors": all.iter().map(Checked::errors).sum::<usize>(),
        "packs": all.iter().map(pack).collect::<Vec<_>>(),
        "findings": findings.collect::<Vec<_>>(),
    })
}
