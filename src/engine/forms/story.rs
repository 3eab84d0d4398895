//! A story: one script, from start to outcome.

use crate::engine::state::{Flow, Stage, Stop};
use crate::model::board::Playthrough;
use crate::model::data::Data;
use crate::script::{Argument, Callback};

pub async fn play(
    stage: &Stage,
    run: &Callback,
    (variant, args): &(Data, Data),
) -> Flow<Playthrough> {
    match stage.perform(run, Argument::Variant(variant, args)).await {
        Ok(returned) => {
            Ok(Playthrough { outcome: Some(returned.outcome()?), ..Playthrough::default() })
        }
        Err(Stop::Quit) => Ok(Playthrough::default()),
        Err(stop) => Err(stop),
    }
}
