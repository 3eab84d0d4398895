//! The texts of a content file that a player reads, for the checker to proofread.

use crate::store::yaml::{self, Node, Value};

/// The fields in which `$names` are filled in.
const FILLED: [&str; 12] = [
    "say", "else", "pause", "variant", "label", "note", "question", "kills", "panel", "intro",
    "right", "wrong",
];
const OTHERS: [&str; 8] =
    ["title", "rules", "farewell", "alt", "name", "description", "death", "answers"];

pub struct Prose {
    pub line: usize,
    pub text: String,
    pub is_filled: bool,
    /// What follows the text on its line, if YAML took that for a comment but it may be more text.
    pub cut_off: Option<String>,
    /// It is a puzzle's one answer, but looks like a list that lacks its brackets.
    pub is_run_together: bool,
}

pub fn find(text: &str) -> Vec<Prose> {
    let (lines, mut all) = (Vec::from_iter(text.lines()), Vec::new());
    if let Ok(root) = yaml::load_as_written(text) {
        gather(&root, "", &lines, &mut all);
    }
    all
}

fn gather(node: &Node, field: &str, lines: &[&str], all: &mut Vec<Prose>) {
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| gather(item, field, lines, all)),
        Value::Map(entries) => {
            for entry in entries.iter().filter(|entry| yaml::fold(&entry.key) != "data") {
                gather(&entry.value, &yaml::fold(&entry.key), lines, all);
            }
        }
        _ if FILLED.contains(&field) || OTHERS.contains(&field) => all.push(Prose {
            line: node.line,
            text: node.spelling().unwrap_or_default().into(),
            is_filled: FILLED.contains(&field),
            cut_off: cut_off(node, lines),
            is_run_together: field == "answers"
                && matches!(&node.value, Value::Word(text) if text.contains(", "))
                && lines.get(node.line - 1).is_some_and(|line| !line.trim_start().starts_with('-')),
        }),
        _ => {}
    }
}

fn cut_off(node: &Node, lines: &[&str]) -> Option<String> {
    let text = node.spelling().filter(|_| !matches!(node.value, Value::Quoted(_)))?;
    // Text without quotes may run over several lines, and is cut on its last.
    let mut rest = text;
    for line in lines.get(node.line - 1..)? {
        if rest.is_empty() {
            break;
        }
        let (kept, comment) = line.split_once(" #").unwrap_or((line, ""));
        if kept.trim_end().ends_with(rest) && !comment.is_empty() {
            // A real comment is mostly set apart by more than one space.
            let is_set_apart = kept.ends_with(' ') && comment.starts_with(' ');
            return (!is_set_apart).then(|| format!("#{comment}"));
        }
        let starts = kept.char_indices().map(|(at, _)| kept[at..].trim());
        rest = starts
            .filter(|part| !part.is_empty())
            .find_map(|part| rest.strip_prefix(part))?
            .trim_start();
    }
    None
}
