//! What the studio asks of the app.

use serde_json::{Value, json};

use super::{Player, assert_has, open, text};
use crate::app::{Audience, Offer};
use crate::model::id::Id;

const TALE: &str = "
register.stat { id = 'oil', hall = 'mine', start = 3 }
register.hall { id = 'mine', title = 'Mine', rules = 'Read.', first = 'gate' }
local function scene(id, words, to)
  register.encounter { id = id, hall = 'mine', run = function(player)
    ui.say(words .. player:get('oil')) ui.choose('Which?', { 'On', 'Stay' }) hall.go(to)
  end }
end
scene('gate', 'A gate. ', 'yard')
scene('yard', 'A yard. ', 'home')
register.encounter { id = 'home', hall = 'mine', ending = 'won', run = function() ui.say('Tea.') end }
";

fn reading() -> Player {
    let mut player = Player::with_pack(TALE, Audience::Visitor, None);
    player.start("mine", None);
    player
}

impl Player {
    /// Gives the app `TALE` with `new` in place of `old`, and gives the faults that it reports.
    fn edit(&mut self, old: &str, new: &str) -> usize {
        std::fs::write(self.home.path().join("mods/mine.lua"), TALE.replace(old, new)).unwrap();
        let engine = open(&self.home, self.audience, None).sitting.engine;
        let reply = self.app.take_edit(engine, Offer::default());
        reply.events.iter().filter(|it| matches!(it, crate::model::event::Event::Fault(_))).count()
    }

    /// All the words of the transcript.
    fn page(&mut self) -> String {
        let entries = self.show()["transcript"]["entries"].take();
        let words = entries.as_array().unwrap().iter().filter_map(|it| it["text"].as_str());
        Vec::from_iter(words).join("|")
    }
}

#[test]
fn an_edit_is_shown_at_the_same_scene_and_play_goes_on_from_there() {
    let mut player = reading();
    player.play(&["1"]);
    player.edit("A yard.", "A court.");
    assert_eq!(player.page(), "A court. 3");
    assert_eq!(player.reopen().page(), "A court. 3");
    assert_eq!(player.play(&["1"])["over"]["won"], true);
    assert_eq!(player.saves(), [""; 0]);
}

#[test]
fn an_edit_before_the_first_move_changes_the_starting_stats_too() {
    let mut player = reading();
    player.edit("start = 3", "start = 8");
    assert_eq!(player.page(), "A gate. 8");
}

#[test]
fn an_ending_is_told_again_as_edited() {
    let mut player = reading();
    player.play(&["1", "1"]);
    player.edit("Tea.", "Cocoa.");
    assert_has(&player.page(), "Cocoa.");
    assert_eq!(player.play["over"]["won"], true);
}

#[test]
fn an_edit_that_faults_in_this_scene_leaves_the_game_as_it_was_until_it_is_mended() {
    let mut player = reading();
    player.play(&["1"]);
    assert_eq!(player.edit("'A yard. '", "nil"), 1);
    assert_has(&player.page(), "A yard. 3");
    assert_eq!(player.edit("A yard.", "A court."), 0);
    assert_eq!(player.page(), "A court. 3");
}

#[test]
fn a_game_that_a_fault_has_stopped_goes_on_once_that_is_mended() {
    let mut player = reading();
    player.edit("'A yard. '", "nil");
    player.show();
    assert_eq!(player.play(&["1"])["over"]["faulted"], true);
    player.edit("A yard.", "A court.");
    assert_has(&player.page(), "A court. 3");
    assert_eq!(player.play["over"], Value::Null);
}

#[test]
fn a_game_starts_at_any_scene_stays_there_through_an_edit_and_follows_a_walkthrough() {
    let mut player = reading();
    let request = json!({ "ask": "start", "game": "mine", "name": "Ann" });
    let yard = Id::parse("mine:yard").ok();
    player.app.start_at(&serde_json::from_value(request).unwrap(), Some(7), yard);
    player.edit("A yard.", "A court.");
    assert_eq!(player.page(), "A court. 3");
    let end = player.app.follow("2".into()).to_json();
    assert_eq!(text(&end["view"]), "play");
    assert_has(&player.page(), "Stay|Tea.");
}
