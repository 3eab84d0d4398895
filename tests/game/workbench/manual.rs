//! The examples in the modder's manual work as printed.
//!
//! A block that begins with a path in a comment is a file. In a `console` block, each `$` line is
//! run, and must print the lines under it, in order; `...` stands for anything.

use super::paste;
use crate::sandpit::{Sandpit, in_repository};

#[track_caller]
fn run_and_compare(sandpit: &Sandpit, example: &str) {
    let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
    let fails =
        expected.lines().any(|line| line.starts_with("error:") || line.starts_with("failed:"));
    let ran = paste(sandpit, command).exits(fails.into());
    let mut rest = ran.stdout.as_str();
    for piece in expected.lines().flat_map(|line| line.split("...")).map(str::trim) {
        let at = rest.find(piece);
        let at = at.unwrap_or_else(|| panic!("`{command}` lacks {piece:?}:\n{}", ran.stdout));
        rest = &rest[at + piece.len()..];
    }
}

fn follow(page: &str) {
    let mut sandpit = Sandpit::new();
    sandpit.unset_env("SHELBY_HOME");
    follow_in(sandpit, page);
}

fn follow_in(sandpit: Sandpit, page: &str) {
    let text = std::fs::read_to_string(in_repository(page)).unwrap();
    assert!(text.contains("```console"));
    for block in text.split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        match language {
            "console" => format!("\n{body}")
                .split("\n$ ")
                .skip(1)
                .for_each(|example| run_and_compare(&sandpit, example)),
            "lua" | "yaml" => {
                let path = body.lines().next().unwrap().trim_start_matches(['-', '#', ' ']);
                assert!(path.ends_with(language), "a block in {page} names no file: {body}");
                sandpit.write(&format!("work/{path}"), body);
            }
            _ => {}
        }
    }
}

#[test]
fn the_tutorial_leads_to_a_tested_and_balanced_pack() {
    follow("docs/tutorial.md");
}

#[test]
fn the_tutorial_works_with_shelby_home_set_too() {
    follow_in(Sandpit::new(), "docs/tutorial.md");
}

#[test]
fn the_sharing_page_packs_installs_removes_and_carries_a_save_over() {
    follow("docs/sharing.md");
}

#[test]
fn the_testing_page_shows_what_the_tools_and_the_console_print() {
    follow("docs/testing.md");
}

#[test]
fn the_balance_page_shows_what_the_bots_do() {
    follow("docs/balance.md");
}

#[test]
fn the_boards_page_builds_a_working_game() {
    follow("docs/boards.md");
}

#[test]
fn the_halls_page_builds_a_working_game() {
    follow("docs/halls.md");
}

#[test]
fn the_extending_page_adds_to_campus_and_earns_an_achievement() {
    follow("docs/extending.md");
}

#[test]
fn the_thesis_page_adds_an_examiner_a_place_a_build_and_a_level() {
    follow("docs/games/thesis.md");
}

#[test]
fn the_stories_page_builds_a_story_from_nothing() {
    follow("docs/stories.md");
}

#[test]
fn the_languages_page_plays_in_spanish() {
    follow("docs/languages.md");
}

#[test]
fn the_yaml_page_plays_with_and_without_lua() {
    follow("docs/yaml.md");
}
