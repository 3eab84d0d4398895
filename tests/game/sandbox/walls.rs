//! What a pack can't reach: the machine, files outside its folder, the terminal's controls.

use super::trial::{
    assert_faults, assert_has, encounter, faults, faults_of, install, one_step, start,
};

#[test]
fn a_pack_sees_exactly_the_listed_globals() {
    let body = "local names = {} for name in pairs(_G) do names[#names + 1] = name end
                table.sort(names) ui.say(table.concat(names, ' '))";
    let text = one_step(&install(&[("p", &encounter(body))])).1.text().replace(" search", "");
    assert_eq!(
        text.lines().last().unwrap(),
        "_G _VERSION assert bit32 error getmetatable hall ipairs math next pack pairs pcall print \
         rawequal rawget rawset register require rng select setmetatable string table tonumber \
         tostring type ui unpack utf8 xpcall"
    );
}

#[test]
fn shared_tables_cannot_be_changed() {
    assert_faults(
        str::to_owned,
        &[
            ("string.upper = nil", "read-only"),
            ("rawset(math, 'pi', 3)", "read-only"),
            ("ui.say = nil", "read-only"),
            ("pack.settings.x = 1", "read-only"),
            ("setmetatable(ui, {})", "protected metatable"),
            ("setmetatable(table, {})", "read-only"),
            ("setmetatable(_G, {})", "protected metatable"),
            ("getmetatable('').__index = nil", "attempt to index string"),
            ("require('shelby:prelude')", "no library"),
            ("require('shelby:spec.init')", "no library"),
        ],
    );
}

#[test]
fn no_path_leads_out_of_the_pack() {
    let pit = install(&[]);
    pit.write("home/secret.txt", "SECRET").write("home/secret.lua", "return 'SECRET'");
    let outside = pit.path("home/secret.txt");
    let body = format!(
        "for _, path in ipairs {{ '../../secret.txt', [[{}]], 'link.txt', 'up/secret.txt' }} do
           print(pcall(pack.data, path))
         end
         for _, name in ipairs {{ '../../secret', 'lib.link', 'up.secret' }} do
           print(pcall(require, name))
         end",
        outside.display()
    );
    pit.pack("p", &encounter(&body)).write("home/mods/p/lib/own.lua", "");
    #[cfg(unix)]
    for (target, link) in [("secret.txt", "link.txt"), ("secret.lua", "lib/link.lua"), ("", "up")] {
        let (target, link) = (pit.path("home").join(target), pit.path("home/mods/p").join(link));
        std::os::unix::fs::symlink(target, link).unwrap();
    }
    let text = one_step(&pit).1.text();
    assert_eq!(text.lines().filter(|line| line.starts_with("false")).count(), 7, "{text}");
    assert!(!text.contains("SECRET"), "{text}");
}

#[test]
fn bytecode_is_not_loaded_but_a_byte_order_mark_or_shebang_is_fine() {
    assert_has(&faults_of("\x06\x03\x01\x05print"), "p/init.lua:1: ");
    for start in ["\u{feff}", "#!/usr/bin/lua"] {
        assert_has(&faults_of(&format!("{start}\nerror('ran')")), "p/init.lua:2: ran");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let script = r"local c = 'A\27[2J\7\u{9b}\r\u{202e}Z'
        register.item { id = 'i', name = c, description = c }
        register.action { id = 'a', label = c, run = function(player) player:kill(c) end }
        register.puzzle { id = 'q', weight = 0, question = c, choices = { c }, correct = 1, right = c }
        register.on('start', function(player) player:give('i') ui.say(c) ui.art(c) print(c, c) end)
        register.encounter { id = 'e', run = function()
          ui.choose(c, { c }, { error = c }) hall.run('q') error(c) -- ESCAPE
        end }";
    let pit = install(&[("p", &script.replace("ESCAPE", "\x1b[2J"))]);
    let file = if cfg!(unix) { "\x1b[2J.lua" } else { "init.lua" };
    pit.write(&format!("home/mods/q/{file}"), "error('x')");
    let args = ["play", "--mods", "p,q", "--name", "Ann", "--color", "never"];
    let ran = pit.run(&args, "view\nmove\nwrong\n1\n1\n6\n").exits(0).says("You Lose");
    for control in ["\x1b", "\x07", "\u{9b}", "\r", "\u{202e}"] {
        assert!(!ran.stdout.contains(control) && !ran.stderr.contains(control), "{ran:?}");
    }
}

#[test]
fn two_processes_see_the_same_order_names_and_rolls() {
    let body = "local t, ties = {}, {}
        for i = 1, 50 do t['k' .. i] = i ties[i] = { i % 3, i } end
        table.sort(ties, function(a, b) return a[1] < b[1] end)
        for key, i in pairs(t) do print(key, ties[i][2], {}, math.random(100)) end";
    let pit = install(&[("p", &encounter(body))]);
    let (first, second) = (one_step(&pit).1, one_step(&pit).1);
    assert_eq!(faults(&first), "");
    assert_eq!(first, second);
}

#[test]
fn stats_and_the_score_stop_at_their_limits() {
    let body = "for _ = 1, 3 do
          player:add_time(1e6) player:add_money(1e6) player:add_intelligence(1e6)
        end
        player:move(2 ^ 53)";
    let pit = install(&[("p", &encounter(body))]);
    let mut game = start(&pit, "hall");
    assert_eq!(game.send("move").last("end")["score"], 1_000_000_000_000_000_000_i64);
}
