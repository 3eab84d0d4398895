//! Which files load, as what pack, and what is said of those that don't.

use super::{PIZZA, run, with_file};

const QUIZ: &str = "id,question,answer\nq,Q?,A\n";

#[test]
fn content_loads_anywhere_in_a_pack_but_in_its_data_library_and_tests() {
    let sandpit = with_file("mine/rooms/deep/a.hall.yaml", PIZZA);
    sandpit.write("home/mods/mine/b.quiz.csv", QUIZ);
    for folder in ["data", "lib", "Tests", "spec"] {
        sandpit.write(&format!("home/mods/mine/{folder}/c.hall.yaml"), "not: [loaded");
    }
    run(&sandpit, "mods odds").says("mine:seminar").says("mine:q").never_says("c.hall.yaml");
    run(&with_file("mine/rooms/a.hall.yaml", PIZZA), "mods odds").says("mine:seminar");
    run(&with_file("cave-main/cave/a.quiz.csv", QUIZ), "mods odds").says("cave:q");
    run(&with_file("cave-main/cave/data/a.quiz.csv", QUIZ), "mods list").complains("passed over");
}

#[test]
fn beside_lua_it_loads_with_no_manifest_and_can_still_be_read_as_data() {
    let sandpit = with_file("mine/a.hall.yaml", PIZZA);
    sandpit.pack("mine", "assert(pack.data('a.hall.yaml').items[1].id == 'slice')");
    run(&sandpit, "mods odds").says("mine:seminar");
}

#[test]
fn a_loose_sheet_is_told_what_to_do() {
    for (path, contents, advice) in [
        ("questions.csv", QUIZ, "rename it to questions.quiz.csv"),
        ("bio.quiz (1).csv", QUIZ, "rename it to bio.quiz.csv"),
        ("questions.xlsx", "PK", "rename it to questions.quiz.xlsx"),
        ("bio.quiz.xls", "PK", "save it as .xlsx under the name bio.quiz.xlsx"),
        ("bio.gift", "Q? {T}", "GIFT files can't be read"),
        ("bio.quiz.csv.txt", QUIZ, "take the \".txt\" off"),
        ("Deck.txt", "#separator:tab\na\tb", "rename it to Deck.quiz.tsv"),
        ("Deck.apkg", "PK", "export the deck"),
        ("pizza.yaml", PIZZA, "rename it to pizza.hall.yaml"),
        ("bio/questions.csv", QUIZ, "rename it to questions.quiz.csv"),
    ] {
        let sandpit = with_file(path, contents);
        run(&sandpit, "mods list").exits(0).complains(advice);
        sandpit.run(&["check", &format!("../home/mods/{path}")], "").exits(1).complains(advice);
    }
    let loose = with_file("biology.xlsx", "PK");
    run(&loose, "play --name Ada").says("biology.xlsx is passed over");
    run(&loose, "play --mods biology").exits(2).complains("rename it to biology.quiz.xlsx");
    run(&loose, "check --mods roulette").complains("rename it to biology.quiz.xlsx");
}

#[test]
fn a_sheet_in_a_pack_is_remarked_on_only_if_nothing_can_be_reading_it() {
    let sandpit = with_file("mine/a.quiz.csv", QUIZ);
    sandpit.write("home/mods/mine/a.xlsx", "PK").write("home/mods/notes.txt", "Hello");
    run(&sandpit, "mods list").never_says("passed over");
    sandpit.write("home/mods/mine/more.csv", QUIZ);
    run(&sandpit, "mods list").complains("rename it to more.quiz.csv");
    run(sandpit.pack("mine", ""), "mods list").never_says("passed over");
}
