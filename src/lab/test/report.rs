//! Test results as text: for people, and for the tools that read TAP, JUnit or JSON.

use serde_json::{Value, json};

use super::{Covered, Failure, Results, Status, Tested};
use crate::model::style::{Color, Line, Span, Style};
use crate::model::text::clean_line;

fn none_found(results: &Results) -> String {
    match &results.filter {
        Some(filter) => format!("No tests found with \"{}\" in their name.", clean_line(filter)),
        None => {
            "No tests found. Specs are the files named *_spec.lua in a pack's tests folder.".into()
        }
    }
}

/// "3, 7-9".
pub fn stretches(gaps: &[(usize, usize)]) -> String {
    let stretch = |(first, last): &(usize, usize)| {
        if first == last { first.to_string() } else { format!("{first}-{last}") }
    };
    gaps.iter().map(stretch).collect::<Vec<_>>().join(", ")
}

impl Covered {
    fn percent(&self) -> f64 {
        if self.lines == 0 {
            100.0
        } else {
            (1000.0 * self.run as f64 / self.lines as f64).floor() / 10.0
        }
    }

    fn words(&self) -> Vec<String> {
        let total = format!(
            "Coverage of {}: {:.1}% ({} of {} lines)",
            self.pack,
            self.percent(),
            self.run,
            self.lines
        );
        let gaps =
            self.gaps.iter().map(|(file, gaps)| format!("  never run: {file}:{}", stretches(gaps)));
        std::iter::once(total).chain(gaps).collect()
    }
}

fn details(test: &Tested, failure: &Failure) -> Vec<String> {
    let mut lines = vec![format!("{}:", failure.at)];
    lines.extend(failure.source_line.iter().map(|source| format!("| {source}")));
    lines.extend(failure.message.lines().map(String::from));
    lines.extend(failure.from.iter().map(|place| format!("called from {place}")));
    lines.extend(
        test.output
            .iter()
            .take(20)
            .flat_map(|text| text.lines())
            .map(|line| format!("printed: {line}")),
    );
    lines
}

pub fn text(results: &Results) -> Vec<Line> {
    let plain = |text: String| vec![Span::new(text, Style::PLAIN)];
    let marked = |mark: &str, color, text: &str| {
        vec![Span::new(mark, Style::fg(color).bold()), Span::new(format!(" {text}"), Style::PLAIN)]
    };
    if results.tests.is_empty() {
        return vec![plain(none_found(results))];
    }
    let mut lines = Vec::new();
    for file in results.tests.chunk_by(|a, b| a.file == b.file) {
        let passed = file.iter().filter(|test| test.status == Status::Passed).count();
        let failed = file.iter().any(|test| matches!(test.status, Status::Failed(_)));
        let (mark, color) = if failed { ("FAIL", Color::RED) } else { ("ok  ", Color::GREEN) };
        lines.push(marked(mark, color, &format!("{} ({passed} of {})", file[0].file, file.len())));
    }
    for test in &results.tests {
        match &test.status {
            Status::Passed => {}
            Status::Pending => lines.push(marked("pending:", Color::YELLOW, &test.name)),
            Status::Failed(failure) => {
                lines.extend([Vec::new(), marked("failed:", Color::RED, &test.name)]);
                lines.extend(
                    details(test, failure).into_iter().map(|line| plain(format!("  {line}"))),
                );
            }
        }
    }
    lines.push(Vec::new());
    lines.extend(results.coverage.iter().flat_map(Covered::words).map(plain));
    let (passed, failed, pending) = results.counts();
    let pending = if pending > 0 { format!(", {pending} pending") } else { String::new() };
    let color = if failed > 0 { Color::RED } else { Color::GREEN };
    lines.push(vec![Span::new(
        format!("{passed} passed, {failed} failed{pending}"),
        Style::fg(color).bold(),
    )]);
    lines
}

pub fn tap(results: &Results) -> String {
    let mut lines = vec!["TAP version 13".to_owned(), format!("1..{}", results.tests.len())];
    for (index, test) in results.tests.iter().enumerate() {
        // An unescaped # in a name would begin a directive, and could turn a failure into a skip.
        let name = format!(
            "{} - {}",
            index + 1,
            clean_line(&test.name).replace('\\', "\\\\").replace('#', "\\#")
        );
        match &test.status {
            Status::Passed => lines.push(format!("ok {name}")),
            Status::Pending => lines.push(format!("ok {name} # SKIP pending")),
            Status::Failed(failure) => {
                lines.push(format!("not ok {name}"));
                lines.extend(
                    details(test, failure).join("\n").lines().map(|line| format!("# {line}")),
                );
            }
        }
    }
    lines.extend(
        results
            .coverage
            .iter()
            .flat_map(Covered::words)
            .map(|line| format!("# {}", clean_line(&line))),
    );
    lines.extend(
        results.tests.is_empty().then(|| format!("Bail out! {}", clean_line(&none_found(results)))),
    );
    lines.join("\n")
}

fn xml(text: &str) -> String {
    let text =
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

pub fn junit(results: &Results) -> String {
    let totals = |tests: &[Tested]| {
        let failures = tests.iter().filter(|test| matches!(test.status, Status::Failed(_))).count();
        format!("tests=\"{}\" failures=\"{failures}\" errors=\"0\"", tests.len())
    };
    let mut lines = vec![
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>".to_owned(),
        format!("<testsuites {}>", totals(&results.tests)),
    ];
    for suite in results.tests.chunk_by(|a, b| a.file == b.file) {
        let file = xml(&suite[0].file);
        // Jenkins' schema allows `skipped` here, but not on <testsuites>.
        let skipped = suite.iter().filter(|test| test.status == Status::Pending).count();
        lines
            .push(format!("  <testsuite name=\"{file}\" {} skipped=\"{skipped}\">", totals(suite)));
        for test in suite {
            let inside = match &test.status {
                Status::Passed => String::new(),
                Status::Pending => "<skipped/>".into(),
                Status::Failed(failure) => {
                    let (message, details) = (
                        xml(&clean_line(&failure.message)),
                        xml(&details(test, failure).join("\n")),
                    );
                    format!("<failure message=\"{message}\">{details}</failure>")
                }
            };
            lines.push(format!(
                "    <testcase name=\"{}\" classname=\"{file}\">{inside}</testcase>",
                xml(&test.name)
            ));
        }
        lines.push("  </testsuite>".into());
    }
    lines.push("</testsuites>".into());
    lines.join("\n")
}

pub fn json(results: &Results) -> Value {
    let test = |test: &Tested| {
        let (status, failure) = match &test.status {
            Status::Passed => ("passed", None),
            Status::Pending => ("pending", None),
            Status::Failed(failure) => {
                ("failed", Some(json!({ "at": failure.at, "message": failure.message })))
            }
        };
        json!({
            "name": test.name,
            "file": test.file,
            "line": test.line,
            "status": status,
            "failure": failure,
            "output": test.output,
        })
    };
    let covered = |covered: &Covered| {
        let gaps: serde_json::Map<_, _> =
            covered.gaps.iter().map(|(file, gaps)| (file.clone(), json!(gaps))).collect();
        json!({
            "pack": covered.pack,
            "percent": covered.percent(),
            "run": covered.run,
            "lines": covered.lines,
            "never_run": gaps,
        })
    };
    let (passed, failed, pending) = results.counts();
    json!({
        "success": results.is_success(),
        "passed": passed,
        "failed": failed,
        "pending": pending,
        "tests": results.tests.iter().map(test).collect::<Vec<_>>(),
        "coverage": results.coverage.iter().map(covered).collect::<Vec<_>>(),
    })
}
