//! The text of a flashcard's side, without the HTML that Anki's editor has put in it.

const BREAKS: [&str; 5] = ["br", "div", "p", "li", "tr"];
/// The entities that Anki writes. `&amp;` comes last, so that nothing is decoded twice.
const ENTITIES: [(&str, &str); 8] = [
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&apos;", "'"),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&amp;", "&"),
];

pub fn plain(html: &str) -> String {
    let text = replace_between(html, "<", '>', |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_lowercase();
        let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!');
        is_tag.then_some(if BREAKS.contains(&name.as_str()) { "\n" } else { "" })
    });
    let text = replace_between(&text, "[sound:", ']', |_| Some(""));
    let text = ENTITIES.iter().fold(text, |text, (entity, with)| text.replace(entity, with));
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Replaces each stretch from `open` to `close` with what `with` gives for its inside, if anything.
fn replace_between(
    text: &str,
    open: &str,
    close: char,
    with: impl Fn(&str) -> Option<&'static str>,
) -> String {
    let mut parts = text.split(open);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let replaced =
            part.split_once(close).and_then(|(inside, rest)| Some([with(inside)?, rest]));
        result.extend(replaced.unwrap_or([open, part]));
    }
    result
}
