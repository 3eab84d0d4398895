//! Sheets as teachers really have them.

use serde_json::{Value, json};

use super::{answer_all, play, with_sheet};
use crate::sandpit::Sandpit;

const DOT: &str = "<svg xmlns='http://www.w3.org/2000/svg'/>";

/// Each of the first questions, as "question = right, right / wrong, wrong". The file draws no remark.
#[track_caller]
fn read(ending: &str, sheet: &str) -> Vec<String> {
    let checked = with_sheet(ending, sheet).run(&["check", "--json"], "").exits(0);
    assert_eq!((checked.stderr.as_str(), &checked.json()["findings"]), ("", &json!([])), "{sheet}");
    first_questions(&checked.json())
}

pub fn first_questions(report: &Value) -> Vec<String> {
    let joined = |all: &Value| {
        Vec::from_iter(all.as_array().unwrap().iter().flat_map(Value::as_str)).join(", ")
    };
    let line = |it: &Value| {
        let line = format!(
            "{} = {} / {}",
            it["question"].as_str().unwrap(),
            joined(&it["answers"]),
            joined(&it["wrong"])
        );
        line.trim_end_matches(" / ").to_owned()
    };
    report["packs"][0]["sheets"][0]["first"].as_array().unwrap().iter().map(line).collect()
}

/// Asserts how each reply to the only question of a sheet is marked.
#[track_caller]
fn marks(ending: &str, sheet: &str, right: &[&str], wrong: &[&str]) {
    let sandpit = with_sheet(ending, sheet);
    for (replies, score) in [(right, 1), (wrong, 0)] {
        for reply in replies {
            assert_eq!(
                play(&sandpit, &[]).send(reply).last("end")["score"],
                score,
                "{reply} in {sheet}"
            );
        }
    }
}

#[test]
fn the_usual_headings_are_known_in_five_languages() {
    for header in [
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2",
        "question,correct_answer,incorrectAnswer1,distractor",
        "Pregunta,Respuesta correcta,Respuesta incorrecta 1,Respuesta incorrecta 2",
        "QUESTION,Bonne réponse,Mauvaise réponse 1,Mauvaise réponse 2",
        "Frage,Lösung,Falsche Antwort 1,Falsch",
        "Questão,Resposta certa,Errada A,Errada B",
    ] {
        assert_eq!(
            read("csv", &format!("{header}\nA fish?,Cod,Elm,Wax\n")),
            ["A fish? = Cod / Elm, Wax"]
        );
    }
    for header in ["Term,Definition", "Begriff;Bedeutung", "Recto,Verso", "Q,A", "Español,English"]
    {
        let card = if header.contains(';') { "gato;cat" } else { "gato,cat" };
        assert_eq!(read("csv", &format!("{header}\n{card}\n")), ["gato = cat"], "{header}");
    }
    assert_eq!(read("csv", "Week 3,Food\n\nEnglish,Spanish\nbread,pan\n"), ["bread = pan"]);
    assert_eq!(read("tsv", "up\tdown\nfront\tback\n"), ["up = down", "front = back"]);
}

#[test]
fn a_key_is_a_choices_letter_its_number_or_its_text() {
    for (header, key) in [
        ("question,a,b,c,answer", "b"),
        ("question,A,B,C,Correct", "B)"),
        ("question,a,b,c,key", "2"),
        ("Question,Option 1,Option 2,Option 3,Correct Option", "Option 2"),
        ("question,choice_a,choice_b,choice_c,answer", "iron"),
        ("Pergunta,Alternativa A,Alternativa B,Alternativa C,Gabarito", "B"),
    ] {
        assert_eq!(
            read("csv", &format!("{header}\nA metal?,Neon,Iron,Wax,{key}\n")),
            ["A metal? = Iron / Neon, Wax"],
            "{header}"
        );
    }
    assert_eq!(
        read("csv", "question,options,answer\nA metal?,Neon|Iron,b\n"),
        ["A metal? = Iron / Neon"]
    );
    // The second row shows what the first one's "3" is.
    assert_eq!(
        read("csv", "question,1,2,3,answer\nSum?,3,4,5,3\nNext?,7,8,9,8\n")[0],
        "Sum? = 3 / 4, 5"
    );
    assert_eq!(
        read("csv", "question,a,b,c,answer\nSum?,3,4,5,3\nNext?,7,8,9,1\n")[0],
        "Sum? = 5 / 3, 4"
    );
    let mixed = "question,a,b,c,answer\nVitamin?,C,D,A,C\nBig?,x,y,z,b\nSum?,3,4,5,3\n";
    let checked = with_sheet("csv", mixed).run(&["check"], "").exits(1).says("row 2 is skipped");
    checked.says("write \"option 3\" for the first, or \"option 1\"");
    let checked =
        with_sheet("csv", "question,a,b,answer\nA metal?,Neon,Iron,e\n").run(&["check"], "");
    checked.exits(1).says("row 2 is skipped: its answer, \"e\", is none of its choices");
}

