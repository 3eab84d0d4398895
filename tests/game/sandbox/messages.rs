//! A modder's mistakes: each gets its file and line, what is wrong, and the nearest right name.

use super::trial::{
    assert_faults, assert_has, board, encounter, faults, faults_of, install, one_step,
};

#[test]
fn a_fault_names_its_pack_file_line_and_source() {
    let script = encounter("local t\nui.say(t.x)");
    let (_, events) = one_step(&install(&[("p", &script)]));
    assert_has(&faults(&events), "p/init.lua:3: attempt to index nil");
    assert_eq!(events.last("fault")["pack"], "p");
    assert_eq!(events.last("fault")["source"], "ui.say(t.x)");
}

#[test]
fn an_error_in_a_wrapped_built_in_keeps_the_packs_line() {
    let calls = [
        "string.rep()",
        "string.find('a', '[')",
        "string.match(nil, 'a')",
        "string.upper({})",
        "table.concat({ {} })",
        "table.sort({ 1, 'a' })",
        "table.sort({}, 1)",
        "table.move(1)",
        "tostring()",
        "ui.choose()",
        "ui.ask()",
        "require(nil)",
        "pack.data()",
    ];
    assert_faults(encounter, &calls.map(|call| (call, "p/init.lua:2: ")));
}

#[test]
fn a_misspelt_name_gets_the_nearest_right_one() {
    let with_things = |body: &str| {
        encounter(body) + "register.item { id = 'coffee' }\n" + &board("id = 'lights'")
    };
    assert_faults(
        with_things,
        &[
            ("ui.sya('x')", "init.lua:2: ui: there is no \"sya\"; did you mean \"say\"?"),
            ("player:add_mony(1)", "did you mean \"add_money\"?"),
            ("rng.shufle({})", "did you mean \"shuffle\"?"),
            ("hall.paly('x')", "did you mean \"play\"?"),
            ("ui.say('x', { blod = true })", "did you mean \"bold\"?"),
            ("ui.say('x', { fg = 'gren' })", "did you mean \"green\"?"),
            ("ui.choose('x', { { lable = 'a' } })", "did you mean \"label\"?"),
            ("ui.choose('x', { 'a' }, { eror = 'a' })", "did you mean \"error\"?"),
            ("ui.ask('x', { validat = print })", "did you mean \"validate\"?"),
            ("ui.pause('x', { strikt = true })", "did you mean \"strict\"?"),
            ("ui.sound('clik')", "did you mean \"click\"?"),
            ("ui.music { notes = 'C4', wave = 'sqare' }", "did you mean \"square\"?"),
            ("player:give('cofee')", "did you mean \"coffee\"?"),
            ("player:has('cofee')", "did you mean \"coffee\"?"),
            ("hall.run('ee')", "did you mean \"e\"?"),
            ("hall.play('light')", "did you mean \"lights\"?"),
            ("hall.play('lights', { variant = 'norml' })", "did you mean \"normal\"?"),
            ("require('inti')", "did you mean \"init\"?"),
            ("require('shelby:canvs')", "did you mean \"canvas\"?"),
            ("pack.data('init.lu')", "did you mean \"init.lua\"?"),
        ],
    );
}

#[test]
fn a_stat_takes_only_a_finite_number_of_its_kind() {
    assert_faults(
        encounter,
        &[
            ("player:add_money(0/0)", "player:add_money: money needs a finite number, got NaN"),
            ("player:add_time(1/0)", "needs a finite number"),
            ("player:add_intelligence(1e308)", "1e308 is past the limit of 1000000"),
            ("player:add_time(1.5)", "time comes in whole numbers, got 1.5"),
            ("player:add_money('5')", "must be a number, got the text \"5\""),
            ("player:add_money()", "must be a number, got nil"),
            ("player.add_money(5)", "call it with a colon"),
            ("player:move(0.5)", "must be a whole number"),
        ],
    );
}

#[test]
fn a_wrong_argument_says_what_is_wanted() {
    assert_faults(
        encounter,
        &[
            ("ui.say(nil)", "ui.say: the text must be text, got nil"),
            ("ui.choose('x', {})", "at least one option"),
            ("ui.choose('x', { 'a', nil, 'c' })", "option 2 must be text"),
            (
                "ui.choose('x', { { 'a', key = 'k' }, { 'b', key = 'K' } })",
                "two options have the key",
            ),
            ("ui.wait(-1)", "waits must be from 0"),
            ("ui.wait(20) ui.wait(20)", "limit of 30 seconds"),
            ("ui.sound { notes = 'H4' }", "\"H4\" is no note"),
            ("ui.music { notes = 'C4', tempo = 0 }", "`tempo` must be from 10"),
            ("rng.int(3, 1)", "the range is empty"),
            ("rng.int(1, 2.5)", "must be a whole number, got 2.5"),
            ("rng.chance(25)", "25% is 0.25"),
            ("rng.pick({})", "the list is empty"),
            ("math.randomseed(1)", "the host seeds the generator"),
            ("error({})", "raised a table"),
            (
                "table.sort({ 1, 2 }, function() return ui.confirm('?') end)",
                "can't wait for the player",
            ),
        ],
    );
}

