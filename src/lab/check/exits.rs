//! Keeps track of the prompts and boards that play can't get away from.

use std::collections::{BTreeMap, HashSet};

use super::findings::{Findings, Kind};
use crate::lab::trial::Trial;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::prompt::{Kind as Asked, Prompt};
use crate::model::text::excerpt;

/// Which prompts can be left. One play that gets away from a prompt clears it for good.
#[derive(Default)]
pub struct Exits {
    /// The places of the prompts that some play has left.
    left: HashSet<Option<Place>>,
    /// The shortest trial that is stuck at each prompt.
    stuck: BTreeMap<Option<Place>, (Trial, Prompt)>,
    /// The games that a script opens again whenever they are left.
    reopened: BTreeMap<Id, Trial>,
}

impl Exits {
    pub fn add_left(&mut self, prompts: HashSet<Option<Place>>) {
        self.left.extend(prompts);
    }

    pub fn add_reopened(&mut self, game: Id, trial: Trial) {
        self.reopened.entry(game).or_insert(trial);
    }

    /// Whether some play has left `prompt`, or has tried every answer at it.
    pub fn is_judged(&self, prompt: &Prompt) -> bool {
        self.left.contains(&prompt.place) || self.stuck.contains_key(&prompt.place)
    }

    pub fn add_stuck(&mut self, trial: Trial, prompt: &Prompt) {
        let earlier = self.stuck.get(&prompt.place).map(|(earlier, _)| earlier.arguments().len());
        if earlier.is_none_or(|earlier| trial.arguments().len() < earlier) {
            self.stuck.insert(prompt.place.clone(), (trial, prompt.clone()));
        }
    }

    pub fn report(&self, findings: &mut Findings) {
        for (game, trial) in &self.reopened {
            let message = format!(
                "the game \"{game}\" can't be left: after /quit, the script starts it again; \
                 look at the `quit` that hall.play gives, or let the player choose to try again"
            );
            findings.add_trial(Kind::Stuck, None, message, trial, None);
        }
        for (place, (trial, prompt)) in &self.stuck {
            if self.left.contains(place) {
                continue;
            }
            let mut message = format!(
                "the prompt \"{}\" can't be left: whatever is answered, the script asks on",
                excerpt(&prompt.text, 60)
            );
            if prompt.kind == Asked::Ask {
                message += "\n  If it has an answer, give that in a spec, where `check` finds it.";
            }
            findings.add_trial(Kind::Stuck, place.as_ref(), message, trial, None);
        }
    }
}
