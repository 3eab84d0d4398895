//! A condition that was evaluated in play, and whether it held. `check` collects these.

use crate::model::fault::Place;
use crate::model::id::PackId;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tested {
    pub home: PackId,
    pub text: String,
    pub place: Option<Place>,
    pub held: bool,
}
