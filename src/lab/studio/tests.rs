use std::cell::Cell;

use serde_json::json;
use tempfile::TempDir;

use super::{NewFiles, Project};
use crate::packs::zipped;
use crate::store::atomic;

fn project(new: &NewFiles) -> (Project, TempDir) {
    let top = TempDir::new().unwrap();
    let folder = top.path().join(new.id.as_str());
    for (path, bytes) in &new.files {
        atomic::write(&folder.join(path), bytes).unwrap();
    }
    (Project::read(&folder).unwrap(), top)
}

fn story_with(old: &str, new: &str) -> NewFiles {
    let mut story = NewFiles::scaffold("Tale", "story");
    let text = story.files.get_mut("tale.game.yaml").unwrap();
    *text = str::from_utf8(text).unwrap().replacen(old, new, 1).into();
    story
}

fn unpack(name: &str, bytes: &[u8]) -> Result<NewFiles, String> {
    NewFiles::unpack(name, bytes.into(), false, None).map_err(|why| why.to_string())
}

#[test]
fn every_template_loads_under_any_title_and_passes_its_tests() {
    for (template, title, id) in [
        ("story", "Ann's \"Tale\": 2 \\ 3 #1", "anns_tale_2_3_1"),
        ("quiz", "Klotski", "my_klotski"),
        ("hall", "Hall", "my_hall"),
        ("board", "Ça \"va\"... \\", "ça_va"),
    ] {
        let (project, _top) = project(&NewFiles::scaffold(title, template));
        let outline = project.outline();
        assert_eq!([&outline["errors"], &outline["notes"]], [&json!([]); 2], "{template}");
        assert_eq!([&outline["id"], &outline["title"]], [id, title]);
        assert_eq!(project.test().unwrap()["success"], true, "{template}");
    }
}

#[test]
fn a_pack_with_no_game_of_its_own_plays_in_the_hall_that_it_joins() {
    let (project, _top) = project(&NewFiles::scaffold("Talks", "yaml"));
    assert_eq!(Vec::from_iter(project.games().iter().map(|game| game.name())), ["hall"]);
}

#[test]
fn a_mistake_is_given_with_its_line_and_nothing_is_played() {
    let (project, _top) = project(&story_with("goto: home }", "goto: hoem }"));
    let outline = project.outline();
    let error = outline["errors"][0].as_str().unwrap();
    assert!(error.contains("tale.game.yaml:37: ") && error.contains("\"home\"?"), "{error}");
    assert_eq!(outline["games"], json!([]));
    assert_eq!(project.map("tale").unwrap_err().to_string(), error);
    assert_eq!(project.check().unwrap()["errors"], 1);
}

#[test]
fn a_slip_that_loads_is_noted_without_playing() {
    let (project, _top) = project(&story_with("$battery", "$batery"));
    let notes = project.with_relative_paths(&project.outline()["notes"].to_string());
    assert!(notes.starts_with("[\"tale.game.yaml:1") && notes.contains("$batery is no"), "{notes}");
}

#[test]
fn the_map_knows_each_scenes_line_and_the_balance_each_endings_title() {
    let (project, _top) = project(&NewFiles::scaffold("Tale", "story"));
    let map = project.map("tale").unwrap();
    let fork = json!({ "id": "tale:fork", "name": "fork", "at": "tale/tale.game.yaml:26" });
    assert_eq!(map["stops"][1], fork);
    assert!(map["svg"].as_str().unwrap().contains("<g data-stop=\"1\">"));

    let asked = serde_json::from_value(json!({ "game": "tale", "games": 50 })).unwrap();
    let done = Cell::new(0);
    let result = project.balance(&asked, &|more, _| done.update(|done| done + more)).unwrap();
    assert_eq!((done.get(), &result["titles"]["tale:bog"]), (50, &json!("Up to the knees")));
    assert_eq!(result["wins"], result["endings"]["tale:home"]);
}

#[test]
fn a_workbook_becomes_text_that_asks_the_same_questions() {
    let questions = |new: &NewFiles| {
        let (project, _top) = project(new);
        let pack = project.engine.pack_set.get(new.id.as_str()).unwrap();
        let puzzles = pack.quizzes().flat_map(|(_, quiz)| quiz.puzzles);
        Vec::from_iter(puzzles.map(|puzzle| puzzle.fields))
    };
    for name in ["kahoot.quiz.xlsx", "shown.quiz.xlsx", "shown.quiz.ods"] {
        let path = format!("{}/tests/sheets/{name}", env!("CARGO_MANIFEST_DIR"));
        let bytes = std::fs::read(path).unwrap();
        let tab = unpack(name, &bytes).unwrap().tabs.into_iter().next();
        let plain = name.replace(".quiz", "");
        let mut new = NewFiles::unpack(&plain, bytes.clone(), false, tab.as_deref()).unwrap();
        assert!(new.is_a_game && new.files.keys().all(|path| path.ends_with(".quiz.tsv")));
        let of_text = questions(&new);
        new.files = [(name.into(), bytes)].into();
        assert!(!of_text.is_empty());
        assert_eq!(of_text, questions(&new), "{name}");
    }
}

#[test]
fn a_dropped_file_gets_a_name_that_plays_and_is_kept_as_utf_8() {
    let sheet = b"question,answer\r\nO\xf9 est le caf\xe9 ?,L\xe0\r\n";
    let new = unpack("Year 9.csv", sheet).unwrap();
    assert_eq!(new.files["Year 9.quiz.csv"], "question,answer\nOù est le café ?,Là\n".as_bytes());
    assert_eq!((new.id.as_str(), new.notes.len()), ("year_9", 1));
    let data = NewFiles::unpack("names.csv", sheet.into(), true, None).unwrap();
    assert!(data.files.contains_key("names.csv") && !data.is_a_game);
    assert!(unpack("tale.txt", b"scenes: []").unwrap().files.contains_key("tale.game.yaml"));
    assert!(unpack("old.xls", b"x").err().unwrap().contains("save it as .xlsx"));
}

