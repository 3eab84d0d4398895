//! The catalogue, `lang/en.ftl`, against the source that uses it.

use std::collections::BTreeMap;

use crate::sandpit::in_repository;

/// The source puts these ids together, from a prefix and a name.
const FAMILIES: [&str; 8] =
    ["hall-", "word-", "help-", "command-", "setting-", "page-form-", "page-theme-", "page-speed-"];

/// The text of each message, by its id.
pub fn messages(code: &str) -> BTreeMap<String, String> {
    let catalogue = std::fs::read_to_string(in_repository(&format!("lang/{code}.ftl"))).unwrap();
    let (mut messages, mut id) = (BTreeMap::<String, String>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split_once(" =").unwrap().0;
        }
        *messages.entry(id.into()).or_default() += line;
    }
    messages.remove("");
    messages
}

fn source(folder: &str) -> String {
    let entries = walkdir::WalkDir::new(in_repository(folder)).into_iter().flatten();
    entries.filter_map(|entry| std::fs::read_to_string(entry.path()).ok()).collect()
}

/// The id in each call of `say` that spells one out, and the rest of that call.
fn calls<'a>(source: &'a str, opening: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let starts = source.match_indices(opening).filter(|(at, _)| !source[..*at].ends_with("ui."));
    starts.filter_map(|(at, _)| {
        let (id, rest) =
            source[at + opening.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        let mut depth = 1;
        let end = rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        });
        Some((id, &rest[..end?]))
    })
}

#[test]
fn each_message_that_is_said_exists_and_is_given_its_arguments() {
    let messages = messages("en");
    for (folder, opening) in
        [("src", "say!("), ("web/page", "say("), ("web/engine", "say("), ("scripts", "say(")]
    {
        let source = source(folder);
        assert!(calls(&source, opening).count() > 5, "{folder}");
        for (id, given) in calls(&source, opening) {
            let text = messages.get(id).unwrap_or_else(|| panic!("{folder} says {id}"));
            for argument in text.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()) {
                assert!(given.contains(argument), "{folder} says {id} without {argument}");
            }
            assert!(
                !folder.starts_with("web") || !text.contains("->"),
                "the page can't choose in {id}"
            );
        }
    }
}

#[test]
fn no_message_is_unused() {
    let source = ["src", "web/page", "web/engine", "web/studio", "scripts"].map(source).concat();
    let is_used = |id: &String| {
        source.contains(&format!("\"{id}\"")) || FAMILIES.iter().any(|it| id.starts_with(it))
    };
    assert_eq!(Vec::from_iter(messages("en").into_keys().filter(|id| !is_used(id))), [""; 0]);
}
