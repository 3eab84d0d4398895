//! The host's words in a sheet's puzzles. They are written in English as the sheet is read, since its
//! questions may join halls in several languages, and so are translated as each is asked.

use std::rc::Rc;

use crate::model::language::in_english;
use crate::model::media::Image;
use crate::model::words::{Said, message, say};

/// The message `id`, if `text` is its English and the game is in another language.
fn translated(text: &str, id: &str) -> Option<String> {
    in_english(|| message(id, &[])).filter(|english| english == text).map(|_| message(id, &[]))
}

fn said(text: &str, translation: Option<String>) -> Said {
    translation.map_or_else(|| text.into(), |shown| Said { shown, recorded: Some(text.into()) })
}

pub fn question(text: &str) -> Said {
    said(text, translated(text, "quiz-name-the-picture"))
}

pub fn picture(image: &Rc<Image>) -> Rc<Image> {
    let alt = image.alt.as_ref().and_then(|alt| translated(alt, "quiz-picture"));
    alt.map_or_else(|| image.clone(), |alt| Image { alt: Some(alt), ..Image::clone(image) }.into())
}

/// A verdict may have a remark on the lines after it.
pub fn verdict(text: &str) -> Said {
    let (first, remark) = text.split_at(text.find('\n').unwrap_or(text.len()));
    let wrong = || {
        let answer = first.strip_prefix(&in_english(|| say!("quiz-wrong", answer = ""))?)?;
        Some(say!("quiz-wrong", answer = answer))
    };
    said(text, translated(first, "hall-right").or_else(wrong).map(|first| first + remark))
}
