//! What the fields of a `*.hall.yaml` file do.

use super::{PIZZA, passes, run, with_file, with_lua};

#[test]
fn encounters_puzzles_and_items_play_as_written() {
    passes(
        &with_file("mine/a.hall.yaml", PIZZA),
        "local stay = harness.run('seminar', { inputs = { 1 }, rolls = { 4 } })
         assert.are.same({ 38, 24 }, { stay.player.time, stay.player.money })
         assert.matches('free pizza', stay.text)
         assert.are.equal(1, harness.run('seminar', { inputs = { 2 }, rolls = { true } }).items.slice)
         assert.are.equal(37, harness.run('seminar', { inputs = { 2 }, rolls = { false } }).player.time)
         assert.are.equal(19, harness.run('draught').player.intelligence)
         assert.is_true(harness.run('ice', { inputs = { 'y' } }).solved)
         local eaten = harness.run('slice', { items = { slice = 2 } })
         assert.are.same({ 42, 1 }, { eaten.player.time, eaten.items.slice })",
    );
}

#[test]
fn a_scalar_is_read_by_its_fields_type() {
    let yaml = "\
puzzles:
  - id: 007
    Once: yes
    weight: '2'
    question: 1.10
    choices: [Yes, off, TRUE, 007, 0x1F, +5, 1e3, null, 1.50]
    correct: 4
    right: |
      No
";
    let lua = "register.override('007', function(def)
      assert(def.once == true and def.weight == 2 and def.question == '1.10' and def.right == 'No')
      def.intro = table.concat(def.choices, ' ')
    end)";
    let ran = run(&with_lua(yaml, lua), "try mine:007 -i 4").exits(0);
    ran.says("Yes off TRUE 007 0x1F +5 1e3 null 1.50");
}

#[test]
fn every_field_of_the_api_that_is_no_function_can_be_written() {
    let fields = |call: &str| {
        let sandpit = with_file("a.lua", format!("register.{call} {{ zzz = 1 }}"));
        let said = run(&sandpit, "check").stdout;
        let listed = said.split("its fields are ").nth(1).unwrap().lines().next().unwrap();
        listed.replace(" and ", ", ").split(", ").map(String::from).collect::<Vec<_>>()
    };
    let script = |path| std::fs::read_to_string(crate::sandpit::in_repository(path)).unwrap();
    let way = script("scripts/lib/dilemma.lua");
    let way =
        way.lines().filter_map(|line| line.strip_prefix("---@field ")?.split(['?', ' ']).next());
    let way = way
        .filter(|field| !["[string]", "join", "else"].contains(field))
        .map(String::from)
        .collect();
    let schema = &script("scripts/types/hall.schema.json");
    let schema: serde_json::Value = serde_json::from_str(schema).unwrap();
    let kinds = ["encounter", "puzzle", "item"].map(|kind| (kind, fields(kind)));
    for (kind, fields) in kinds.into_iter().chain([("way", way)]) {
        assert!(fields.len() > 8);
        for field in fields {
            let is_function = ["when", "run", "generate", "on"].contains(&field.as_str());
            let is_known = schema["definitions"][kind]["properties"][&field].is_object();
            assert_ne!(is_known, is_function, "{kind}.{field}");
        }
    }
}

#[test]
fn a_hall_that_extends_the_classic_gets_tags_perks_and_another_packs_stats() {
    let yaml = "\
hall: mine
encounters:
  - { id: lab, title: The lab, description: Fumes., tags: [work, 1984], gives: focus, burnout:stress: 2 }
  - { id: lobby, hall: hall, say: Hello. }
items:
  - { id: focus, name: Focus, kind: perk, tags: mind, weight: 3, lasts: 2 }
";
    let lua = "register.hall { id = 'mine', extends = 'hall' }
      register.encounter { id = 'look', hall = 'mine', weight = 0, run = function()
        local lab = hall.about('lab')
        print(lab.title, lab.description, lab.tags[2], hall.draw({ kind = 'perk' })[1])
      end }";
    let sandpit = with_lua(yaml, lua);
    sandpit.pack("burnout", "register.stat { id = 'stress', start = 1, max = 9, fatal = 'max' }");
    run(&sandpit, "try mine:lab").exits(0).says("New perk: Focus").says("2 stress");
    run(&sandpit, "try mine:look").exits(0).says("The lab    Fumes.    1984    mine:focus");
    run(&sandpit, "mods odds").says("mine:lobby").never_says("mine:lab");
    run(&sandpit, "mods odds mine").says("mine:lobby").says("mine:lab");
    run(&sandpit, "try mine:lab --mods mine").says("New perk: Focus").never_says("stress");
}

