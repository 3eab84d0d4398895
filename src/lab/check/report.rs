//! The checker's findings as text and as JSON.

use serde_json::{Value, json};

use super::Checked;
use super::findings::{Finding, Kind};
use crate::model::style::{Color, Line, Span, Style};
use crate::model::text::count;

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
            Self::Futile => "futile",
            Self::LongNumber => "long_number",
            Self::Serial => "serial",
            Self::Unreached => "unreached",
        }
    }

    fn severity(self) -> &'static str {
        if self.is_error() { "error" } else { "note" }
    }
}

pub fn text(checked: &Checked) -> Vec<Line> {
    let plain = |text: String| vec![Span::new(text, Style::PLAIN)];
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
            lines.extend([plain(format!("  see it with: {command}")), Vec::new()]);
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
    let pack = |checked: &Checked| {
        json!({
            "id": checked.pack,
            "errors": checked.errors(),
            "plays": checked.plays,
            "lines_reached": checked.lines.0,
            "lines": checked.lines.1,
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
