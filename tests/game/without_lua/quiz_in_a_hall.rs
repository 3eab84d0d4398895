//! What the columns of a quiz do, and what becomes of a bad row.

use super::{asked, passes, run, with_file};

#[test]
fn a_quiz_alone_is_a_whole_game_of_its_questions() {
    let rows: String = (1..=30).map(|n| format!("Twice {n}?,{}\n", 2 * n)).collect();
    let sandpit = with_file("biology.quiz.csv", format!("question,answer\n{rows}"));
    let mut game = sandpit.converse(&["play", "--mods", "biology"]);
    let mut seen = std::collections::HashSet::new();
    while game.prompt().is_some() {
        let question = game.send("move").last("prompt")["text"].as_str().unwrap().to_owned();
        let n: u32 = question.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap();
        assert!(seen.insert(n));
        game.send((2 * n).to_string());
    }
    assert_eq!((seen.len(), &game.turn.last("end")["won"]), (20, &true.into()));
}

#[test]
fn the_sheet_on_the_teachers_page_plays() {
    let page = include_str!("../../../docs/teachers.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| Question"));
    let rows = table.take_while(|line| !line.is_empty()).filter(|line| !line.contains("---"));
    let cells = |row: &str| row[1..].replace(" |", ",").replace("\\|", "|") + "\n";
    let sandpit = with_file("bio.quiz.csv", rows.map(cells).collect::<String>());
    run(&sandpit, "check --mods bio").exits(0).says("3 of 3 lines");
}

#[test]
fn answers_are_text_with_alternatives_and_the_remark_is_said_either_way() {
    let sheet = "Topic,ID,REMARK,Answer,Question\n\
                 x,bond,Shaken.,007,Who?\n\
                 x,1,,a\\|b | or,Either?\n\
                 x,cold,,Yes,Cold?\n";
    passes(
        &with_file("mine/a.quiz.csv", sheet),
        "local function said(id, answer) return harness.run(id, { inputs = { answer } }).text end
         assert.matches('Right!\\nShaken.', said('bond', '007'))
         assert.matches('Wrong. The answer is: 007\\nShaken.', said('bond', '8'))
         assert.matches('Right', said('1', 'a|b'))
         assert.matches('Right', said('1', 'or'))
         assert.matches('Wrong', said('1', 'a'))
         assert.matches('The answer is: Yes', said('cold', 'no'))",
    );
}

#[test]
fn wrong_answers_make_a_shuffled_multiple_choice() {
    let sheet = "id,question,answer,wrong,Wrong 2,wrong_3\nq,Mammal?,Whale|Orca,Shark,,Newt|Eel\n";
    passes(
        &with_file("mine/a.quiz.csv", sheet),
        "local places = {}
         for seed = 1, 40 do
           local run = harness.run('q', { seed = seed, inputs = { 'Whale' } })
           assert.is_true(run.solved)
           assert.is_nil(run.text:find('Orca'))
           places[tonumber(run.text:match('(%d)%) Whale'))] = true
         end
         assert.are.same({ true, true, true, true }, places)
         assert.is_false(harness.run('q', { inputs = { 'Eel' } }).solved)",
    );
}

#[test]
fn right_gives_2_to_4_of_the_halls_first_stat_and_wrong_costs_5_to_9() {
    let spec = |stat: &str| {
        format!(
            "for answer, ends in pairs {{ A = {{ 22, 24 }}, B = {{ 11, 15 }} }} do
               local low, high = 99, 0
               for seed = 1, 60 do
                 local run = harness.run('q', {{ seed = seed, inputs = {{ answer }} }})
                 low, high = math.min(low, run.player.{stat}), math.max(high, run.player.{stat})
               end
               assert.are.same(ends, {{ low, high }})
             end"
        )
    };
    let sandpit = with_file("mine/a.quiz.csv", "id,question,answer\nq,Q?,A");
    passes(&sandpit, &spec("intelligence"));
    sandpit.write("home/mods/mine/pack.yaml", "{ api: 2, hall: mine }");
    let hall =
        "register.hall { id = 'mine', title = 'M', rules = 'R', score = function() return 1 end }";
    sandpit.pack("mine", hall);
    run(&sandpit, "try mine:q -i A").exits(0).says("Right!");
    let stats = "register.stat { id = 'fuel', start = 20 } register.stat { id = 'air', start = 3 }";
    passes(sandpit.pack("mine", &format!("{hall} {stats}")), &spec("fuel"));
}

#[test]
fn a_weight_may_have_either_decimal_mark() {
    let sheet = "id;question;answer;weight\na;A?;x;1,5\nb;B?;x;0.5\nc;C?;x;0\nd;D?;x;2\n";
    let odds = run(&with_file("bio.quiz.csv", sheet), "mods odds --mods bio").exits(0).stdout;
    for (id, chance) in [("bio:a", "37.5"), ("bio:b", "12.5"), ("bio:d", "50.0")] {
        assert!(odds.lines().any(|line| line.contains(id) && line.contains(chance)), "{odds}");
    }
}

