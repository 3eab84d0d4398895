//! Saves come back exactly, under any name, and autosaves keep out of each other's way.

use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::model::config::Config;
use crate::model::data::{Data, Key};
use crate::model::digest::Digest;
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::recording::{RecordedGame, Recording};
use crate::model::rng::Rng;
use crate::model::run::{Change, Run};
use crate::model::save::{BoardState, Earlier, Position, SavedInput};
use crate::model::stat::Amount;
use crate::store::{recordings, yaml};

fn home() -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn save(state: Data) -> Save {
    let now = Position { state, rng: Rng::new(1), moves: 0 };
    let board = BoardState {
        milliseconds: 0,
        game: Id::hall("board"),
        version: 1,
        variant: Data::Nil,
        args: Data::Nil,
        hints: 0,
        deal: Rng::new(2),
        undo: [now.clone()].into(),
        now,
        entry_began: None,
        redo: vec![],
        given_up: false,
        restarted: false,
    };
    let about = About {
        player: "null".into(),
        game: "hall".into(),
        variant: "normal".into(),
        seed: u64::MAX,
        seed_chosen: false,
        packs: vec![],
        progress: "a\ncheckpoint:\nformat: 9".into(),
        ..About::default()
    };
    let answer = SavedInput::Answer { prompt: Digest::default(), text: "~".into() };
    Save {
        variant: Data::Nil,
        format: FORMAT,
        about,
        checkpoint: Run::new(7),
        ledger: vec![],
        made_with: BTreeMap::new(),
        inputs: vec![answer, SavedInput::Board(board.into())],
        prompt: None,
        earlier: vec![],
    }
}

fn names(home: &Home) -> Vec<String> {
    list(home).unwrap().into_iter().map(|listed| listed.name).collect()
}

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        "(yes|No|null|~|<<|true|1|-0|007|0x1F|0o7|1e3|1e999|\\.inf|\\.nan|1_000|\\+1|---|\\.\\.\\.|=)",
        "[ \t\r\n\0\u{1b}\u{7f}\u{85}\u{a0}\u{2028}\u{2029}\u{feff}\u{fffe}a1:#'\"\\\\*&!|>%@\\[{-]{0,8}",
        "[ \n\u{2028}\ta]{0,6}",
        "[a ]{100,200}",
        ".{0,12}",
    ]
}

fn any_data() -> impl Strategy<Value = Data> {
    let leaf = prop_oneof![
        any::<bool>().prop_map(Data::Bool),
        any::<f64>().prop_map(Data::Number),
        any::<i64>().prop_map(|n| Data::Number(n as f64)),
        any_text().prop_map(|text| text.as_str().into()),
        any_text().prop_map(|text| text.as_str().into()),
    ];
    leaf.prop_recursive(4, 40, 6, |inner| {
        let text = any_text().prop_map(|text| Key::Text(text.into()));
        let key = prop_oneof![(-2..6_i64).prop_map(Key::Int), text];
        prop::collection::btree_map(key, inner, 0..6).prop_map(Data::table)
    })
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn any_data_comes_back_exactly(data in any_data()) {
        let written = yaml::write(&save(data.clone())).unwrap();
        let back: Save = yaml::read(&text::decode(written.as_bytes()).unwrap().text).unwrap();
        // Unlike `==`, the debug form tells -0 from 0.
        prop_assert_eq!(format!("{back:?}"), format!("{:?}", save(data)));
    }
}

#[test]
fn the_deepest_data_fits_in_a_recording() {
    let (folder, _) = home();
    let deep = (0..limits::DATA_DEPTH).fold(true.into(), |inner, _| Data::record([("a", inner)]));
    let mut start = save(deep);
    end_scene(&mut start);
    let games = vec![RecordedGame { packs: None, before_edit: false, start, turns: vec![] }];
    let recording = Recording {
        format: crate::model::recording::FORMAT,
        config: Config::default(),
        packs: BTreeMap::new(),
        games,
    };
    let path = folder.path().join("game.yaml");
    recordings::write(&path, &recording).unwrap();
    assert_eq!(recordings::read(&path).unwrap(), recording);
}

#[test]
fn any_name_stays_in_the_folder_and_comes_back() {
    let (_folder, home) = home();
    let long = "é".repeat(2000);
    let longer = format!("{long}!");
    let typed = ["plain", "../up", "a\\b", ".", "..", "CON", "nul.txt", "🐉", "%41", "a~", " "];
    for (n, name) in typed.into_iter().chain([&*long, &*longer]).enumerate() {
        let save = save(Data::Number(n as f64));
        write(&home, name, &save).unwrap();
        assert_eq!(read(&home, name).unwrap(), save);
        assert!(names(&home).contains(&name.to_owned()), "{name}");
        assert_eq!(fs::read_dir(home.saves()).unwrap().count(), n + 1);
    }
    assert!(home.saves().join("plain.yaml").exists() && !home.saves().join("CON.yaml").exists());
    assert!(list(&home).unwrap().iter().all(|listed| listed.about.is_ok()));
}

