//! One save, told by how it differs from the one before it in the same game.

use std::rc::Rc;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::model::id::PackId;
use crate::model::save::{BoardState, Position, Save, SavedInput};

#[derive(Serialize, Deserialize)]
pub struct Delta {
    kept: Kept,
    /// The save without that.
    rest: Save,
}

/// What is as it was: the first so many of each list, and so on.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Kept {
    ledger: usize,
    inputs: usize,
    storage: Vec<PackId>,
    profile: bool,
    /// Of the board that follows the inputs kept: its undo history, after the oldest `forgotten`.
    undo: usize,
    forgotten: usize,
    redo: usize,
}

/// Compares by address, which takes no time, and at worst writes something again.
fn is_same(a: &Position, b: &Position) -> bool {
    a.state.is_same(&b.state) && a.moves == b.moves && a.rng == b.rng
}

fn is_same_input(a: &SavedInput, b: &SavedInput) -> bool {
    match (a, b) {
        (SavedInput::Board(a), SavedInput::Board(b)) => {
            is_same(&a.now, &b.now) && a.undo.is_empty() && a.redo.is_empty() && a == b
        }
        _ => a == b,
    }
}

fn common<'a, T: 'a>(
    a: impl IntoIterator<Item = &'a T>,
    b: impl IntoIterator<Item = &'a T>,
    is_same: fn(&T, &T) -> bool,
) -> usize {
    a.into_iter().zip(b).take_while(|(a, b)| is_same(a, b)).count()
}

fn board(input: Option<&mut SavedInput>) -> Option<&mut BoardState> {
    if let SavedInput::Board(board) = input? { Some(board) } else { None }
}

impl Delta {
    pub fn between(before: Option<&Save>, save: &Save) -> Self {
        let (mut kept, mut rest) = (Kept::default(), save.clone());
        let Some(before) = before else { return Self { kept, rest } };
        kept.ledger = common(&before.ledger, &save.ledger, PartialEq::eq);
        rest.ledger.drain(..kept.ledger);
        kept.inputs = common(&before.inputs, &save.inputs, is_same_input);
        rest.inputs.drain(..kept.inputs);
        Rc::make_mut(&mut rest.checkpoint.storage).retain(|pack, data| {
            let is_kept = before.checkpoint.storage.get(pack).is_some_and(|old| old.is_same(data));
            kept.storage.extend(is_kept.then(|| pack.clone()));
            !is_kept
        });
        kept.profile = Rc::ptr_eq(&before.checkpoint.profile, &save.checkpoint.profile);
        if kept.profile {
            rest.checkpoint.profile = Rc::default();
        }
        if let (Some(SavedInput::Board(old)), Some(new)) =
            (before.inputs.get(kept.inputs), board(rest.inputs.first_mut()))
        {
            let is_oldest =
                |position| new.undo.front().is_some_and(|oldest| is_same(position, oldest));
            kept.forgotten = old.undo.iter().position(is_oldest).unwrap_or(0);
            kept.undo = common(old.undo.range(kept.forgotten..), &new.undo, is_same);
            new.undo.drain(..kept.undo);
            kept.redo = common(&old.redo, &new.redo, is_same);
            new.redo.drain(..kept.redo);
        }
        Self { kept, rest }
    }

    pub fn apply(self, before: Option<Save>) -> Result<Save> {
        const TOO_MUCH: &str = "it keeps more than there was";
        let Self { kept, rest: mut save } = self;
        let Some(mut before) = before else {
            ensure!(kept == Kept::default(), TOO_MUCH);
            return Ok(save);
        };
        if kept.undo > 0 || kept.redo > 0 {
            let boards =
                board(before.inputs.get_mut(kept.inputs)).zip(board(save.inputs.first_mut()));
            let Some((old, new)) = boards else { anyhow::bail!(TOO_MUCH) };
            ensure!(
                kept.forgotten.saturating_add(kept.undo) <= old.undo.len()
                    && kept.redo <= old.redo.len(),
                TOO_MUCH
            );
            old.undo.drain(..kept.forgotten);
            old.undo.truncate(kept.undo);
            old.undo.append(&mut new.undo);
            new.undo = std::mem::take(&mut old.undo);
            new.redo = joined(std::mem::take(&mut old.redo), kept.redo, &mut new.redo);
        }
        ensure!(kept.ledger <= before.ledger.len() && kept.inputs <= before.inputs.len(), TOO_MUCH);
        save.ledger = joined(before.ledger, kept.ledger, &mut save.ledger);
        save.inputs = joined(before.inputs, kept.inputs, &mut save.inputs);
        for pack in kept.storage {
            let Some(data) = before.checkpoint.storage.get(&pack) else { anyhow::bail!(TOO_MUCH) };
            Rc::make_mut(&mut save.checkpoint.storage).insert(pack, data.clone());
        }
        if kept.profile {
            save.checkpoint.profile = before.checkpoint.profile;
        }
        Ok(save)
    }
}

fn joined<T>(mut old: Vec<T>, kept: usize, new: &mut Vec<T>) -> Vec<T> {
    old.truncate(kept);
    old.append(new);
    old
}
