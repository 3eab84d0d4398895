//! `shelby export`, with a runtime that is only a shell. `tests/browser` plays the real one.

use std::io::{Cursor, Read, Write};

use resvg::tiny_skia::Pixmap;
use serde_json::{Value, json};

use crate::sandpit::Sandpit;

const SITE: [&str; 6] = [
    "card.png",
    "icon-192.png",
    "icon-512.png",
    "index.html",
    "manifest.webmanifest",
    "offline.js",
];

fn runtime(engine: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in [
        "engine.txt",
        "engine.wasm.gz",
        "page.js",
        "page.css",
        "messages.txt",
        "offline.js",
        "licences.txt",
        "site/studio/index.html",
        "site/play/index.html",
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        let text = [("engine.txt", engine), ("licences.txt", "Luau's licence")];
        let page = if name.ends_with(".html") {
            r#"<meta name="generator" content="Shelby" />"#
        } else {
            ""
        };
        zip.write_all(text.iter().find(|it| it.0 == name).map_or(page, |it| it.1).as_bytes())
            .unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn story(id: &str, fields: &str, body: &str) -> String {
    format!(
        "register.story {{ id = '{id}', title = 'Tale', rules = 'Listen.', {fields}
           run = function() {body} ui.pause() return {{ won = true }} end }}"
    )
}

/// A home with a runtime and the story `tale`.
fn with_tale(fields: &str, body: &str) -> Sandpit {
    let mut pit = Sandpit::new();
    pit.set_env("SHELBY_WEB", "");
    pit.write("home/shelby-web.zip", runtime(env!("SHELBY_ENGINE")));
    pit.pack("tale", &story("tale", fields, body));
    pit.write("home/mods/tale/pack.yaml", "author: Ann Author\nlicense: CC0");
    pit
}

fn decoded(cell: &str) -> Vec<u8> {
    let lacking = cell.len().next_multiple_of(5) - cell.len();
    let bytes = z85::decode(cell.replace('~', "<") + &"#".repeat(lacking)).unwrap();
    bytes[..bytes.len() - lacking].into()
}

/// All that a page holds, unpacked. The shell's engine is empty, so the rest is two gzip members.
fn held(page: &str) -> String {
    let cells = page.split("text/plain\">").skip(1).map(|rest| rest.split('<').next().unwrap());
    let bytes: Vec<u8> = cells.flat_map(decoded).collect();
    let mut unpacked = Vec::new();
    flate2::read::MultiGzDecoder::new(&bytes[..]).read_to_end(&mut unpacked).unwrap();
    String::from_utf8_lossy(&unpacked).into()
}

fn packs_of(pit: &Sandpit, game: &str) -> Value {
    let mut packs =
        pit.run(&["export", game, "--json", "--force"], "").exits(0).json()["packs"].take();
    packs.as_array_mut().unwrap().sort_by_key(Value::to_string);
    packs
}

#[test]
fn without_a_runtime_that_fits_it_says_how_to_get_one() {
    let mut pit = with_tale("", "");
    pit.write("home/shelby-web.zip", runtime("0123"));
    pit.set_env("SHELBY_WEB", pit.path("home"));
    pit.run(&["export", "tale"], "").exits(1).complains("another version").complains("web/build");
    pit.set_env("SHELBY_WEB", pit.path("work/web.zip"));
    pit.run(&["export", "tale"], "").exits(1).complains("web.zip: there is no such file");
    pit.write("work/web.zip", runtime(env!("SHELBY_ENGINE")));
    pit.run(&["export", "tale"], "")
        .exits(0)
        .says("tale: ok")
        .says("tale.html (0.")
        .says("itch.io");
}

#[test]
fn errors_of_check_refuse_it_unless_it_is_forced() {
    let pit = with_tale("", "if ui.confirm('Trip?') then error('tripped') end");
    pit.run(&["export", "tale"], "").exits(1).says("tripped").complains("--force");
    assert_eq!(pit.list("work"), [""; 0]);
    pit.run(&["export", "klotski"], "").exits(0).never_says("tripped");
    pit.run(&["export", "tale", "--force"], "").exits(0);
    assert_eq!(pit.list("work"), ["klotski.html", "tale.html"]);
}