#[test]
fn the_templates_of_blooket_and_quizizz_are_read() {
    let blooket = "\"Blooket\nImport Template\",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\
        \"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\
        \"Correct Answer(s)\n(Only include Answer #)\"\n1,A metal?,Neon,Iron,,,20,2\n2,,,,,,20,\n";
    assert_eq!(read("csv", blooket), ["A metal? = Iron / Neon"]);
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link\n\
        \"Text of the question\n\n(required)\",Which type,First,Second,Its number,Seconds,A link\n\
        A metal?,Multiple Choice,Neon,Iron,2,30,\nA gas?,Fill-in-the-Blank,neon,argon,,30,\n";
    assert_eq!(read("csv", quizizz), ["A metal? = Iron / Neon", "A gas? = neon, argon"]);
}

#[test]
fn what_would_be_nonsense_is_refused_with_the_reason() {
    for (ending, sheet, why) in [
        ("csv", "Item,Choice,Note\nA metal?,Iron,easy\n", "It begins: Item | Choice | Note"),
        ("tsv", "A metal?\tNeon\tIron\tb\n", "name the columns in the first row"),
        (
            "csv",
            "question,first,second,answer\nA metal?,Neon,Iron,b\n",
            "if \"first\" and \"second\" are the choices",
        ),
        ("txt", "// One\n::Q1:: A metal, surely? {=Iron ~Neon}\n", "this is Moodle's GIFT"),
        ("csv", "question,answer\nA metal?,\n", "has no"),
        ("txt", "A metal? {\n=Iron\n~Neon\n}\n", "GIFT"),
        ("txt", "A metal, surely?\nA. Neon\nB. Iron\nANSWER: B\n", "Aiken"),
    ] {
        let sandpit = with_sheet(ending, sheet);
        sandpit.run(&["check"], "").exits(1).says(why);
        sandpit.run(&["play", "bio"], "").exits(2).complains(why);
    }
}

#[test]
fn ankis_html_is_read_as_it_is_shown() {
    let read_note =
        |note: &str| read("txt", &format!("#separator:tab\n#html:true\n{note}\n")).concat();
    assert_eq!(read_note("Kilo\t10<sup>3</sup>"), "Kilo = 10^3");
    assert_eq!(
        read_note("H<sub>2</sub>O, 1<sup>st</sup>\te<sup>a+b</sup> x<sub>i</sub>"),
        "H₂O, 1st = e^(a+b) x_i"
    );
    assert_eq!(
        read_note("<ruby>猫<rp>(</rp><rt>ねこ</ruby>?\tcaf&eacute; &#8364;"),
        "猫? = café €"
    );
    assert_eq!(
        read_note("Peru?<script>if (a<b) c()</script><style>p{}</style>\tLima"),
        "Peru? = Lima"
    );
    assert_eq!(read_note("Or?\ta|b"), "Or? = a|b");
    assert_eq!(
        read(
            "csv",
            "#Separator:Comma,,\n#HTML:True,,\n#Tags column:3,,\nLiquid?,<b>mercury</b>,chem\n"
        ),
        ["Liquid? = mercury"]
    );
    assert_eq!(read("csv", "#separator:;;\nLiquid, or not?;yes;\n"), ["Liquid, or not? = yes"]);
    let named =
        "#separator:tab\n#deck column:1\n#front column:3\n#back column:2\nFarm\tvaca\tcow\n";
    assert_eq!(read("tsv", named), ["cow = vaca"]);
    with_sheet("tsv", "Rome is in {{c12::Italy}}\tx\n").run(&["check"], "").exits(1).says("cloze");
}

