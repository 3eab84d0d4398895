//! Whatever happens between two requests, the game goes on, and no turn is played twice.

use std::io::Write;

use serde_json::json;

use super::{HEAP, Server, said};
use crate::sandpit::Sandpit;

const ASKS: &str = "register.on('step', function() ui.say('A door.') ui.say(ui.ask('Who?')) end)";

#[test]
fn a_repeated_or_stale_move_is_not_played() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(&server);
    let (mut second, first_move) = (tab.clone(), tab.a_move("take"));
    tab.play(&server, &["take", "/undo"]);
    let shown = second.ask(&server, first_move);
    assert_eq!((&shown["stale"], &shown["board"]["moves"]), (&json!(true), &json!(0)));
    assert_eq!(second.play(&server, &["take"])["board"]["moves"], 1);
}

#[test]
fn a_repeated_start_starts_no_other_game_and_a_repeated_last_move_scores_once() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let (mut tab, start) = (server.visit("Ann", "mine:heap"), json!({ "ask": "start", "id": "a" }));
    tab.ask(&server, start.clone());
    tab.play(&server, &["take", "take"]);
    assert_eq!(tab.ask(&server, start)["board"]["moves"], 2);
    let last = tab.a_move("take");
    assert_eq!(tab.ask(&server, last.clone())["over"], tab.ask(&server, last)["over"]);
    assert_eq!(tab.look_at(&server, "scores")["tables"][0]["places"].as_array().unwrap().len(), 1);
}

#[test]
fn a_save_dialog_saves_after_a_second_tab_has_played_and_the_server_has_restarted() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(&server);
    let shown = tab.play(&server, &["/save"]);
    assert_eq!(shown["dialog"]["kind"], "saveName");
    let mut second = tab.clone();
    second.look_at(&server, "lobby");
    second.play(&server, &["take"]);
    drop(server);
    let server = Server::start(&sandpit, &[]);
    let save = json!({ "ask": "save", "opening": shown["opening"], "save": "den", "id": "s" });
    for _ in 0..2 {
        let shown = tab.ask(&server, save.clone());
        assert!(said(&shown).ends_with("Saved as \"den\".") && shown.get("dialog").is_none());
    }
    assert_eq!(tab.play(&server, &["take", "/load den"])["board"]["moves"], 1);
}

#[test]
fn a_restarted_server_shows_the_same_view_and_takes_the_waiting_move() {
    let sandpit = Sandpit::short_hall(ASKS);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    let before = tab.play(&server, &["read", "move"]);
    drop(server);
    assert_eq!(tab.clone().look_at(&Server::start(&sandpit, &[]), "show"), before);
    let after = tab.play(&Server::start(&sandpit, &[]), &["Bo"]);
    assert_eq!(said(&after), said(&before) + "\nBo\nBo\nThe hall is empty.");
}

#[test]
fn a_result_outlasts_the_server() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(&server);
    let result = tab.play(&server, &["take"; 3]);
    drop(server);
    assert_eq!(tab.look_at(&Server::start(&sandpit, &[]), "show"), result);
}

#[test]
fn a_game_goes_on_after_a_look_at_its_lobby_or_the_loss_of_its_transcript() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(&server);
    tab.play(&server, &["take"]);
    let saves = tab.clone().look_at(&server, "saves")["saves"].take();
    assert_eq!((&saves[0]["unfinished"], &saves[0]["progress"]), (&json!(true), &json!("1 move")));
    assert!(tab.play(&server, &["take", "/lobby"]).get("prompt").is_none());
    drop(server);

    let visitor = &sandpit.list("home/visitors")[0];
    std::fs::remove_dir_all(sandpit.path(format!("home/visitors/{visitor}/transcripts"))).unwrap();
    let request = json!({ "ask": "load", "id": "b", "save": saves[0]["name"] });
    assert_eq!(tab.ask(&Server::start(&sandpit, &[]), request)["board"]["moves"], 2);
}

#[test]
fn a_connection_that_drops_before_its_reply_costs_nothing() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(&server);
    let (host, body) = (server.url.strip_prefix("http://").unwrap(), tab.body(tab.a_move("take")));
    let head = format!("Host: {host}\r\nOrigin: {}\r\nCookie: {}", server.url, tab.cookie);
    let request =
        format!("POST /api/ask HTTP/1.1\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    std::net::TcpStream::connect(host).unwrap().write_all(request.as_bytes()).unwrap();
    assert_eq!(tab.ask(&server, tab.a_move("take"))["board"]["moves"], 1);
    assert_eq!(tab.play(&server, &["take"])["board"]["moves"], 2);
}

#[cfg(unix)]
mod processes {
    use super::*;
    use crate::serving::signal;

