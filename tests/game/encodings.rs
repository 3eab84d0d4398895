//! Configs, manifests, scripts and data files, as editors and spreadsheets really save them.

use crate::sandpit::Sandpit;

const CLEAN: [(&str, &str); 6] = [
    ("config.yaml", "packs:\n  mine:\n    settings:\n      drink: thé\nhall:\n  steps: 4\n"),
    ("mods/mine/pack.yaml", "settings:\n  drink: eau\n  food: pâté\n  hot: true\n"),
    ("mods/mine/menu.csv", "dish,price\ncrème,1.50\n"),
    ("mods/mine/menu.json", "[\n\"brûlée\"\n]\n"),
    ("mods/mine/menu.yaml", "- éclair\n"),
    (
        "mods/mine/init.lua",
        "local s, row = pack.settings, pack.data('menu.csv')[1]
         local json, yaml = pack.data('menu.json')[1], pack.data('menu.yaml')[1]
         register.on('start', function(player)
           local words = { 'café', s.drink, s.food, row.dish, json, yaml, row.price * 2 }
           ui.say(table.concat(words, ' ') .. ' ' .. tostring(s.hot) .. ' ' .. player:steps_left())
         end)\n",
    ),
];
const READ_RIGHTLY: &str = "café thé pâté crème brûlée éclair 3 true 4";

fn saved_as(encode: impl Fn(&str) -> Vec<u8>) -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--mods", "mine", "--name", "Ann"]);
    for (path, text) in CLEAN {
        sandpit.write(&format!("home/{path}"), encode(text));
    }
    sandpit
}

#[test]
fn every_common_encoding_and_line_end_reads_the_same() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        saved_as(encode).run(&["play"], "").says(READ_RIGHTLY).never_says("Warning");
    }
}

#[test]
fn each_file_that_is_not_unicode_is_read_and_named_once() {
    let sandpit = saved_as(|text| encoding_rs::WINDOWS_1252.encode(text).0.into());
    let said = sandpit.run(&["play"], "").says(READ_RIGHTLY).stdout;
    let places = "config.yaml:4 pack.yaml:3 menu.csv:2 menu.json:2 menu.yaml:1 init.lua:4";
    for place in places.split(' ') {
        let warning =
            format!("{place}: this line is not UTF-8, so the whole file was read as windows-1252");
        assert_eq!(said.matches(&warning).count(), 1, "{place}: {said}");
    }
    for tool in ["check", "test"] {
        sandpit.run(&[tool], "").complains("menu.csv:2: this line is not UTF-8");
    }
    sandpit
        .run(&["mods", "disable", "core"], "")
        .complains("config.yaml:4: this line is not UTF-8");
}

#[test]
fn a_stray_byte_in_a_file_read_in_mid_game_is_named_then() {
    let sandpit = Sandpit::short_hall(
        "register.action { id = 'a', label = 'Ask', run = function() pack.data('q.csv') end }",
    );
    sandpit.write("home/mods/mine/q.csv", b"q,a\nCapital?,Bogot\xc3\xa1\nWho\x92s there?,me\n");
    let said = sandpit.run(&["play", "--name", "Ann"], "ask\nask\n").stdout;
    assert_eq!(said.matches("mine/q.csv:3: this line is not UTF-8").count(), 1, "{said}");
}

#[test]
fn a_script_chooses_how_a_sheet_is_read() {
    let sandpit = Sandpit::short_hall(
        "local usual, text = pack.data('q.csv', 1), pack.data('q.csv', { text = true })
         local bare = pack.data('q.csv', { header = false })
         local _, slip = pcall(pack.data, 'q.csv', { heder = false })
         local _, misplaced = pcall(pack.data, 'init.lua', { text = true })
         register.on('start', function()
           ui.say(table.concat({ usual[1].a, text[1].a, bare[1][2], slip, misplaced }, ' '))
         end)",
    );
    sandpit.write("home/mods/mine/q.csv", "q;a\nWhich are prime?;2,3\n");
    let ran = sandpit.run(&["play", "--name", "Ann"], "").says("2.3 2,3 a ");
    ran.says("did you mean \"header\"?").says("are for CSV and TSV, not for init.lua");
}

#[test]
fn loose_spellings_read_the_same() {
    for (path, text) in [
        ("config.yaml", "x: &x {Settings: {drink: thé}}\nPACKS: {Mine: *x}\nHall: {Steps: '4'}"),
        ("mods/mine/pack.yaml", "API: '1'\nSettings: {drink: eau, food: pâté, hot: Yes}"),
        ("mods/mine/menu.csv", "Today's menu;\n;\nDish;Price\n\ncrème;1,50\n;\n"),
    ] {
        let sandpit = saved_as(|text| text.into());
        let ran = sandpit.write(&format!("home/{path}"), text).run(&["play"], "");
        ran.says(READ_RIGHTLY).never_says("Warning");
    }
}

#[test]
fn empty_files_are_no_trouble() {
    saved_as(|_| Vec::new()).run(&["play"], "").exits(0).says("20 steps").never_says("left out");
}

#[test]
fn what_is_unclear_gives_file_line_and_fix() {
    for (file, text, message) in [
        ("pack.yaml", "name: x\ndepend: [core]", ":2: unknown key \"depend\"; did you mean"),
        ("menu.csv", "dish,Dish\na,b", ":1: two columns are called \"dish\"; rename one"),
        ("menu.csv", "dish;price\na;1.200", ":2: \"1.200\" could be 1200 or 1.2"),
        ("menu.csv", "dish,price\n\"a,1\nb \"c\",2", ":2: a quote opens here"),
        ("menu.csv", "dish\nTea, hot\nBun, iced", ":2: this is read as one cell"),
        ("menu.json", "[\n// Sweet.\n1]", ":2: JSON has no comments"),
        ("menu.yaml", "a:\n\t- b", ":2: this line is indented with a tab"),
    ] {
        let sandpit = saved_as(|text| text.into());
        let ran = sandpit.write(&format!("home/mods/mine/{file}"), text).run(&["play"], "");
        ran.says(&format!("{file}{message}"));
    }
}
