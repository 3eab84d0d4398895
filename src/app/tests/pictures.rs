//! What a game gives a page in place of a terminal's characters, and what its lobby suggests.

use serde_json::{Value, json};

use super::Player;
use crate::app::Audience;

const PACK: &str = "
local function sign(text)
  return { width = 9, height = 9, { x = 0, y = 0, width = 9, height = 9, text = text } }
end
register.board { id = 'maze', title = 'Maze', rules = 'Get out.', undo = false,
  genre = 'A maze', variants_title = 'Floors',
  variants = { { id = 'one', title = 'One' }, { id = 'two', title = 'Two' }, { id = 'top' } },
  up_next = function() return ({ 'one', 'two', 'top' })[1 + (require('shelby:profile').get('won') or 0)] end,
  locked = function(variant) return variant.id == 'top' and 'Later.' or nil end,
  finish = function() require('shelby:profile').add('won') end,
  preview = function() return 'letters' end,
  preview_scene = function(variant) return sign(variant.id) end,
  tutorial = { { text = 'Walk.', picture = 'letters', scene = function() return sign('lesson') end } },
  setup = function() return {} end,
  move = function(state) state.out = true end,
  view = function() return 'letters' end,
  scene = function(_, screen) return sign(screen.pixel_width .. ' ' .. tostring(screen.selected)) end,
  hint = function() return 'north', 'It is light.', 'door' end,
  outcome = function(state) return state.out and { won = true } or nil end }
register.story { id = 'show', title = 'Show', rules = 'Look.', run = function()
  ui.art('top', { scene = sign('whole'), alt = 'A sign' })
  ui.art('bottom', { image = false })
  ui.pause()
end }
";

fn visitor() -> Player {
    Player::with_pack(PACK, Audience::Visitor, None)
}

fn sign(holder: &Value) -> &Value {
    &holder["scene"]["shapes"][0]["text"]
}

#[test]
fn a_page_gets_shapes_in_place_of_previews_lessons_and_art() {
    let mut player = visitor();
    let second = &player.ask("variants", "maze")["variants"][1];
    assert_eq!((sign(second), &second["preview"]), (&json!("two"), &json!([])));
    assert_eq!(sign(&player.ask("tutorial", "maze")["lessons"][0]), "lesson");

    let shown = player.start("show", None)["transcript"]["entries"].as_array().unwrap().clone();
    let shown: Vec<_> = shown.iter().filter(|entry| entry["kind"] != "mark").collect();
    assert_eq!((shown.len(), sign(shown[0])), (1, &json!("whole")));
    assert_eq!(shown[0]["alt"], "A sign");
}

#[test]
fn a_scene_is_told_its_room_and_what_a_hint_has_selected() {
    let mut player = visitor();
    let started = player.start("maze", None);
    assert_eq!(started["board"]["aids"], json!(["/restart", "/hint", "/next"]));
    let (turn, screen) =
        (&started["turn"], json!({ "columns": 40, "rows": 20, "pixels": [321, 9] }));
    let hint = json!({ "ask": "play", "game": "maze", "turn": turn, "line": "/hint", "sure": true, "screen": screen });
    assert_eq!(sign(&player.send(hint)["board"]), "321 door");
    let again = player.reopen().send(json!({ "ask": "show", "game": "maze", "screen": screen }));
    assert_eq!(sign(&again["board"]), "321 door");
}

#[test]
fn a_lobby_offers_a_person_the_next_variant_first_unless_it_is_locked() {
    let mut player = visitor();
    for next in ["one", "two"] {
        let lobby = player.ask("lobby", "maze");
        assert_eq!(lobby["commands"][0]["id"], next);
        assert_eq!(
            [&lobby["card"]["genre"], &lobby["card"]["variantsTitle"]],
            ["A maze", "Floors"]
        );
        let turn = &player.start("maze", Some(next))["turn"];
        player.send(json!({ "ask": "play", "game": "maze", "turn": turn, "line": "north" }));
    }
    assert_eq!(player.ask("lobby", "maze")["commands"][0]["command"], "new");
    let mut script = Player::with_pack(PACK, Audience::Pipe, None);
    assert_eq!(script.ask("lobby", "maze")["commands"][0]["command"], "new");
}
