//! A side of a flashcard, which Anki keeps as HTML.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::raised::{self, Level};

const BREAKS: [&[u8]; 7] = [b"br", b"div", b"p", b"li", b"tr", b"td", b"hr"];
/// `rt` and `rp` hold ruby, which spells out the very word that a card asks for.
const UNSEEN: [&[u8]; 6] = [b"script", b"style", b"rt", b"rp", b"template", b"title"];

#[derive(Default)]
pub struct Side {
    pub text: String,
    /// The name of its first picture.
    pub picture: Option<String>,
}

pub fn read(html: &str) -> Side {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut side, mut is_unseen) = (Side::default(), false);
    // Where each power or index that is still open began.
    let mut open: Vec<(usize, Level)> = Vec::new();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::String(text) if !is_unseen => side.text += &String::from_utf8_lossy(&text),
            Token::StartTag(tag) => match tag.name.as_slice() {
                b"sup" => open.push((side.text.len(), Level::Raised)),
                b"sub" => open.push((side.text.len(), Level::Lowered)),
                b"img" => {
                    let name = tag.attributes.get(b"src".as_slice());
                    side.picture =
                        side.picture.or(name.map(|it| String::from_utf8_lossy(it).into()));
                }
                name if BREAKS.contains(&name) => side.text.push('\n'),
                name => is_unseen |= UNSEEN.contains(&name),
            },
            Token::EndTag(tag) => match tag.name.as_slice() {
                b"sup" | b"sub" => {
                    let Some((start, level)) = open.pop() else { continue };
                    let run = side.text.split_off(start);
                    raised::push(&mut side.text, &run, level);
                }
                name if BREAKS.contains(&name) => side.text.push('\n'),
                // `</rt>` may be left out before `</ruby>`.
                name => is_unseen &= !UNSEEN.contains(&name) && name != b"ruby",
            },
            _ => {}
        }
    }
    Side { text: tidied(&side.text), ..side }
}

/// `text` without Anki's `[sound:NAME]`, empty lines and no-break spaces.
fn tidied(text: &str) -> String {
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default().to_owned();
    let silent = parts.fold(first, |all, it| all + it.split_once(']').map_or(it, |(_, rest)| rest));
    let spaced = silent.replace('\u{a0}', " ");
    spaced.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