#[test]
fn it_holds_the_packs_that_its_game_needs_or_can_open() {
    let pit = with_tale("", "hall.play('minefield')");
    pit.pack("secret", &story("secret", "", ""));
    pit.pack("retitle", "register.override('tale:tale', function(def) def.title = 'Yarn' end)");
    pit.pack("examiner", "register.encounter { id = 'x', hall = 'thesis', run = function() end }");
    pit.pack("pizza", "register.encounter { id = 'x', run = function() end }");
    assert_eq!(packs_of(&pit, "klotski"), json!(["klotski"]));
    assert_eq!(packs_of(&pit, "tale"), json!(["minefield", "retitle", "tale"]));
    let hall = json!(["aces_up", "campus", "core", "klotski", "minefield", "pizza", "roulette"]);
    assert_eq!(packs_of(&pit, "hall"), hall);
    let thesis = packs_of(&pit, "thesis").to_string();
    assert!(thesis.contains("examiner") && !thesis.contains("secret"), "{thesis}");
}

#[test]
fn it_holds_what_play_reads_and_the_notices_but_no_tests_notes_or_paths() {
    let pit = with_tale("", "ui.say(pack.data('lines/' .. 1 .. '.txt'))");
    for (path, text) in [
        ("lines/1.txt", "The first line."),
        ("LICENSE", "Share and enjoy."),
        ("plans.md", "The butler did it."),
        ("tests/tale_spec.lua", "-- A spec."),
    ] {
        pit.write(&format!("home/mods/tale/{path}"), text);
    }
    pit.config("packs: { campus: { weight_scale: 7 } } # My own.");
    pit.run(&["export", "tale"], "").exits(0);
    let page = pit.read("work/tale.html");
    let all = held(&page) + &page;
    for text in ["The first line.", "Share and enjoy.", "Ann Author\nCC0", "Luau's licence"] {
        assert!(all.contains(text), "{text}");
    }
    for text in ["butler", "A spec.", "My own", "weight_scale", pit.path("").to_str().unwrap()] {
        assert!(!all.contains(text), "{text}");
    }
    assert!(page.contains(r#"data-key="shelby/tale/ann author""#));
}

#[test]
fn a_site_has_its_card_and_icons_in_a_folder_or_a_zip() {
    let pit = with_tale("cover = 'cover.svg', intro = 'A \"short\" one.',", "");
    let mut private = Pixmap::new(1, 1).unwrap();
    private.fill(resvg::tiny_skia::Color::WHITE);
    pit.write("work/private.png", private.encode_png().unwrap());
    let cover = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0' fill='red'/>
           <image href='{}' width='9' height='9'/></svg>",
        pit.path("work/private.png").display()
    );
    pit.write("home/mods/tale/cover.svg", cover);
    pit.run(&["export", "tale", "-o", "site", "--url", "https://example.org/t"], "").exits(0);
    assert_eq!(pit.list("work/site"), SITE);
    let page = pit.read("work/site/index.html");
    assert!(page.contains(r#""og:image" content="https://example.org/t/card.png""#));
    assert!(page.contains(r#""og:description" content="A &quot;short&quot; one.""#));
    let card = Pixmap::load_png(pit.path("work/site/card.png")).unwrap();
    let middle = card.pixel(600, 300).unwrap();
    assert_eq!((card.width(), middle.red(), middle.green()), (1200, 255, 0));

    pit.run(&["export", "--all", "-o", "all.zip"], "").exits(0).says("played in the browser");
    let zip = zip::ZipArchive::new(std::fs::File::open(pit.path("work/all.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), SITE.len());
}

#[test]
fn it_replaces_an_earlier_export_and_nothing_else() {
    let pit = with_tale("", "");
    for (output, file) in [("a.html", "a.html"), ("a.zip", "a.zip"), ("site", "site/index.html")] {
        let (export, file) = (["export", "tale", "--output", output], format!("work/{file}"));
        pit.write(&file, "Mine.").run(&export, "").exits(1).complains("is no export");
        assert_eq!(pit.read(&file), "Mine.");
        std::fs::remove_file(pit.path(&file)).unwrap();
        (0..2).for_each(|_| drop(pit.run(&export, "").exits(0)));
    }
}

#[test]
fn the_studio_joins_a_site_and_replaces_no_folder_of_anothers() {
    let pit = with_tale("", "");
    let export = ["export", "--all", "--studio", "--output", "site"];
    pit.run(&["export", "--all", "--output", "site"], "").exits(0);
    pit.write("work/site/play/index.html", "Mine.")
        .run(&export, "")
        .exits(1)
        .complains("no export");
    std::fs::remove_file(pit.path("work/site/play/index.html")).unwrap();
    (0..2).for_each(|_| drop(pit.run(&export, "").exits(0).says("studio/")));
    let studio = ["catalogue.js", "index.html", "runtime.zip", "shipped.bin"];
    assert_eq!(pit.list("work/site/studio"), studio);
    pit.run(&["export", "--all", "--studio", "-o", "one.html"], "")
        .exits(2)
        .complains("for a site");
}

#[test]
fn it_says_when_players_of_the_export_that_it_replaces_start_afresh() {
    for output in ["a.html", "a.zip", "site"] {
        let pit = with_tale("", "");
        let export = || pit.run(&["export", "tale", "--output", output], "").exits(0);
        (0..2).for_each(|_| assert!(!export().stderr.contains("starts afresh")));
        pit.write("home/mods/tale/pack.yaml", "author: Bo Other\nlicense: CC0");
        export().complains("starts afresh");
    }
}

#[test]
fn a_broken_pack_that_is_named_by_its_path_is_said_to_be_off() {
    let pit = with_tale("", "");
    pit.write("work/drafts/tea/init.lua", "error('spilt')");
    pit.run(&["export", "drafts/tea"], "").exits(2).complains("the pack \"tea\" is off");
}

#[test]
fn a_wrong_call_says_what_to_type() {
    let pit = with_tale("", "");
    pit.write("home/mods/birds.hall.yaml", "encounters: [{ id: wren, say: A wren. }]");
    pit.write("home/mods/Two Tales.lua", story("a", "", "") + &story("b", "", ""));
    for (words, why) in [
        (&["tael"][..], "\"tale\""),
        (&["birds"], "hall --mods birds"),
        (&["Two Tales"], "two_tales:a or two_tales:b"),
        (&["thesis", "--variant", "nope"], "nope"),
        (&["tale", "--url", "https://example.org"], "--url is for a site"),
        (&["tale", "--seed", "1"], "--seed is for a terminal"),
    ] {
        pit.run(&[&["export"], words].concat(), "").exits(2).complains(why);
    }
}

#[test]
fn a_packs_folder_names_its_game_and_exports_in_it_are_no_part_of_it() {
    let pit = with_tale("", "");
    pit.write("work/pack.yaml", "id: far").write("work/init.lua", story("away", "", ""));
    pit.run(&["export"], "").exits(0).says("far-away.html").complains("has no `author`");
    let first = pit.read("work/far-away.html");
    pit.run(&["export", ".", "--output", "site"], "").exits(0);
    pit.run(&["export"], "").exits(0);
    assert!(pit.read("work/far-away.html") == first);
    pit.run(&["mods", "pack", "."], "").exits(0).says("(2 files");
}

#[test]
fn a_pack_named_by_its_path_brings_none_of_its_neighbours() {
    let pit = with_tale("", "");
    pit.write("work/drafts/own.lua", story("own", "", ""));
    pit.write("work/drafts/spy.lua", "register.on('own:told', function() end)");
    let run = pit.run(&["export", "drafts/own.lua", "--json"], "");
    run.exits(0).says(r#""packs":["own"]"#);
}

#[test]
fn a_pack_named_by_its_path_is_the_one_exported_although_another_copy_is_installed() {
    let pit = with_tale("", "");
    pit.write("home/mods/own.lua", story("own", "intro = 'As released',", ""));
    pit.write("work/drafts/own.lua", story("own", "intro = 'As drafted',", ""));
    pit.run(&["export", "drafts/own.lua"], "").exits(0);
    let page = pit.read("work/own.html");
    assert!(page.contains("As drafted") && !page.contains("As released"));
    pit.write("work/drafts/own.lua", "not Lua");
    pit.run(&["export", "drafts/own.lua"], "").exits(2).complains("own.lua:1");
    pit.run(&["export", "drafts/gone.lua"], "").exits(2).complains("can't open drafts/gone.lua");
}

#[test]
fn additions_to_a_bundled_hall_have_saves_of_their_own() {
    let pit = with_tale("", "");
    pit.write("home/mods/birds.quiz.csv", "question,answer\nWhich?,wren\n");
    pit.write("home/mods/sums/sums.quiz.csv", "question,answer\nTwo and two?,4\n");
    pit.write("home/mods/sums/pack.yaml", "author: Zoe\u{308}\u{a0} B");
    for (mods, key) in [("birds", "birds/"), ("sums,core", "sums/zoë b"), ("core", "hall/")] {
        pit.run(&["export", "--mods", mods], "").exits(0);
        assert!(
            pit.read("work/hall.html").contains(&format!("data-key=\"shelby/{key}\"")),
            "{mods}"
        );
    }
}

#[test]
fn a_cover_that_cant_be_drawn_is_named() {
    for (cover, why) in [
        ("nope.png", "has no file"),
        ("a.jpg", "its name says"),
        ("init.lua", "an image is"),
        ("a.png", "its name says"),
    ] {
        let pit = with_tale(&format!("cover = '{cover}',"), "");
        pit.write("home/mods/tale/a.jpg", [255, 216]).write("home/mods/tale/a.png", [255, 216]);
        pit.run(&["export", "tale", "-o", "site"], "")
            .exits(0)
            .complains("the cover of tale")
            .complains(why);
    }
}

#[test]
fn a_name_with_another_ending_is_a_folder_unless_a_file_has_it() {
    let sandpit = with_tale("", "");
    sandpit.run(&["export", "tale", "-o", "tale.pdf"], "").exits(0).says("Wrote the folder");
    sandpit.write("work/notes.txt", "Mine");
    let refused = sandpit.run(&["export", "tale", "-o", "notes.txt"], "");
    refused.exits(1).complains("notes.txt is there already");
}

#[test]
fn saves_are_backed_up_and_restored_from_the_command_line() {
    let (old, new) = (Sandpit::new(), Sandpit::new());
    old.run(&["play", "klotski", "--variant", "1", "--name", "Ann"], "/next\n/save one\n").exits(0);
    old.run(&["saves", "back-up", "b.zip"], "").exits(0);
    old.run(&["saves", "back-up", "b.zip"], "").exits(1).complains("is there already");
    let [zip, home] = ["work/b.zip", "home"].map(|path| old.path(path).display().to_string());
    new.run(&["saves", "restore", &zip], "").exits(0).says("of Ann").says("shelby load one");
    new.run(&["saves", "restore", &home], "").exits(0).says("was here already");
    assert_eq!(new.read("home/saves/one.yaml"), old.read("home/saves/one.yaml"));
}

#[test]
fn an_export_waits_until_the_ids_that_the_last_one_had_are_settled() {
    let (sandpit, export) = (with_tale("", ""), ["export", "night"]);
    let yaml = "author: Ann\nitems: [{ id: key }]
scenes: [{ id: hall_way, gives: key, set: wet, pause: On, goto: out }, { id: out, ending: won }]\n";
    sandpit.write("home/mods/night.game.yaml", yaml).run(&export, "").exits(0);
    let edited = yaml.replace("key", "winder").replace("hall_way", "foyer").replace("wet", "damp");
    sandpit.write("home/mods/night.game.yaml", edited.clone() + "renamed: { hall_way: foyer }");
    let before = sandpit.read("work/night.html");
    for _ in 0..2 {
        sandpit
            .run(&export, "")
            .exits(1)
            .complains("had the flag \"wet\" and the item \"key\", which");
    }
    let crossed = "renamed: { hall_way: foyer, key: damp, wet: winder }";
    sandpit.write("home/mods/night.game.yaml", edited + crossed).run(&export, "").exits(1);
    assert!(sandpit.read("work/night.html") == before);
    sandpit.run(&["export", "night", "--force"], "").exits(0);
    sandpit.run(&export, "").exits(0);
}

#[test]
fn a_broken_sheet_does_not_hold_up_another() {
    let sandpit = with_tale("", "");
    sandpit.write("home/mods/own.quiz.csv", "Mine,Theirs,Ours,Yours\na,b,c,d\n");
    sandpit.write("home/mods/bio.quiz.csv", "question,answer\nLegs?,8\n");
    sandpit.run(&["export", "bio"], "").exits(0);
}

#[test]
fn no_export_or_zip_has_a_cameras_notes() {
    let pit = with_tale("", "ui.image('door.jpg', { alt = 'A door' })");
    let photo = b"\xff\xd8\xff\xe1\0\x12Exif\0\0At my home\xff\xda\0\x02pixels\xff\xd9";
    pit.write("home/mods/tale/door.jpg", photo);
    pit.run(&["export", "tale"], "").exits(0);
    pit.run(&["mods", "pack", "tale", "-o", "tale.zip"], "").exits(0);
    let zip = std::fs::File::open(pit.path("work/tale.zip")).unwrap();
    let mut zipped = Vec::new();
    zip::ZipArchive::new(zip)
        .unwrap()
        .by_name("tale/door.jpg")
        .unwrap()
        .read_to_end(&mut zipped)
        .unwrap();
    for text in [String::from_utf8_lossy(&zipped).into(), held(&pit.read("work/tale.html"))] {
        assert!(text.contains("pixels") && !text.contains("At my home"));
    }
}
