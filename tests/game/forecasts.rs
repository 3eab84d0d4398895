//! `hall.suppose`, `player:quote`, and the prices that a dilemma posts.

use crate::sandpit::{Ran, Sandpit};

const DISCOUNT: &str = "register.on('change', function(_, e)
  storage.heard = (storage.heard or 0) + 1
  if e.stat == 'money' and e.amount < 0 then e.amount = e.amount + 2 end
end)";

fn tried(handlers: &str, body: &str, input: &str) -> Ran {
    let sandpit = Sandpit::new();
    let entry = format!("register.encounter {{ id = 'it', run = function(player) {body} end }}");
    sandpit.pack("mine", &format!("{handlers}\n{entry}"));
    sandpit.run(&["try", "it", "--mods=mine", "--stat=money=20", "--seed=1"], input)
}

#[test]
fn what_is_supposed_leaves_no_trace() {
    let after = "print(player:money(), storage.n, storage.heard, rng.int(1, 1e6))";
    let supposed = "print('left', hall.suppose(function(price)
      ui.say('unseen') storage.n = 2 player:add_money(price) player:kill('gone')
      for _ = 1, 4000 do print(rng.float()) end
      return player:money()
    end, -5)) hall.suppose(function() for _ = 1, 4000 do print() end end)";
    let plain = tried(DISCOUNT, &format!("storage.n = 1 {after}"), "").stdout;
    let ran = tried(DISCOUNT, &format!("storage.n = 1 {supposed} {after}"), "").exits(0);
    let (own, rest): (Vec<_>, Vec<_>) = ran.stdout.lines().partition(|it| it.starts_with("left"));
    assert!(own[0].ends_with("17"), "{own:?}");
    assert_eq!(rest, Vec::from_iter(plain.lines()));
}

#[test]
fn what_is_supposed_cannot_wait_or_outrun_a_limit() {
    tried("", "hall.suppose(ui.confirm, 'Well?')", "").exits(1).says("can't wait");
    tried("", "pcall(hall.suppose, function() while true do end end)", "").exits(1).says("limit");
}

#[test]
fn a_dilemma_posts_what_handlers_will_charge() {
    let ways = "require('shelby:dilemma').offer(player, {
      { label = 'Tea', money = -2, time = 1 },
      { label = 'Bet', odds = 50, lose = { money = { -9, -5 } } },
      { label = 'Yacht', money = -20 },
    })";
    let ran = tried(DISCOUNT, ways, "1\n").says("Tea (+1 time)").says("else -$3.00 to -$7.00");
    ran.says("Yacht (-$20.00) [not now]");
    let faulty =
        "register.on('change', function(_, e) assert(e.stat ~= 'money' or e.amount > -3) end)";
    tried(faulty, ways, "1\n").exits(0).says("else -$5.00 to -$9.00");
}
