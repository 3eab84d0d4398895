//! Showing a board's position: as a picture, in words, or both.

use std::collections::HashSet;
use std::rc::Rc;

use crate::engine::state::{Analysis, Match, Stage};
use crate::model::board::Screen;
use crate::model::data::Data;
use crate::model::event::Event;
use crate::model::scene::{Depiction, Drawing};
use crate::model::style::{Line, plain};
use crate::model::text::{excerpt, words};
use crate::model::words::say;
use crate::script::{Board, ScriptResult};

/// The stage's screen, when the board has been played for `milliseconds`.
fn screen_after(stage: &Stage, milliseconds: u64) -> Screen {
    let mut screen = stage.screen.borrow().clone();
    screen.seconds = screen.seconds.saturating_add((milliseconds / 1_000) as u32);
    screen
}

impl Analysis {
    pub fn view(
        &mut self,
        stage: &Stage,
        board: &Board,
        milliseconds: u64,
    ) -> ScriptResult<Rc<[Line]>> {
        let screen = screen_after(stage, milliseconds);
        if let Some((_, lines)) = self.view.as_ref().filter(|(drawn_for, _)| *drawn_for == screen) {
            return Ok(lines.clone());
        }
        let lines: Rc<[Line]> = stage.vm().view(board, &self.state, &screen)?.into();
        self.view = Some((screen, lines.clone()));
        Ok(lines)
    }
}

/// Reports a fault in a scene or a description, so that the game can go on without it. The script
/// may have used up the budget, so what is shown in its place gets another.
fn unless_faulty<T>(stage: &Stage, result: ScriptResult<T>) -> Option<T> {
    let report = |fault| {
        stage.emit(Event::Fault(fault));
        stage.vm().spare_budget();
    };
    result.map_err(report).ok()
}

impl Match {
    /// The event that shows the board. A player who listens gets only what has changed, if
    /// anything.
    pub fn show(&mut self, stage: &Stage, board: &Board) -> ScriptResult<Option<Event>> {
        let Screen { spoken, graphical, .. } = *stage.screen.borrow();
        if graphical {
            return Ok(Some(Event::Depiction(self.depict(stage, board)?.into())));
        } else if spoken {
            return Ok(unless_faulty(stage, self.news(stage, board))
                .flatten()
                .map(Event::Description));
        }
        self.described = None;
        let lines = self.analysis.view(stage, board, self.saved.milliseconds)?;
        Ok(Some(Event::View { lines, moves: self.saved.now.moves }))
    }

    fn depict(&mut self, stage: &Stage, board: &Board) -> ScriptResult<Depiction> {
        let screen = screen_after(stage, self.saved.milliseconds);
        let scene =
            board.scene.as_ref().map(|it| stage.vm().scene(it, &self.analysis.state, &screen));
        let drawing = match scene.and_then(|scene| unless_faulty(stage, scene)) {
            Some(scene) => Drawing::Scene(scene),
            None => Drawing::Lines(self.analysis.view(stage, board, self.saved.milliseconds)?),
        };
        let is_first = self.described.is_none();
        let change = unless_faulty(stage, self.news(stage, board)).flatten().filter(|_| !is_first);
        // A picture's text can change with the selection or the window, though the state has not.
        if board.describe.is_none()
            && let Ok((whole, _)) = self.describe(stage, board, None)
        {
            self.described = Some((self.saved.now.state.clone(), whole));
        }
        let description =
            self.described.as_ref().map(|(_, whole)| whole.clone()).unwrap_or_default();
        Ok(Depiction { drawing, description, change, moves: self.saved.now.moves })
    }

    /// The whole position the first time, and after that whatever has changed.
    fn news(&mut self, stage: &Stage, board: &Board) -> ScriptResult<Option<String>> {
        let (state, described) = (self.saved.now.state.clone(), self.described.clone());
        if described.as_ref().is_some_and(|(before, _)| *before == state) {
            return Ok(None);
        }
        let (whole, change) =
            self.describe(stage, board, described.as_ref().map(|described| &described.0))?;
        let news = match described {
            Some((_, before)) => change.unwrap_or_else(|| new_lines(&whole, &before)),
            None => whole.clone(),
        };
        self.described = Some((state, whole));
        Ok((!news.is_empty()).then_some(news))
    }

    /// The position in words: all of it, or the lines that hold the words `wanted`.
    pub fn look(&mut self, stage: &Stage, board: &Board, wanted: &str) -> ScriptResult<Event> {
        let (whole, sought) = (self.describe(stage, board, None)?.0, words(wanted));
        if sought.is_empty() {
            let moves = say!("look-moves", count = self.saved.now.moves);
            return Ok(Event::Description(format!("{}\n{moves}", whole.trim_end())));
        }
        let holds = |line: &&str| words(line).windows(sought.len()).any(|part| part == sought);
        let found: Vec<&str> = whole.lines().filter(holds).collect();
        Ok(if found.is_empty() {
            let wanted = excerpt(wanted, 30);
            Event::Rejected(say!("look-in-vain", wanted = wanted))
        } else {
            Event::Description(found.join("\n"))
        })
    }

    /// The position in words, and the pack's words for the change from `before`. A board with no
    /// `describe`, or a faulty one, gives the text of its picture.
    fn describe(
        &mut self,
        stage: &Stage,
        board: &Board,
        before: Option<&Data>,
    ) -> ScriptResult<(String, Option<String>)> {
        let words =
            board.describe.as_ref().map(|it| stage.vm().describe(it, &self.analysis.state, before));
        if let Some(words) = words.and_then(|words| unless_faulty(stage, words)) {
            return Ok(words);
        }
        let view = self.analysis.view(stage, board, self.saved.milliseconds)?;
        let lines = view.iter().map(|line| plain(line)).filter(|line| !line.trim().is_empty());
        Ok((lines.collect::<Vec<_>>().join("\n"), None))
    }
}

fn new_lines(now: &str, before: &str) -> String {
    let old: HashSet<&str> = before.lines().collect();
    now.lines().filter(|line| !old.contains(line)).collect::<Vec<_>>().join("\n")
}