#[test]
fn names_ignore_case_and_a_slip_gets_a_suggestion() {
    let (_folder, home) = home();
    write(&home, "monday", &save(Data::Nil)).unwrap();
    assert!(exists(&home, "MONDAY"));
    write(&home, "Monday", &save(Data::Nil)).unwrap();
    assert_eq!(names(&home), ["Monday"]);
    assert!(read(&home, "mondya").unwrap_err().to_string().contains("did you mean \"Monday\""));
    delete(&home, "monday").unwrap();
    assert!(names(&home).is_empty());
}

#[test]
fn a_newer_save_is_listed_but_neither_read_nor_replaced() {
    let (_folder, home) = home();
    crate::store::atomic::write(&path_of(&home, "new"), b"format: 99\n").unwrap();
    assert!(read(&home, "new").unwrap_err().to_string().contains("format 99"));
    assert!(write(&home, "new", &save(Data::Nil)).is_err());
    assert!(list(&home).unwrap()[0].about.is_err());
}

#[test]
fn a_running_game_keeps_its_slot_and_a_dead_one_can_be_continued() {
    let (_folder, home) = home();
    let (first, second) = (Autosave::claim(&home).unwrap(), Autosave::claim(&home).unwrap());
    first.write(&save(1.0.into())).unwrap();
    second.write(&save(2.0.into())).unwrap();
    assert!(names(&home).is_empty());
    assert!(Autosave::resume(&home, "autosave-1").is_err());
    drop(first);
    second.discard().unwrap();
    assert_eq!(names(&home), ["autosave-1"]);
    assert_eq!(read(&home, "autosave-1").unwrap(), save(1.0.into()));
    Autosave::resume(&home, "autosave-1").unwrap().discard().unwrap();
    assert!(names(&home).is_empty());
}

#[test]
fn a_new_game_never_takes_the_slot_of_another() {
    let (_folder, home) = home();
    for started in 1..=22 {
        Autosave::claim(&home).unwrap().write(&save(Data::Nil)).unwrap();
        assert_eq!(names(&home).len(), started);
    }
}

/// Changes a save as a turn might.
fn play(save: &mut Save, turn: u8, data: Data) {
    let Some(SavedInput::Board(board)) = save.inputs.last_mut() else { unreachable!() };
    let next = Position { state: Data::list([data.clone()]), ..board.now.clone() };
    match turn {
        0..=2 => {
            board.undo.push_back(std::mem::replace(&mut board.now, next));
            board.redo.clear();
        }
        3 => {
            board.redo.extend(board.undo.pop_back().map(|to| std::mem::replace(&mut board.now, to)))
        }
        4 => board.undo.extend(board.redo.pop().map(|to| std::mem::replace(&mut board.now, to))),
        5 => drop(board.undo.pop_front()),
        6 => {
            let another = SavedInput::Board(board.clone());
            save.inputs.push(another);
        }
        7 => drop(save.inputs.drain(..save.inputs.len() - 1)),
        8 => save.ledger.push(Change {
            source: Id::hall("move"),
            stat: "time".into(),
            amount: Amount::ONE,
            step: 1,
        }),
        9 => drop(save.ledger.pop()),
        10 => end_scene(save),
        _ => drop(Rc::make_mut(&mut save.checkpoint.storage).insert(PackId::classic(), data)),
    }
}

fn end_scene(save: &mut Save) {
    let (checkpoint, inputs) = (save.checkpoint.clone(), save.inputs.clone());
    save.earlier.truncate(1);
    save.earlier.insert(0, Earlier { checkpoint, ledger: save.ledger.len(), inputs }.into());
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn a_packed_autosave_is_its_last_turn_exactly(turns in prop::collection::vec((0..12_u8, any_data()), 1..16)) {
        let ((_folder, home), mut save) = (home(), save(Data::Nil));
        let ballast = "x".repeat(packed::PLAIN_BYTES).as_str().into();
        Rc::make_mut(&mut save.checkpoint.storage).insert(PackId::host(), ballast);
        let autosave = Autosave::claim(&home).unwrap();
        for (turn, data) in &turns {
            play(&mut save, *turn, data.clone());
            autosave.write(&save).unwrap();
        }
        let text = fs::read_to_string(path_of(&home, autosave.name())).unwrap();
        prop_assert_eq!(packed::records(&text).unwrap().lines().count(), turns.len());
        prop_assert!(text.len() < (2 + usize::from(turns[0].0 == 10)) * packed::PLAIN_BYTES);
        prop_assert!(read(&home, autosave.name()).unwrap() == save);
    }
}
