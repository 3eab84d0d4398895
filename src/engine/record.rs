//! What a recording keeps of a turn.

use super::game::{Game, Turn};
use crate::model::digest::Digest;
use crate::model::event::Event;
use crate::model::fault::Limit;
use crate::model::recording::RecordedTurn;

/// The host's own wording and the pictures of boards stay out of the digest: the first may change
/// between releases, and the second depends on the window.
pub fn turn_record(game: &Game, turn: &Turn) -> RecordedTurn {
    let (mut digest, mut watchdog) = (game.run().digest(), false);
    for event in &turn.events {
        digest = match event {
            Event::Text { text, recorded, .. } => digest.with(recorded.as_deref().unwrap_or(text)),
            Event::Encounter(id) => digest.with(id.as_str()),
            Event::Fault(fault) => {
                watchdog |= fault.limit == Some(Limit::Watchdog);
                digest.with("fault").with(fault.pack.as_str())
            }
            Event::End(ending) => {
                digest.with([u8::from(ending.won)]).with_number(ending.score.unwrap_or(0))
            }
            _ => digest,
        };
    }
    if let Some(board) = game.position() {
        digest = digest.with_data(&board.state).with_number(board.moves.into());
    }
    let prompt = game.prompt().map_or_else(Digest::default, |prompt| prompt.digest());
    RecordedTurn { input: turn.taken.clone(), result: digest.with(String::from(prompt)), watchdog }
}
