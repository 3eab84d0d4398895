//! A hall's menu, and the list of items to use.

use std::borrow::Cow;
use std::rc::Rc;

use crate::engine::command::Order;
use crate::engine::state::{Flow, Stage};
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::wording::Phrase;
use crate::script::{Callback, Drawn, Hall, HallAction, Item, Text};

#[derive(Clone, Copy)]
pub enum Line<'a> {
    Move,
    Action(&'a HallAction),
    View,
    Quit,
    Use,
}

impl<'a> Line<'a> {
    fn key(self) -> Option<&'a str> {
        match self {
            Self::Move => Some("move"),
            Self::Action(offered) => offered.action.key.as_deref(),
            Self::View => Some("view"),
            Self::Quit => Some("quit"),
            Self::Use => Some("use"),
        }
    }
}

#[derive(Default)]
pub struct Menu<'a> {
    /// What is on offer, with its label.
    lines: Vec<(Line<'a>, Cow<'a, str>)>,
    /// The prompt for `lines`, kept for reuse if no function, item or bar can change it.
    settled: Option<Rc<Prompt>>,
}

impl<'a> Menu<'a> {
    pub fn line(&self, index: usize) -> Line<'a> {
        self.lines[index].0
    }

    /// The menu for the player as they are now.
    pub fn offer(&mut self, stage: &Stage, hall: &'a Hall) -> Rc<Prompt> {
        let is_plain = {
            let run = &stage.world().run;
            run.items.is_empty() && !run.has_bars()
        };
        if let Some(prompt) = self.settled.as_ref().filter(|_| is_plain) {
            return prompt.clone();
        }
        let prompt = self.lay_out(stage, hall);
        let is_fixed = |HallAction { action, .. }: &HallAction| {
            action.when.is_none() && matches!(action.label, Text::Fixed(_))
        };
        self.settled = (is_plain && hall.actions.iter().all(is_fixed)).then(|| prompt.clone());
        prompt
    }

    fn lay_out(&mut self, stage: &Stage, hall: &'a Hall) -> Rc<Prompt> {
        let host_line = |line, phrase| (line, Cow::Borrowed(hall.wording.get(phrase)));
        let action_line = |offered: &'a HallAction| {
            let action = &offered.action;
            stage.vm().allows(&action.id, action.when.as_ref()).then_some(())?;
            let label = match &action.label {
                Text::Fixed(label) => Cow::Borrowed(label.as_str()),
                Text::Computed(label) => Cow::Owned(stage.vm().label(label)?),
            };
            Some((Line::Action(offered), label))
        };
        let (own, others) =
            hall.actions.split_at(hall.actions.partition_point(|action| action.is_own));
        let lines = &mut self.lines;
        lines.clear();
        lines.push(host_line(Line::Move, Phrase::Move));
        lines.extend(own.iter().filter_map(action_line));
        lines.extend([host_line(Line::View, Phrase::View), host_line(Line::Quit, Phrase::Quit)]);
        lines.extend(others.iter().filter_map(action_line));
        if !usable(stage).is_empty() {
            lines.push(host_line(Line::Use, Phrase::Use));
        }

        // Most turns offer what the last one did.
        let mut last = hall.cache.menu.borrow_mut();
        match &*last {
            Some(prompt) if self.is_shown_by(prompt) => prompt.clone(),
            _ => last.insert(Rc::new(self.prompt(hall))).clone(),
        }
    }

    fn is_shown_by(&self, prompt: &Prompt) -> bool {
        let is_same = |((line, label), choice): (&(Line, Cow<str>), &Choice)| {
            *label == choice.label && line.key() == choice.key.as_deref()
        };
        self.lines.len() == prompt.choices.len()
            && self.lines.iter().zip(&prompt.choices).all(is_same)
    }

    /// The prompt that offers `lines`. If two lines have the same key, only the first gets it.
    fn prompt(&self, hall: &Hall) -> Prompt {
        let mut keys = rustc_hash::FxHashSet::default();
        let choice = |(index, (line, label)): (usize, &(Line<'a>, Cow<str>))| {
            let key = line.key().filter(|key| keys.insert(*key));
            let (quits, is_hosts) = (matches!(line, Line::Quit), !matches!(line, Line::Action(_)));
            Choice { quits, is_hosts, ..Choice::numbered(index, &**label, key) }
        };
        let choices = self.lines.iter().enumerate().map(choice).collect();
        // A line's number is steady only if no line up to it can come and go.
        let own = hall.actions.iter().take_while(|offered| offered.is_own);
        let steady = match own.clone().position(|offered| offered.action.when.is_some()) {
            Some(always) => [Line::Move].len() + always,
            None => [Line::Move, Line::View, Line::Quit].len() + own.count(),
        };
        Prompt { steady, ..Prompt::new(Kind::Hall, hall.wording.get(Phrase::Prompt), choices) }
    }
}

fn usable(stage: &Stage) -> Vec<(&Item, &Callback)> {
    let world = stage.world();
    let held = world.run.items.keys().filter(|id| !world.run.is_barred(id));
    held.filter_map(|id| stage.catalog().item(id))
        .filter_map(|item| Some((&**item, item.use_it.as_ref()?)))
        .collect()
}

/// The `use` of the item that the player picks, if any.
pub async fn choose_item<'a>(stage: &'a Stage, hall: &Hall) -> Flow<Option<&'a Callback>> {
    let items = usable(stage);
    let label = |item: &Item| match item.lot.description.as_str() {
        "" => item.title(),
        description => format!("{}: {}", item.title(), description.replace('\n', " ")),
    };
    let choice = |(index, (item, _)): (usize, &(&Item, _))| {
        Choice::numbered(index, label(item), Some(item.id.name()))
    };
    let back = Choice::numbered(items.len(), hall.wording.said(Phrase::NeverMind), Some("back"));
    let choices = items.iter().enumerate().map(choice).chain([Choice { is_hosts: true, ..back }]);
    let prompt = Prompt::new(Kind::Choose, hall.wording.said(Phrase::UseWhich), choices.collect());
    Ok(match stage.ask(Rc::new(prompt)).await? {
        Order::Choice(index) => items.get(index).map(|(_, use_it)| *use_it),
        _ => None,
    })
}