#[test]
fn a_zip_is_held_to_the_limits_but_may_have_mistakes() {
    let zip = |path: &str| {
        let files = [("cave/pack.yaml".into(), &b"id: ["[..]), (path.into(), b"x = ")];
        unpack("cave-1.0.0.zip", &zipped::write(files.into_iter()).unwrap())
    };
    let broken = zip("cave/cave.lua").unwrap();
    assert!(broken.is_whole && broken.id.as_str() == "cave" && broken.files.len() == 2);
    let (project, _top) = project(&broken);
    let errors = project.with_relative_paths(&project.outline()["errors"].to_string());
    assert!(errors.contains(" pack.yaml:"), "{errors}");
    assert!(zip("../other/cave.lua").err().unwrap().contains("leads out of the pack"));
}

#[test]
fn a_sheet_leaves_behind_the_columns_that_its_quiz_ignores() {
    let sheet = "#title: Cells\nwho;question;answer;missed by\nAda;\"One; or two?\";One;Bob\n";
    let new = unpack("cells.csv", sheet.as_bytes()).unwrap();
    let kept = "#title: Cells\nquestion;answer\n\"One; or two?\";One\n";
    assert_eq!(str::from_utf8(&new.files["cells.quiz.csv"]), Ok(kept));
    assert!(new.notes[0].contains("\"who\" or \"missed by\""), "{:?}", new.notes);
    // What is past the last column may be the rest of an answer.
    let cut = "question,answer\nWhat is Rome?,A city, in Italy\n";
    assert_eq!(unpack("rome.csv", cut.as_bytes()).unwrap().files["rome.quiz.csv"], cut.as_bytes());
}

#[test]
fn a_link_gets_no_cell_that_the_quiz_ignores_however_the_sheet_came() {
    let for_link = |files: &[(&str, &str)]| {
        let mut new = NewFiles::scaffold("Bio", "quiz");
        new.files = files.iter().map(|(path, text)| ((*path).into(), (*text).into())).collect();
        let sheets = project(&new).0.sheets_for_link().into_iter();
        Vec::from_iter(
            sheets.map(|(path, it)| format!("{path}={}", String::from_utf8(it).unwrap())),
        )
    };
    let kept = "bio.quiz.csv=question,answer\nOne?,1\n";
    let marked = ("bio.quiz.csv", "question,answer,missed by\nOne?,1,Ada\n");
    assert_eq!(for_link(&[marked]), [kept]);
    assert_eq!(for_link(&[("bio.quiz.csv", "question,answer,\nOne?,1,Ada 12\n")]), [kept]);
    assert_eq!(for_link(&[("bio.quiz.csv", "question,answer\nOne?,1\nTwo?,2,Ada,12\n")]), [kept]);
    assert_eq!(for_link(&[marked, ("bio.quiz.xlsx", "marks")]), [kept, "bio.quiz.xlsx="]);
    assert_eq!(for_link(&[marked, ("init.lua", "pack.data('bio.quiz.csv')")]), [""; 0]);
}

#[test]
fn the_teacher_is_asked_which_tab_has_the_questions_unless_headings_say() {
    let workbook = |heading: &str| {
        let tab = |name: &str, rows: [[&str; 2]; 2]| {
            let cell = |text| format!("<table-cell><p>{text}</p></table-cell>");
            let rows = rows.map(|row| format!("<table-row>{}</table-row>", row.map(cell).concat()));
            format!("<table name=\"{name}\">{}</table>", rows.concat())
        };
        let marks = tab("Marks", [["Pupil", "Mark"], ["Ada", "12"]]);
        let quiz = tab("Quiz", [[heading, "answer"], ["Hi", "Ho"]]);
        let xml = format!("<spreadsheet>{marks}{quiz}</spreadsheet>");
        zipped::write([("content.xml".into(), xml.as_bytes())].into_iter()).unwrap()
    };
    let text = |new: NewFiles| String::from_utf8(new.files["class.quiz.tsv"].clone()).unwrap();
    let headed = unpack("class.ods", &workbook("question")).unwrap();
    assert_eq!(text(headed), "question\tanswer\nHi\tHo\n");
    let asked = unpack("class.ods", &workbook("I say")).unwrap();
    assert_eq!((asked.tabs, asked.files.len()), (vec!["Marks".to_owned(), "Quiz".into()], 0));
    let chosen = NewFiles::unpack("class.ods", workbook("I say"), false, Some("Quiz")).unwrap();
    assert!(text(chosen).starts_with("I say"));
    let zip = zipped::write([("class.quiz.ods".into(), &workbook("question")[..])].into_iter());
    assert_eq!(text(unpack("class.zip", &zip.unwrap()).unwrap()), "question\tanswer\nHi\tHo\n");
}

#[test]
fn a_question_that_a_comma_has_cut_in_two_is_noted() {
    let sheet = "question,answer,wrong\nIn Egypt, which river?,Nile\nWhy?,Why not?,So\n";
    let (project, _top) = project(&unpack("rivers.csv", sheet.as_bytes()).unwrap());
    let notes = project.outline()["notes"].to_string();
    assert!(notes.contains("rivers.quiz.csv:2: ") && !notes.contains("csv:3"), "{notes}");
}
