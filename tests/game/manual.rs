//! The README and the help, held to the binary.

use std::path::Path;

use crate::sandpit::{Sandpit, in_repository};

fn read(path: &str) -> String {
    std::fs::read_to_string(in_repository(path)).unwrap()
}

#[test]
fn the_mod_in_the_readme_plays_and_checks_clean() {
    let readme = read("README.md");
    let script = readme.split("```lua\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(script.lines().count(), 10);
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/hello.lua", script);
    sandpit.run(&["try", "pizza", "--rolls=4", "-i=y"], "").exits(0).says("You gain $4.00");
    sandpit.run(&["check"], "").exits(0).says("hello: ok");
}

#[test]
fn the_story_in_the_readme_plays_and_checks_clean() {
    let readme = read("README.md");
    let file = readme.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/locked_in.game.yaml", file);
    sandpit.run(&["play", "locked_in", "--name=Ann"], "1\n").exits(0).says("The end: Home by one");
    sandpit.run(&["check"], "").exits(0).says("locked_in: ok");
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    let docs = walkdir::WalkDir::new(in_repository("docs")).into_iter().flatten();
    let pages = docs.map(walkdir::DirEntry::into_path).chain([in_repository("README.md").into()]);
    let mut links = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        for after in std::fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = after.split([')', '#']).next().unwrap();
            let found = page.parent().unwrap().join(Path::new(target)).exists();
            assert!(found || target.starts_with("http"), "{} links to {target}", page.display());
            links += 1;
        }
    }
    assert!(links > 20);
}

#[test]
fn every_subcommand_has_an_example_in_its_help() {
    let sandpit = Sandpit::new();
    let help = sandpit.run(&["--help"], "").exits(0).stdout;
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"simulate"));
    for command in commands.into_iter().filter(|command| !["", "help"].contains(command)) {
        sandpit.run(&[command, "--help"], "").exits(0).says(&format!("  shelby {command}"));
    }
}

#[test]
fn the_version_and_completions_are_printed() {
    let sandpit = Sandpit::new();
    sandpit.run(&["--version"], "").exits(0).says(env!("CARGO_PKG_VERSION"));
    for shell in ["bash", "zsh", "fish"] {
        sandpit.run(&["completions", shell], "").exits(0).says("simulate");
    }
}

#[test]
fn each_listed_command_gets_a_man_page() {
    let sandpit = Sandpit::new();
    sandpit.run(&["man-pages", "man/man1"], "").exits(0);
    assert!(sandpit.read("work/man/man1/shelby.1").contains("shelby\\-export(1)"));
    assert!(sandpit.read("work/man/man1/shelby-mods-new.1").contains("\\-\\-story"));
    assert!(!sandpit.path("work/man/man1/shelby-serve-game.1").exists());
}
