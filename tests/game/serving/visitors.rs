//! What is each browser's own, what all share, and what is kept from them.

use serde_json::json;

use super::{HEAP, Server, said};
use crate::sandpit::Sandpit;

#[test]
fn taking_a_name_reaches_none_of_its_saves_bests_or_achievements() {
    let sandpit = Sandpit::short_hall(&format!(
        "register.achievement {{ id = 'done', title = 'Done' }}
         {}",
        HEAP.replace(
            "setup =",
            "finish = function() require('shelby:profile').award('done') end, setup ="
        )
    ));
    sandpit.run(&["play", "heap", "--name", "Ann"], "/save at_home\n");
    let server = Server::start(&sandpit, &[]);
    let (mut ann, mut other) = (server.visit("Ann", "mine:heap"), server.visit("Ann", "mine:heap"));
    ann.start(&server);
    ann.play(&server, &["/save den", "take", "take", "take"]);
    for (tab, has_played) in [(&mut ann, true), (&mut other, false)] {
        let saves = tab.look_at(&server, "saves");
        assert_eq!(saves["saves"].as_array().unwrap().len(), usize::from(has_played));
        assert_eq!(tab.look_at(&server, "achievements")["shown"][0]["earned"], has_played);
        assert_eq!(tab.look_at(&server, "variants")["variants"][0]["best"].is_number(), has_played);
    }
    for save in ["den", "at_home", "../../../saves/at_home"] {
        let why = other.refusal(&server, json!({ "ask": "load", "save": save }));
        assert!(why.starts_with("There is no save"), "{why}");
    }
    assert!(!sandpit.list("home/visitors").iter().any(|folder| ann.cookie.contains(folder)));
}

#[test]
fn the_top_ten_is_shared_with_other_browsers_and_the_terminal() {
    let sandpit = Sandpit::short_hall(HEAP);
    sandpit.run(&["play", "heap", "--name", "Host"], "take\ntake\ntake\n");
    let server = Server::start(&sandpit, &[]);
    std::thread::scope(|scope| {
        for name in ["Ann", "Bo", "Cy", "<b>Di</b>"] {
            let (mut tab, server) = (server.visit(name, "mine:heap"), &server);
            scope.spawn(move || (tab.start(server), tab.play(server, &["take"; 3])));
        }
    });
    let tables = server.visit("Ed", "mine:heap").look_at(&server, "scores");
    assert_eq!(tables["tables"][0]["places"].as_array().unwrap().len(), 5);
    sandpit.run(&["scores", "heap"], "").says("Host").says("<b>Di</b>");
}

#[test]
fn a_typed_variant_ranks_only_in_its_own_browser() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut ann = server.visit("Ann", "mine:heap");
    ann.ask(&server, json!({ "ask": "start", "id": "a", "variant": "odd" }));
    ann.play(&server, &["take"; 3]);
    assert_eq!(ann.look_at(&server, "scores")["tables"][0]["table"], "odd");
    assert_eq!(server.visit("Bo", "mine:heap").look_at(&server, "scores")["tables"], json!([]));
}

#[test]
fn a_visitor_changes_no_config_and_runs_no_lua() {
    let sandpit = Sandpit::short_hall("");
    let config = sandpit.read("home/config.yaml");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    let shown = tab.play(&server, &["/settings", "music 99", "/lua print(6 * 7)", "/reload"]);
    assert!(!said(&shown).contains("42") && shown["status"]["position"] == 0);
    assert_eq!(sandpit.read("home/config.yaml"), config);
    assert_eq!(sandpit.list("home"), ["config.yaml", "media_key", "mods", "visitors"]);
}

#[test]
fn no_seed_answer_script_or_path_reaches_the_page() {
    let sandpit = Sandpit::short_hall(
        "register.puzzle { id = 'door', question = 'Password?', answers = { 'swordfish' } }
         register.on('step', function(_, e) e.id = 'door' end)
         register.action { id = 'kick', label = 'Kick', run = function() error('swordfish') end }",
    );
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    let mut sent = tab.ask(&server, json!({ "ask": "start", "id": "a", "seed": 7 })).to_string();
    sent += &tab.play(&server, &["read"]).to_string();
    let folder = format!("home/visitors/{}", sandpit.list("home/visitors")[0]);
    let save = sandpit.read(&format!("{folder}/saves/autosave-1.yaml"));
    let seed = save.lines().find_map(|line| line.trim().strip_prefix("seed: ")).unwrap();
    std::fs::create_dir(sandpit.path(format!("{folder}/saves/den.yaml"))).unwrap();
    let save =
        json!({ "ask": "save", "opening": tab.shown["opening"], "save": "den", "sure": true });
    sent += &tab.refusal(&server, save);
    for line in ["view", "Kick", "/load", "move", "/look"] {
        sent += &tab.play(&server, &[line]).to_string();
    }
    sent += &tab.look_at(&server, "lobby").to_string();
    assert!(
        sent.contains("Password?") && sent.contains("has a fault") && sent.contains("den.yaml")
    );
    for secret in [seed, "swordfish", sandpit.path("home").to_str().unwrap()] {
        assert!(seed != "7" && !sent.contains(secret), "{secret} is in {sent}");
    }
    assert!(sandpit.read("work/log").contains("swordfish"));
}
