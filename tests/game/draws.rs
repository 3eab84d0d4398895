//! How often each entry comes.

use crate::sandpit::Sandpit;

/// Several walks rather than one, so that none looks like a hang on a busy machine.
const WALKS: usize = 10;
const STEPS: usize = 10_000;
const DRAWS: usize = WALKS * STEPS;

/// Leaves core's weights as they are, but has each entry only count itself.
const COUNTER: &str = "
local counts = {}
for _, id in ipairs(pack.settings.ids) do
  register.override(id, function(entry)
    for field in pairs(entry) do
      if field ~= 'id' and field ~= 'weight' then entry[field] = nil end
    end
    entry.run = function() counts[id] = (counts[id] or 0) + 1 end
  end)
end
register.on('end', function()
  for id, count in pairs(counts) do ui.say(id .. '=' .. count) end
end)";

#[test]
fn over_a_hundred_thousand_draws_shares_match_weights() {
    let sandpit = Sandpit::new();
    let odds = sandpit.run(&["mods", "odds", "--json", "--mods", "core"], "").exits(0).json();
    let odds = odds.as_array().unwrap();
    let ids: Vec<_> = odds.iter().map(|entry| &entry["id"]).collect();
    let manifest = serde_json::json!({ "depends": ["core"], "settings": { "ids": ids } });
    sandpit.pack("counter", COUNTER).write("home/mods/counter/pack.yaml", manifest.to_string());
    sandpit.config(&format!("hall: {{ steps: {STEPS}, time: 1000000 }}"));

    let walk = |seed: usize| {
        let args = ["play", "--name", "Ann", "--seed", &seed.to_string(), "--mods", "counter"];
        let ran = sandpit.run(&args, "1\n".repeat(STEPS));
        ran.stdout.split_once("You Win").expect("the walk ends").1.to_owned()
    };
    let report = (0..WALKS).map(walk).collect::<Vec<_>>().join("\n");
    let count = |id: &serde_json::Value| -> f64 {
        let prefix = format!("{}=", id.as_str().unwrap());
        report.lines().filter_map(|line| line.strip_prefix(&prefix)?.parse::<f64>().ok()).sum()
    };
    assert_eq!(ids.iter().map(|id| count(id)).sum::<f64>(), DRAWS as f64, "{report}");
    assert_eq!(count(&"core:huge_raise".into()), 0.0);

    let of_kind = |kind| odds.iter().filter(move |entry| entry["kind"] == kind);
    let mut shares: Vec<_> =
        of_kind("encounter").map(|e| (e["weight"].as_f64().unwrap(), count(&e["id"]))).collect();
    shares.push((25.0, of_kind("puzzle").map(|puzzle| count(&puzzle["id"])).sum()));
    let total: f64 = shares.iter().map(|(weight, _)| weight).sum();
    for (weight, drawn) in shares {
        let expected = weight / total * DRAWS as f64;
        assert!((drawn - expected).abs() <= 4.0 * expected.sqrt(), "{drawn}, not {expected}");
    }
}

#[test]
fn with_no_entries_or_only_weights_of_zero_the_hall_is_empty() {
    for script in ["", "register.encounter { id = 'never', weight = 0, run = error }"] {
        let ran = Sandpit::short_hall(script).run(&["play"], "Ann\n1\n1\n1\n").says("You Win");
        assert_eq!(ran.stdout.matches("The hall is empty.").count(), 3);
    }
}

#[test]
fn a_weight_in_the_config_replaces_that_of_the_pack() {
    let sandpit = Sandpit::short_hall(
        "register.encounter { id = 'usual', weight = 1000, run = function() end }
         register.encounter { id = 'rare', weight = 0, run = function() end }",
    );
    sandpit.config("weights: { mine:usual: 0, mine:rare: 1 }");
    let events = sandpit.run(&["play", "--json"], "1\n1\n1\n").events();
    let met: Vec<_> = events.all("encounter").iter().map(|event| &event["id"]).collect();
    assert_eq!(met, ["mine:rare"; 3]);
}