    #[test]
    fn an_idle_game_is_put_away_and_comes_back() {
        let sandpit = Sandpit::short_hall(HEAP);
        let server = Server::start(&sandpit, &["--idle-seconds", "0"]);
        let mut tab = server.visit("Ann", "mine:heap");
        tab.start(&server);
        tab.play(&server, &["take"]);
        server.wait_for_games(<[String]>::is_empty);
        assert_eq!(tab.play(&server, &["take", "/undo", "/undo"])["board"]["moves"], 0);
    }

    #[test]
    fn a_game_that_is_frozen_holds_nobody_up_and_one_that_is_killed_carries_on() {
        let sandpit = Sandpit::short_hall(HEAP);
        let server = Server::start(&sandpit, &[]);
        let (mut ann, mut bo) = (server.visit("Ann", "mine:heap"), server.visit("Bo", "mine:heap"));
        ann.start(&server);
        let anns = server.games().remove(0);
        signal(&sandpit, "STOP", &anns);
        std::thread::scope(|scope| {
            let waiting = scope.spawn(|| ann.play(&server, &["take"]));
            bo.start(&server);
            assert_eq!(bo.play(&server, &["take"; 3])["over"]["won"], true);
            signal(&sandpit, "KILL", &anns);
            assert_eq!(waiting.join().unwrap()["board"]["moves"], 1);
        });
    }
}

#[test]
fn a_pack_that_cannot_be_stopped_ends_one_process_and_is_switched_off_for_nobody() {
    let sandpit = Sandpit::short_hall(&format!(
        "register.on('step', function(player)
           if player:name() ~= 'Ann' then return ui.say('A fine day.') end
           local a, b, x = ('x'):rep(2e7) .. 1, ('x'):rep(2e7) .. 2 {}
         end)",
        "x=a<b ".repeat(80_000)
    ));
    let server = Server::start(&sandpit, &[]);
    let (mut ann, mut bo) = (server.visit("Ann", "hall"), server.visit("Bo", "hall"));
    ann.start(&server);
    ann.play(&server, &["search"]);
    let (status, reply) = ann.try_to(&server, ann.a_move("move"));
    assert!(status == 409 && reply["error"].as_str().unwrap().contains("stopped"), "{reply}");
    assert_eq!(ann.look_at(&server, "show")["status"]["stats"][1]["text"], "8");
    bo.start(&server);
    assert!(said(&bo.play(&server, &["move"])).contains("A fine day."));
    assert_eq!(sandpit.list("home"), ["config.yaml", "media_key", "mods", "visitors"]);
}

#[test]
fn a_pack_that_loops_in_one_game_is_still_on_in_another() {
    let sandpit = Sandpit::short_hall(
        "register.on('step', function(player)
           while player:name() == 'Ann' do end
           ui.say('A fine day.')
         end)",
    );
    let server = Server::start(&sandpit, &[]);
    let [ann, bo] = ["Ann", "Bo"].map(|name| {
        let mut tab = server.visit(name, "hall");
        tab.start(&server);
        said(&tab.play(&server, &["move"]))
    });
    assert!(ann.contains("has a fault") && bo.contains("A fine day."), "{ann}\n{bo}");
}

#[test]
fn a_scene_that_has_been_edited_is_told_again() {
    let story = "scenes: [{ id: a, pause: On, goto: b }, { id: b, say: Two paths., pause: On, ending: won }]";
    let sandpit = Sandpit::new().with_flags(&["--mods=tale"]);
    let server = Server::start(sandpit.write("home/mods/tale.game.yaml", story), &[]);
    let mut tab = server.visit("Ann", "tale");
    tab.start(&server);
    tab.play(&server, &[""]);
    drop(server);
    let server = Server::start(
        sandpit.write("home/mods/tale.game.yaml", story.replace("Two", "Three")),
        &[],
    );
    assert!(said(&tab.ask(&server, json!({ "ask": "show" }))).contains("Three paths."));
}

#[test]
fn quitting_straight_after_a_save_is_not_called_a_loss() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    let said = said(&tab.play(&server, &["move", "/save here", "/quit"]));
    assert!(said.contains("Your save still has this game") && !said.contains("You Lose"), "{said}");
}

#[test]
fn quitting_straight_after_a_save_tells_of_no_ending() {
    let sandpit =
        Sandpit::short_hall("register.on('end', function() ui.say('You have dropped out.') end)");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    assert!(!said(&tab.play(&server, &["move", "/save here", "/quit"])).contains("dropped out"));
    tab.start(&server);
    tab.play(&server, &["move", "/quit"]);
    assert!(said(&tab.agree(&server)).contains("dropped out"));
}