#[test]
fn a_wrong_definition_leaves_the_pack_out_and_says_why() {
    assert_faults(
        str::to_owned,
        &[
            (
                "register.encounter { id = 'a', wieght = 1, run = print }",
                "did you mean \"weight\"?",
            ),
            ("register.encountr {}", "did you mean \"encounter\"?"),
            ("register.on('strat', print)", "did you mean \"start\"?"),
            ("register.encounter { id = 'a' }", "`run` must be a function, got nil"),
            ("register.encounter { run = print }", "`id` must be text"),
            ("register.encounter { id = 'a', weight = -1, run = print }", "weight"),
            ("register.encounter { id = 'a', weight = 0/0, run = print }", "NaN"),
            ("register.encounter { id = 'core:a', run = print }", "use register.override"),
            (
                "register.item { id = 'a' }\nregister.item { id = 'a' }",
                "twice, first at p/init.lua:1",
            ),
            ("register.puzzle { id = 'a', question = '?' }", "either `answers`"),
            (
                "register.puzzle { id = 'a', question = '?', choices = { 1 }, correct = 2 }",
                "from 1 to 1",
            ),
            ("register.puzzle { id = 'a', run = print, reward = { mony = 1 } }", "\"money\"?"),
            (
                "register.puzzle { id = 'a', run = print, reward = { time = { 1 } } }",
                "a range such as",
            ),
            (
                "register.action { id = 'a', label = 'A', key = 'move', run = print }",
                "menu doesn't use",
            ),
            ("register.override('nobody:a', print)", "there is no pack \"nobody\""),
        ],
    );
    assert_faults(
        board,
        &[
            ("veiw = print", "did you mean \"view\"?"),
            ("restart = 'again'", "must be \"same\" or \"new\""),
            ("id = 'hall'", "the host's own game"),
            ("variants = { { id = 'easy' } }, default_variant = 'esy'", "did you mean \"easy\"?"),
            ("variants = { { id = 'a' }, { id = 'A' } }", "two variants"),
        ],
    );
}

#[test]
fn lua_that_the_sandbox_lacks_is_met_with_what_to_write() {
    assert_faults(
        encounter,
        &[
            ("goto done", "has no goto"),
            ("local x <const> = 1", "write a plain local"),
            ("local x = 1 & 2", "use bit32"),
            ("local x = 1 << 2", "use bit32"),
            ("if 1 != 2 then end", "~="),
            ("math.tointeger(1)", "use math.floor"),
            ("os.time()", "packs have no `io` or `os`"),
            ("loadstring('')", "only with require"),
        ],
    );
}

#[test]
fn each_part_of_the_api_works_only_in_its_phase() {
    assert_faults(
        str::to_owned,
        &[
            ("rng.int(1, 2)", "only in play"),
            ("math.random()", "only in play"),
            ("print('hello')", "only in play"),
            ("ui.confirm('?')", "only in play"),
            ("storage.n = 1", "only in play"),
            ("storage = {}", "p/init.lua:1: `storage` can't be replaced"),
            ("register.on('change', function() ui.pause() end)", "can't wait"),
        ],
    );
    assert_faults(
        encounter,
        &[
            ("register.item { id = 'late' }", "only while the pack loads"),
            (
                "count = 1",
                "p/init.lua:2: globals are read-only once a pack has loaded: declare it local, or keep it in storage",
            ),
            ("rawset(_G, 'count', 1)", "read-only"),
            ("player.money = 1", "`player` and pack.settings are read-only"),
        ],
    );
}

#[test]
fn a_global_set_while_loading_can_be_read_but_not_set_in_play() {
    let script = encounter("assert(count == 1)\ncount = 2") + "count = 1";
    assert_has(&faults_of(&script), "p/init.lua:3: globals are read-only");
}

#[test]
fn when_and_weight_only_look() {
    let deeds = [
        "rng.float()",
        "ui.say('x')",
        "ui.pause()",
        "player:add_time(1)",
        "storage.n = 1",
        "player:kill()",
    ];
    for field in ["when", "weight"] {
        let script = |deed: &str| {
            format!(
                "register.encounter {{ id = 'e', run = print, {field} = function(player) {deed} end }}"
            )
        };
        let wanted = format!("`{field}` may only look");
        assert_faults(script, &deeds.map(|deed| (deed, wanted.as_str())));
    }
}

#[test]
fn storage_that_is_not_plain_data_is_refused_by_its_path() {
    assert_faults(
        encounter,
        &[
            ("storage.a = { b = { print } }", "storage.a.b[1] is a function"),
            ("storage.a = 0/0", "storage.a is NaN"),
            ("storage.a = '\\255'", "storage.a has text that is not UTF-8"),
            ("storage.a = setmetatable({}, {})", "storage.a has a metatable"),
            ("storage.a = {} storage.a.b = storage.a", "storage.a.b is a cycle"),
            ("storage.a = { [1.5] = 1 }", "storage.a has 1.5 as a key"),
            ("storage[{}] = 1", "storage has a table as a key"),
        ],
    );
}