#[test]
fn needs_decides_what_is_drawn_offered_and_used() {
    let yaml = "\
encounters:
  - { id: rich, needs: { money: 50 }, say: Welcome. }
  - { id: handy, needs: '#tool', say: Fix it. }
  - { id: toll, spends: spanner }
  - { id: abroad, gives: 'campus:coffee' }
  - id: door
    weight: 0
    ways: [{ label: Force it, needs: [spanner, '#tool'] }]
puzzles:
  - { id: exam, needs: spanner, question: 'Ready?', answers: y }
items:
  - { id: spanner, name: Spanner, tags: tool, needs: { time: 45 }, use: { needs: { money: 50 }, time: 1 } }
";
    let lua = "register.action { id = 'look', label = 'Look', run = function()
      local open = hall.draw { count = 9 }
      table.sort(open)
      print('[' .. table.concat(open, ' ') .. ']', #hall.draw { kind = 'item' })
    end }";
    let sandpit = with_lua(yaml, lua).with_flags(&["--mods", "mine"]);
    run(&sandpit, "try mine:look").says("[]    0");
    run(&sandpit, "try mine:look --money 50 --time 45").says("[mine:rich]    1");
    run(&sandpit, "try mine:look --item mine:spanner=1").says("[mine:exam mine:handy mine:toll]");
    run(&sandpit, "try mine:door").says("There is nothing that you can do about it.");
    let sandpit = with_lua(yaml, lua);
    passes(
        &sandpit,
        "local kept = harness.run('spanner', { items = { spanner = 1 } })
         assert.are.same({ 40, 1 }, { kept.player.time, kept.items.spanner })
         assert.matches('That needs $50.00.', kept.text, 1, true)
         local used = harness.run('spanner', { items = { spanner = 1 }, player = { money = 50 } })
         assert.are.same({ 41 }, { used.player.time, used.items.spanner })",
    );
}

#[test]
fn ways_nest_play_puzzles_book_sequels_move_and_kill() {
    let yaml = "\
slip: &slip { time: -5, say: You slip. }
encounters:
  - id: fork
    question: Which way?
    ways:
      - { label: Quiz, plays: sum, win: { steps: 2 }, lose: { <<: *slip, money: -1 } }
      - { label: Down, ways: [{ label: Further, kills: The floor ends. }] }
      - { label: Later, sequel: reunion }
  - { id: reunion, weight: 0, say: We meet again. }
puzzles:
  - { id: sum, weight: 0, question: 'One and one?', answers: 2 }
";
    passes(
        &with_file("mine/a.hall.yaml", yaml),
        "assert.are.equal(2, harness.run('fork', { inputs = { 1, 'two' } }).player.position)
         local lost = harness.run('fork', { inputs = { 1, '3' } })
         assert.are.same({ 35, 19 }, { lost.player.time, lost.player.money })
         assert.matches('Which way?', lost.text, 1, true)
         assert.is_true(harness.run('fork', { inputs = { 2, 1 } }).dead)
         local game = harness.game('hall', { seed = 1 })
         for _ = 1, 5 do
           game:send('move')
           if game.last:find('Which way') then game:send('Later') end
         end
         assert.matches('We meet again', game.text)",
    );
}

#[test]
fn text_that_looks_like_code_stays_text() {
    let yaml = "encounters: [{ id: odd, say: '\"]] error(1) --[[ %s \\n {time}' }]";
    let sandpit = with_file("mine.hall.yaml", yaml);
    run(&sandpit, "try mine:odd").exits(0).says("\"]] error(1) --[[ %s \\n {time}");
}

#[test]
fn a_save_made_at_a_way_opens_there() {
    let sandpit = with_file("mine.hall.yaml", PIZZA.replace("weight: 10", "weight: 1000000"));
    let mut game = sandpit.converse(&["play", "--mods", "mine", "--seed", "1"]);
    game.send("move");
    game.send("/save here");
    let mut game = sandpit.converse(&["load", "here"]);
    assert_eq!(game.prompt().unwrap()["text"], "What do you do?");
    assert!(game.send("1").text().contains("You lose 2 time"));
}
