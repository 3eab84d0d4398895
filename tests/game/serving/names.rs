//! Two names in one browser.

use serde_json::json;

use super::{HEAP, Server, Tab, said};
use crate::sandpit::Sandpit;

fn ann_and_bo(server: &Server) -> (Tab, Tab) {
    let mut ann = server.visit("Ann", "mine:heap");
    ann.start(server);
    ann.play(server, &["take", "/save den"]);
    (ann.clone(), Tab { name: "Bo".into(), ..ann })
}

#[test]
fn a_second_name_neither_sees_nor_plays_nor_deletes_the_games_of_the_first() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let (mut ann, mut bo) = ann_and_bo(&server);
    let table = bo.ask(&server, ann.a_move("take"));
    assert!(table["stale"] == true && table.get("board").is_none(), "{table}");
    assert!(bo.look_at(&server, "show").get("prompt").is_none());
    let lobby = bo.look_at(&server, "lobby");
    assert_eq!((&lobby["saves"], &lobby["players"]), (&json!([]), &json!(["Ann"])));
    for save in ["den", "autosave-1"] {
        let (status, reply) = bo.try_to(&server, json!({ "ask": "load", "id": "b", "save": save }));
        assert!(status == 422 && reply["error"].as_str().unwrap().contains("Ann's"), "{reply}");
        bo.ask(&server, json!({ "ask": "delete", "save": save }));
    }
    assert_eq!(ann.look_at(&server, "lobby")["saves"].as_array().unwrap().len(), 2);
    assert_eq!(ann.play(&server, &["take"])["board"]["moves"], 2);
}

#[test]
fn two_names_may_each_have_a_save_of_one_name() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let (mut ann, mut bo) = ann_and_bo(&server);
    bo.start(&server);
    assert!(said(&bo.play(&server, &["/save den"])).contains("Saved as \"den (Bo)\""));
    assert_eq!(bo.play(&server, &["take", "take", "/load den"])["board"]["moves"], 0);
    let table = ann.ask(&server, json!({ "ask": "load", "id": "c", "save": "den" }));
    assert_eq!(table["board"]["moves"], 1);
}

#[test]
fn a_name_is_judged_before_it_is_used() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    let verdict = |name: &str| server.visit(name, "hall").look_at(&server, "name");
    assert_eq!(verdict(" Ann  Lee "), json!({ "name": "Ann Lee" }));
    let piled_high = format!("A{}", "\u{301}".repeat(200));
    assert!(verdict(&piled_high)["objection"].as_str().unwrap().contains("too long"));
}