#[test]
fn sorting_the_sheet_changes_neither_ids_nor_a_seeds_game() {
    let mut rows =
        ["2+2?,4,", "2*2?,4,", "Odd one?,a,b", "Odd one?,c,d", "Столица?,Москва,", "???,x,"];
    let mut play = || {
        rows.reverse();
        let sandpit =
            with_file("bio.quiz.csv", format!("question,answer,wrong\n{}", rows.join("\n")));
        let ran = sandpit.run(&["play", "--json", "--mods=bio", "--seed=3"], "1\n".repeat(8));
        let ids = run(&sandpit, "mods odds --mods bio").never_says("skipped").stdout;
        (ran.events().text(), ids)
    };
    let (game, ids) = play();
    assert_eq!(ids.matches("bio:").count(), 6);
    assert!(game.contains("Wrong") && ids.contains("bio:столица_"));
    assert_eq!(play(), (game, ids));
}

#[test]
fn an_id_is_the_same_however_an_accent_is_saved() {
    for sheet in ["Niño?,child", "Nin\u{303}o?,child"] {
        run(&with_file("bio.quiz.csv", sheet), "mods odds --mods bio").says("bio:niño_19dbc5c595 ");
    }
}

const WITH_BAD_ROWS: &str = "\
question,answer,wrong,weight,id
\"Two
lines?\",yes

No answer?
,No question
Hello, world, again, and, more,hi
Heavy?,a,,lots
Both?,a,a
Bars?,|x|,|x|
\"Open?,a
Spaced?,a,,,an id
Minus?,a,,-1
Good?,a
Good?,b
Unclear?,a,,1.500
";

#[test]
fn check_names_each_bad_row_as_a_spreadsheet_counts_it() {
    let checked = run(&with_file("bio.quiz.csv", WITH_BAD_ROWS), "check --json").exits(1);
    let findings = checked.json()["findings"].as_array().unwrap().clone();
    let expected = [
        (4, "\"No answer?\" has no answer"),
        (5, "it has no question"),
        (6, "\"hi\" is past the last column"),
        (7, "its weight \"lots\" is not a number"),
        (8, "both its answer and a wrong one"),
        (9, "\"|x|\" is both its answer"),
        (10, "a quote opens here"),
        (11, "\"an id\" can't be an id"),
        (12, "can't be negative"),
        (14, "row 13 has the same question"),
        (15, "could be 1500 or 1.5"),
    ];
    assert_eq!((findings.len(), checked.stderr.as_str()), (expected.len(), ""), "{findings:#?}");
    for (finding, (row, why)) in findings.iter().zip(expected) {
        let [kind, at, message] =
            ["kind", "at", "message"].map(|key| finding[key].as_str().unwrap());
        assert!(
            kind == "bad_row" && at.ends_with(&format!("bio.quiz.csv:{}", row + 1)),
            "{finding}"
        );
        assert!(
            message.starts_with(&format!("row {row} is")) && message.contains(why),
            "{finding}"
        );
    }
}

#[test]
fn the_good_rows_play_and_the_player_hears_once_of_the_first_bad_ones() {
    let sandpit = with_file("bio.quiz.csv", WITH_BAD_ROWS);
    let questions: Vec<_> = asked(&sandpit, 4, "x").into_iter().map(|(text, _)| text).collect();
    assert_eq!(questions, ["Good?", "Good?", "Two\nlines?", "Two\nlines?"]);
    let ran = sandpit.run(&["play", "--mods", "bio", "--name", "Ada"], "move\nx\nmove\n");
    let ran = ran.says("bio/bio.quiz.csv:5: row 4 is skipped").says("bio skips 6 more rows");
    assert_eq!(ran.stdout.matches("is skipped").count(), 5);
}

#[test]
fn a_question_in_two_sheets_of_a_pack_is_asked_from_the_first() {
    let sandpit = with_file("bio/one.quiz.csv", "Same?,a\n");
    sandpit.write("home/mods/bio/two.quiz.csv", "Other?,b\nSame?,c\n");
    run(&sandpit, "check").exits(1).says("two.quiz.csv:2: row 2 is skipped").says("one.quiz.csv:1");
    assert!(asked(&sandpit, 2, "x")[1].1.contains("The answer is: a"));
}

#[test]
fn a_sheet_that_cannot_be_used_says_why() {
    let check = |sheet: &[u8]| run(&with_file("bio.quiz.csv", sheet), "check");
    check(b"question,answer\n").exits(0).complains("has no questions yet");
    check(b"\nquestion,answer,Answer\na,b,c").exits(1).says("csv:2: ").says("two columns");
    check(b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0\xff").exits(1).says("not a text file");
    check("a,b\n".repeat(50_001).as_bytes()).exits(1).says("limit of 50000 rows");
}

#[test]
fn ten_thousand_questions_load_and_too_many_leave_their_pack_out() {
    let rows = |from: usize, count| {
        (from..from + count).map(|n| format!("What is {n} plus 1, in digits?\t{}\n", n + 1))
    };
    let sandpit = with_file("bio/a.quiz.tsv", rows(0, 10_000).collect::<String>());
    let odds = run(&sandpit, "mods odds --mods bio").never_says("skipped").stdout;
    assert_eq!(odds.matches("bio:what_is_").count(), 10_000);
    sandpit.write("home/mods/bio/b.quiz.tsv", rows(10_000, 40_001).collect::<String>());
    run(&sandpit, "mods list").says("limit of 50000 entries");
}
