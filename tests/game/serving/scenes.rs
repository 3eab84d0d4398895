//! A board's `scene`, and the mistakes that can be made in one.

use serde_json::json;

use super::{HEAP, Server, said};
use crate::sandpit::Sandpit;

fn with_scene(scene: &str) -> Sandpit {
    let scene = format!("scene = function(state, screen) return {scene} end, setup =");
    let sandpit = Sandpit::short_hall(&HEAP.replace("setup =", &scene));
    sandpit.write("home/mods/mine/art/a#1.svg", "<svg/>");
    sandpit
}

#[test]
fn a_scene_takes_the_place_of_the_view_to_the_very_end() {
    let sandpit = with_scene(
        "{ width = screen.width, height = 9, fill = '#006644',
           { x = state.left, y = 0, width = 1, height = 2, image = 'art/a#1.svg', drag = true } }",
    );
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    let screen = |columns: u16| json!({ "columns": columns, "rows": 30 });
    let board = tab.ask(&server, json!({ "ask": "start", "screen": screen(40) }))["board"].take();
    let image = board["scene"]["shapes"][0]["image"].as_str().unwrap();
    let shape =
        json!({ "x": 3.0, "y": 0.0, "width": 1.0, "height": 2.0, "image": image, "drag": true });
    assert_eq!(
        board["scene"],
        json!({ "width": 40.0, "height": 9.0, "fill": "#006644", "shapes": [shape] })
    );
    assert!(board.get("lines").is_none() && server.get(image).status() == 200);
    let wider = tab.ask(&server, json!({ "ask": "show", "screen": screen(90) }));
    assert_eq!(wider["board"]["scene"]["width"], 90.0);
    assert_eq!(tab.play(&server, &["take"; 3])["board"]["scene"]["shapes"][0]["x"], 0.0);
}

#[test]
fn a_faulty_scene_gives_way_to_the_view_and_the_game_can_be_won() {
    let sandpit = with_scene("error('smudged')");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    let shown = tab.start(&server);
    assert!(shown["board"]["lines"].is_array() && said(&shown).contains("has a fault"));
    assert_eq!(tab.play(&server, &["take"; 3])["over"]["score"], 7);
}

#[test]
fn a_scene_or_a_description_that_meets_the_work_limit_gives_way_to_the_view() {
    const ENDLESS: &str = "function() while true do end end";
    for fields in [
        format!("scene = {ENDLESS},"),
        format!("describe = {ENDLESS},"),
        format!("scene = {ENDLESS}, describe = {ENDLESS},"),
    ] {
        let sandpit = Sandpit::short_hall(&HEAP.replace("setup =", &(fields + "setup =")));
        let server = Server::start(&sandpit, &[]);
        let mut tab = server.visit("Ann", "mine:heap");
        let shown = tab.start(&server);
        assert!(shown["board"]["lines"].is_array() && said(&shown).contains("has a fault"));
        assert_eq!(shown["board"]["description"], "III");
        let shown = tab.play(&server, &["take"; 3]);
        assert!(shown["board"]["lines"].is_array() && shown["over"]["score"] == 7, "{shown}");
    }
}

#[test]
fn a_faulty_scene_gives_no_endless_budget_to_a_script_that_opens_its_board_in_a_loop() {
    let won = HEAP.replace(
        "{ left = 3 } end,",
        "{ left = 0 } end, scene = function() while true do end end,",
    );
    let again =
        "register.encounter { id = 'e', run = function() while true do hall.play('heap') end end }";
    let sandpit = Sandpit::short_hall(&(won + again));
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    assert!(said(&tab.play(&server, &["1"])).contains("has a fault"));
}

#[test]
fn a_missing_cover_is_reported_and_left_out() {
    let sandpit = Sandpit::short_hall(&HEAP.replace("setup =", "cover = 'lid.png', setup ="));
    let server = Server::start(&sandpit, &[]);
    let cards = server.fetch("api/visit", &[("origin", &server.url)], Some("{}")).into_body();
    assert!(cards.contains("Heap") && !cards.contains("lid.png"));
    assert!(sandpit.read("work/log").contains("no file \"lid.png\""));
}

#[test]
fn check_names_each_mistake_in_a_scene() {
    const BOX: &str = "x = 0, y = 0, width = 1, height = 1";
    for (shapes, words) in [
        (format!("{{ {BOX}, image = 'art/b.svg' }}"), "in shape 1, mine has no file \"art/b.svg\""),
        (
            format!("{{ {BOX} }}, {{ {BOX}, image = 'init.lua' }}"),
            "in shape 2, an image is an SVG, PNG",
        ),
        (format!("{{ {BOX}, colour = 'red' }}"), "\"color\""),
        (format!("{{ {BOX}, size = 0 / 0 }}"), "`size` must be from 0"),
        (
            format!("{{ {BOX}, key = 'a' }}, {{ {BOX}, key = 'a' }}"),
            "two shapes have the key \"a\"",
        ),
        (format!("{{ {BOX}, pin = 'right' }}"), "`pin` must be \"top\" or \"left\""),
        (format!("{{ {BOX}, pin = 'top', target = 'a' }}"), "a pinned shape has no `target`"),
        (format!("{{ {BOX}, track = {{ {{ 0, 0, 1 }} }} }}"), "is { x1, y1, x2, y2 }"),
        ("counts = { { 'Mines' } }".into(), "a name and a figure"),
        ("{ x = 0 }".into(), "`y` must be a number"),
        ("backdrop = 'red'".into(), "backdrop"),
    ] {
        let sandpit = with_scene(&format!("{{ width = 1, height = 1, {shapes} }}"));
        sandpit.run(&["check", "../home/mods/mine"], "").exits(1).says(words);
    }
}
