//! A save, stored as its difference from the one before it in the same game.

use std::rc::Rc;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::model::id::PackId;
use crate::model::run::Run;
use crate::model::save::{BoardState, Position, Save, SavedInput};

#[derive(Serialize, Deserialize)]
pub struct Delta {
    kept: Kept,
    /// The new save, less all that was kept.
    rest: Save,
}

/// What has not changed since the save before. Each number counts the first items of a list.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Kept {
    ledger: usize,
    inputs: usize,
    #[serde(flatten)]
    of_checkpoint: KeptOfRun,
    /// What each earlier scene's checkpoint shares with the checkpoint of the save before.
    #[serde(default)]
    of_earlier: Vec<KeptOfRun>,
    /// These three are for the board that follows the kept inputs. Its undo history has lost its
    /// `forgotten` oldest positions and kept the next `undo`.
    undo: usize,
    forgotten: usize,
    redo: usize,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct KeptOfRun {
    storage: Vec<PackId>,
    profile: bool,
}

const KEEPS_TOO_MUCH: &str = "it keeps more than there was";

impl KeptOfRun {
    /// Takes out of `new` what it shares with `old`.
    fn trim(old: &Run, new: &mut Run) -> Self {
        let mut kept =
            Self { storage: Vec::new(), profile: Rc::ptr_eq(&old.profile, &new.profile) };
        Rc::make_mut(&mut new.storage).retain(|pack, data| {
            let is_kept = old.storage.get(pack).is_some_and(|old| old.is_same(data));
            kept.storage.extend(is_kept.then(|| pack.clone()));
            !is_kept
        });
        if kept.profile {
            new.profile = Rc::default();
        }
        kept
    }

    fn restore(self, old: &Run, new: &mut Run) -> Result<()> {
        for pack in self.storage {
            let Some(data) = old.storage.get(&pack) else { anyhow::bail!(KEEPS_TOO_MUCH) };
            Rc::make_mut(&mut new.storage).insert(pack, data.clone());
        }
        if self.profile {
            new.profile = old.profile.clone();
        }
        Ok(())
    }
}

/// Compares states by address, which is instant. A false "no" only writes a position again.
fn is_same(a: &Position, b: &Position) -> bool {
    a.state.is_same(&b.state) && a.moves == b.moves && a.rng == b.rng
}

fn is_same_input(a: &SavedInput, b: &SavedInput) -> bool {
    let (SavedInput::Board(a), SavedInput::Board(b)) = (a, b) else { return a == b };
    let is_bare = |board: &BoardState| {
        board.undo.is_empty() && board.redo.is_empty() && board.entry_began.is_none()
    };
    is_same(&a.now, &b.now)
        && is_bare(a)
        && is_bare(b)
        && (a.hints, a.given_up) == (b.hints, b.given_up)
}

/// How many positions at the bottom of two stacks are the same. It searches down from the top,
/// because nothing beneath an unchanged position can have changed.
fn shared<'a, Stack>(old: Stack, new: Stack) -> usize
where
    Stack: DoubleEndedIterator<Item = &'a Position> + ExactSizeIterator,
{
    old.zip(new).rposition(|(old, new)| is_same(old, new)).map_or(0, |top| top + 1)
}

fn board(input: Option<&mut SavedInput>) -> Option<&mut BoardState> {
    if let SavedInput::Board(board) = input? { Some(board) } else { None }
}

impl Kept {
    /// Notes how much of `old`'s history `new` has kept, and gives `new` without that.
    fn trim(&mut self, old: &BoardState, new: &BoardState) -> BoardState {
        let is_oldest = |position| new.undo.front().is_some_and(|oldest| is_same(position, oldest));
        self.forgotten = old.undo.iter().position(is_oldest).unwrap_or(0);
        self.undo = shared(old.undo.range(self.forgotten..), new.undo.iter());
        self.redo = shared(old.redo.iter(), new.redo.iter());
        BoardState {
            game: new.game.clone(),
            variant: new.variant.clone(),
            args: new.args.clone(),
            deal: new.deal.clone(),
            now: new.now.clone(),
            entry_began: new.entry_began.clone(),
            undo: new.undo.range(self.undo..).cloned().collect(),
            redo: new.redo[self.redo..].to_vec(),
            ..*new
        }
    }
}

impl Delta {
    /// `before` must be an earlier save of the same game, as its ledger is taken to have only grown.
    pub fn between(before: Option<&Save>, save: &Save) -> Self {
        let mut kept = Kept::default();
        let Some(before) = before else { return Self { kept, rest: save.clone() } };
        kept.ledger = before.ledger.len().min(save.ledger.len());

        let pairs = before.inputs.iter().zip(&save.inputs);
        kept.inputs = pairs.take_while(|(old, new)| is_same_input(old, new)).count();
        let inputs = match (before.inputs.get(kept.inputs), &save.inputs[kept.inputs..]) {
            (Some(SavedInput::Board(old)), [SavedInput::Board(new), later @ ..]) => {
                [&[SavedInput::Board(kept.trim(old, new).into())], later].concat()
            }
            (_, new) => new.to_vec(),
        };

        let (mut checkpoint, mut earlier) = (save.checkpoint.clone(), save.earlier.clone());
        kept.of_checkpoint = KeptOfRun::trim(&before.checkpoint, &mut checkpoint);
        for scene in earlier.iter_mut().map(Rc::make_mut) {
            kept.of_earlier.push(KeptOfRun::trim(&before.checkpoint, &mut scene.checkpoint));
        }

        let rest = Save {
            about: save.about.clone(),
            variant: save.variant.clone(),
            made_with: save.made_with.clone(),
            checkpoint,
            ledger: save.ledger[kept.ledger..].to_vec(),
            inputs,
            earlier,
            ..*save
        };
        Self { kept, rest }
    }

    pub fn apply(self, before: Option<Save>) -> Result<Save> {
        let Self { kept, rest: mut save } = self;
        let Some(mut before) = before else {
            ensure!(kept == Kept::default(), KEEPS_TOO_MUCH);
            return Ok(save);
        };
        if kept.undo > 0 || kept.redo > 0 {
            let boards =
                board(before.inputs.get_mut(kept.inputs)).zip(board(save.inputs.first_mut()));
            let Some((old, new)) = boards else { anyhow::bail!(KEEPS_TOO_MUCH) };
            ensure!(
                kept.forgotten.saturating_add(kept.undo) <= old.undo.len()
                    && kept.redo <= old.redo.len(),
                KEEPS_TOO_MUCH
            );
            old.undo.drain(..kept.forgotten);
            old.undo.truncate(kept.undo);
            old.undo.append(&mut new.undo);
            new.undo = std::mem::take(&mut old.undo);
            new.redo = joined(std::mem::take(&mut old.redo), kept.redo, &mut new.redo);
        }
        ensure!(
            kept.ledger <= before.ledger.len() && kept.inputs <= before.inputs.len(),
            KEEPS_TOO_MUCH
        );
        save.ledger = joined(before.ledger, kept.ledger, &mut save.ledger);
        save.inputs = joined(before.inputs, kept.inputs, &mut save.inputs);
        kept.of_checkpoint.restore(&before.checkpoint, &mut save.checkpoint)?;
        for (kept, scene) in kept.of_earlier.into_iter().zip(&mut save.earlier) {
            kept.restore(&before.checkpoint, &mut Rc::make_mut(scene).checkpoint)?;
        }
        Ok(save)
    }
}

fn joined<T>(mut old: Vec<T>, kept: usize, new: &mut Vec<T>) -> Vec<T> {
    old.truncate(kept);
    old.append(new);
    old
}