#[test]
fn a_cards_picture_is_shown_if_it_is_there_and_else_the_card_is_skipped() {
    let notes =
        "#separator:tab\n#html:true\n\"<img src=\"\"a b.svg\"\">\"\tstop\n<img src=c.svg>\tgo\n";
    let sandpit = with_sheet("tsv", notes);
    sandpit.write("home/mods/a b.svg", DOT);
    sandpit.run(&["check"], "").exits(1).says("row 4 is skipped: it shows a picture").says("c.svg");
    sandpit.write("home/mods/c.svg", DOT);
    let mut game = play(&sandpit, &[]);
    assert_eq!(game.turn.all("image").len(), 1);
    assert_eq!(answer_all(&mut game, |_| "go".into()), ["What is this?"; 2]);
    assert_eq!(game.turn.last("end")["score"], 1);
}

#[test]
fn check_says_how_many_questions_it_does_not_show() {
    let check = |count| {
        let rows = String::from_iter((1..=count).map(|number| format!("Number {number}?,a\n")));
        with_sheet("csv", &rows).run(&["check"], "").exits(0).says("Number 5?")
    };
    check(5).never_says("more");
    check(7).never_says("Number 6?").says("and 2 more");
}

#[test]
fn a_question_is_not_asked_without_its_picture() {
    let sandpit = with_sheet(
        "csv",
        "question;answer;image\nThis?;a;gone.png\nThat?;b;https://example.org/b.png\nDot?;dot;dot.svg\n",
    );
    sandpit.write("home/mods/dot.svg", DOT);
    let checked = sandpit.run(&["check"], "").exits(1).says("row 2 is skipped").says("gone.png");
    checked.says("row 3 is skipped: its picture is an address");
    assert_eq!(answer_all(&mut play(&sandpit, &[]), |_| "dot".into()), ["Dot?"]);
}

#[test]
fn a_wrong_choice_or_an_exact_that_makes_no_sense_is_noted() {
    let run_together = with_sheet("csv", "question;answer;wrong\nA fish?;Cod;Elm, Wax, Oak\n");
    run_together.run(&["check"], "").complains("is one wrong choice");
    let unsure = with_sheet("csv", "question;answer;exact\nYear?;año;maybe\n");
    unsure.run(&["check"], "").exits(0).says("1 question").complains("not \"maybe\"");
}

#[test]
fn a_row_may_begin_with_a_hash_and_bars_may_part_the_cells() {
    let rows = "# My cards, part 1\n# of sides\t6\n#hash: a sign\toctothorpe\n";
    assert_eq!(read("tsv", rows), ["# of sides = 6", "#hash: a sign = octothorpe"]);
    assert_eq!(
        read("csv", "In Rome, which river?|Tiber\nLargest?|Jupiter\n"),
        ["In Rome, which river? = Tiber", "Largest? = Jupiter"]
    );
    assert_eq!(
        read("csv", "gato,cat|tom\nperro,dog|hound\n"),
        ["gato = cat, tom", "perro = dog, hound"]
    );
}

#[test]
fn a_cell_is_right_as_it_is_written_and_a_bar_in_brackets_parts_nothing() {
    marks("csv", "question,answer\nChance?,P(A|B)\n", &["P(A|B)"], &["P(A", "B)"]);
    marks("csv", "question,answer\nSize?,|x|\n", &["|x|"], &["x"]);
    marks(
        "csv",
        "question,answer\nGas?,carbon dioxide | CO2\n",
        &["co2", "carbon dioxide|CO2"],
        &["CO"],
    );
    marks(
        "csv",
        "question,answer,also accept\nIs ice cold?,TRUE,very\n",
        &["t", "yes", "very"],
        &["f", "no"],
    );
    marks("tsv", "#html:true\nHerz\theart<br><i>It pumps.</i>\n", &["heart"], &["it pumps"]);
    marks("csv", "question,answer,exact\nA carrier?,Bb,capitals\n", &["Bb"], &["bb", "BB"]);
    marks("tsv", "banco\tbank\nbanco\tbench\n", &["bank", "bench"], &["banco"]);
    marks("tsv", "aufstehen\tto get up (from bed)\n", &["to get up"], &["from bed"]);
}

#[test]
fn a_sheet_has_its_own_decimal_mark() {
    marks("csv", "question;answer\n5 : 4?;1,250\n", &["1,25", "1.25"], &["1250"]);
    marks("csv", "question,answer\n5 * 250?,\"1,250\"\n", &["1250"], &["1,25"]);
    marks("csv", "#language: en\nquestion;answer\n5 * 250?;1,250\n", &["1250"], &["1,25"]);
    marks("tsv", "Frage\tAntwort\nPi?\t3.14\n", &["3,14", "3.14"], &["314"]);
}

