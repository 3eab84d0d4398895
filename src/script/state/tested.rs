//! A condition that play has asked about, for the checker.

use crate::model::fault::Place;
use crate::model::id::PackId;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tested {
    pub home: PackId,
    pub text: String,
    pub place: Option<Place>,
    pub held: bool,
}