#[test]
fn accents_count_in_the_quizs_own_game_unless_the_row_says_otherwise() {
    marks("csv", "question,answer\nYear?,año\n", &["AÑO"], &["ano"]);
    marks("csv", "question,answer,exact\nYear?,año,no\n", &["ano"], &[]);
    marks("csv", "question,answer,exact\nHero?,Spider-Man,sí\n", &["spider-man"], &["spider man"]);
    let sandpit = with_sheet("csv", "id,question,answer\nq,Year?,año\n");
    sandpit.run(&["try", "bio:q", "-i", "ano"], "").exits(0).says("Right!");
}

#[test]
fn a_choice_that_speaks_of_the_others_keeps_its_place() {
    let orders = |sheet: &str| {
        let sandpit = with_sheet("csv", sheet);
        let order = |seed: u32| {
            play(&sandpit, &["--seed", &seed.to_string()]).prompt().unwrap()["labels"].to_string()
        };
        std::collections::BTreeSet::from_iter((1..=8).map(order))
    };
    let above = orders("question,answer,wrong\nA fruit?,All of the above,Plum|Fig|Pear\n");
    assert!(
        above.len() > 2 && above.iter().all(|it| it.ends_with("\"All of the above\"]")),
        "{above:?}"
    );
    let lettered = "question,a,b,c,answer\nA fruit?,Plum,Fig,Both A and B,c\n";
    assert_eq!(Vec::from_iter(orders(lettered)), [r#"["Plum","Fig","Both A and B"]"#]);
    marks("csv", lettered, &["3"], &["1"]);
}

#[test]
fn check_shows_the_columns_the_count_and_the_first_questions() {
    let sandpit =
        with_sheet("csv", "Topic,Question,Answer,Wrong\nZoo,A fish?,Cod,Elm\nZoo,Legs?,8\n");
    let shown = "bio.quiz.csv: 2 questions\n  ignored  \"Topic\"\n  question \"Question\"\n  answer   \"Answer\"\n  \
        wrong    \"Wrong\"\n\n  A fish?\n    right: \"Cod\"\n    wrong: \"Elm\"\n\n  Legs?\n    right: \"8\"\n\nbio: ok";
    sandpit.run(&["check"], "").exits(0).says(shown);
}

#[test]
fn a_long_sheet_and_a_short_one_are_both_read_in_their_code_page() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1252, WINDOWS_1254};
    let long = [
        (WINDOWS_1250, "żółty książka pięć środa łóżko mąż dziękuję część góra wiosna"),
        (WINDOWS_1250, "čtyři řeka žlutý příští děkuji stůl město kůň šest jaro"),
        (WINDOWS_1254, "ağaç öğrenci ışık güneş kapı çiçek şeker yağmur sarı deniz"),
    ];
    let long =
        long.map(|(encoding, words)| (encoding, Vec::from_iter(words.split(' ').cycle().take(40))));
    let short = [
        "naïve",
        "São Tomé",
        "£5",
        "Ærø",
        "1ª señal",
        "crème brûlée",
        "Straße",
        "à",
        "25 °C",
        "ê è",
    ];
    for (encoding, words) in long.into_iter().chain(short.map(|word| (WINDOWS_1252, vec![word]))) {
        let rows = String::from_iter(
            words.iter().enumerate().map(|(n, word)| format!("Word {n};{word}\r\n")),
        );
        let sandpit: Sandpit =
            with_sheet("csv", encoding.encode(&format!("question;answer\r\n{rows}")).0);
        let report = sandpit.run(&["check", "--json"], "").complains(encoding.name()).json();
        assert_eq!(first_questions(&report)[0], format!("Word 0 = {}", words[0]));
    }
}

#[test]
fn a_fraction_that_excel_has_made_a_date_is_pointed_out() {
    let sandpit = with_sheet("csv", "question,answer\nHalf of 1?,2-Jan\nThe X-ray?,X-ray\n");
    let checked = sandpit.run(&["check"], "").exits(0);
    let said = checked.stdout + &checked.stderr;
    assert!(
        said.contains("in row 2, the answer is \"2-Jan\"") && !said.contains("row 3"),
        "{said}"
    );
}
