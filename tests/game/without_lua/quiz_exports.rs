//! Quizzes as spreadsheets and flashcard programs really write them.

use super::{asked, run, with_file};

/// Asserts that a file has just these questions and answers, and draws no remark.
#[track_caller]
fn reads_as(ending: &str, file: impl AsRef<[u8]>, cards: &[(&str, &str)]) {
    let sandpit = with_file(&format!("bio.quiz.{ending}"), file);
    let lines = format!("{0} of {0} lines", cards.len());
    assert_eq!(run(&sandpit, "check").exits(0).says(&lines).stderr, "");
    for ((question, said), card) in asked(&sandpit, cards.len(), "?").iter().zip(cards) {
        let answer = said.lines().find_map(|line| line.strip_prefix("Wrong. The answer is: "));
        assert_eq!((question.as_str(), answer.unwrap()), *card);
    }
}

const CARDS: [(&str, &str); 3] =
    [("Pi, roughly?", "3,14"), ("Two\nlines; \"quoted\"?", "WAHR"), ("Über?", "Bogotá")];

/// With quotes only where they are needed, as Excel and LibreOffice write by default.
fn sheet(separator: char, end: &str) -> String {
    let cell = |text: &str| match text.contains([separator, '"', '\n']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.into(),
    };
    let rows = [("Question", "Answer")].into_iter().chain(CARDS);
    rows.map(|(question, answer)| format!("{}{separator}{}{end}", cell(question), cell(answer)))
        .collect()
}

#[test]
fn excel_in_any_locale() {
    for separator in [',', ';'] {
        reads_as("csv", format!("\u{feff}{}", sheet(separator, "\r\n")), &CARDS);
        // Formatted but empty rows and columns are written too, as is a title.
        let padded = sheet(separator, &format!("{separator}{separator}\r\n"));
        let empty = separator.to_string().repeat(3);
        reads_as("csv", format!("Year 9{empty}\r\n{empty}\r\n{padded}{empty}\r\n"), &CARDS);
    }
    reads_as("csv", sheet(',', "\r"), &CARDS);
    reads_as("CSV", format!("sep=;\r\n{}", sheet(';', "\r\n")), &CARDS);
    let unicode_text = format!("\u{feff}{}", sheet('\t', "\r\n"));
    let utf16: Vec<u8> = unicode_text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    reads_as("tsv", &utf16, &CARDS);
    reads_as("csv", &utf16, &CARDS);
}

#[test]
fn excels_plain_csv_is_read_in_its_code_page_with_a_word_about_it() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (encoding, question, answer) in [
        (WINDOWS_1252, "Hauptstadt von Österreich?", "Wien, natürlich"),
        (WINDOWS_1251, "Столица России?", "Москва"),
        (SHIFT_JIS, "日本の首都はどこですか", "東京"),
    ] {
        let text = format!("question;answer\r\n{question};{answer}\r\n");
        let sandpit = with_file("bio.quiz.csv", encoding.encode(&text).0);
        run(&sandpit, "check").exits(0).complains(encoding.name());
        let (shown, said) = &asked(&sandpit, 1, answer)[0];
        assert!(shown == question && said.contains("Right!"), "{shown}: {said}");
    }
}

#[test]
fn libreoffice_with_or_without_quotes_around_all_text() {
    for separator in [',', ';', '\t'] {
        reads_as("csv", sheet(separator, "\n"), &CARDS);
        let quoted = "\"question\"|\"answer\"|\"weight\"\n\"Legs, all told?\"|8|\"0,5\"\n";
        reads_as("csv", quoted.replace('|', &separator.to_string()), &[("Legs, all told?", "8")]);
    }
}

#[test]
fn anki_with_its_own_columns_and_html() {
    let cards = [("#1 in a cell?", "R&D <3"), ("perro\n(m.)", "dog, hound")];
    let notes = [
        "\"#1 in a <b>cell</b>?\"\tR&amp;D&nbsp;&lt;3",
        "\"<div class=\"\"es\"\">perro[sound:perro.mp3]</div><div>(m.)</div>\"\tdog, hound<br>",
    ];
    let plain = notes.map(|note| format!("{note}\tspanish animals\n")).concat();
    reads_as("tsv", format!("#separator:tab\n#html:true\n#tags column:3\n{plain}"), &cards);
    let full =
        notes.map(|note| format!("fQ3$x\tBasic\tSpanish::Nouns\t{note}\tExtra\t\n")).concat();
    let above = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n";
    reads_as("csv", format!("{above}#tags column:7\n{full}"), &cards);
    reads_as("tsv", "#separator:tab\n#html:false\nBold?\t<b>\n", &[("Bold?", "<b>")]);
    reads_as("csv", "#separator:Pipe\n#columns:Answer|Question\ndog|perro\n", &[("perro", "dog")]);
    let cloze = with_file("bio.quiz.tsv", "#separator:tab\n{{c1::Paris}} is in France\tExtra\n");
    run(&cloze, "check").exits(1).says("row 2 is skipped: it is a cloze note");
}

#[test]
fn quizlets_two_bare_columns() {
    let cards =
        [("\"Eureka\", he said", "a cry, a find, a town"), ("1984", "a year, a book, a play")];
    let bare = cards.map(|(term, definition)| format!("{term}\t{definition}")).join("\n");
    reads_as("tsv", &bare, &cards);
    reads_as("csv", &bare, &cards);
    reads_as("csv", "gato,cat\nperro,dog", &[("gato", "cat"), ("perro", "dog")]);
    reads_as("csv", "gato;cat, tom\nperro;dog", &[("gato", "cat, tom"), ("perro", "dog")]);
    reads_as("csv", ",gato,,cat\n,perro,,dog", &[("gato", "cat"), ("perro", "dog")]);
    reads_as("csv", "1,one", &[("1", "one")]);
    let cut = with_file("bio.quiz.csv", "gato,cat\nperro,dog, hound\n");
    run(&cut, "check").exits(1).says("row 2 is skipped: \"hound\" is past the last column");
}

#[test]
fn a_heading_with_a_slip_in_it_is_still_a_heading() {
    for header in ["question,anwser", "Qestion,Answer", "Frage,Antwrot"] {
        let sandpit = with_file("bio.quiz.csv", format!("{header}\nAnt?,a"));
        assert_eq!(run(&sandpit, "check").exits(0).says("1 question").stderr, "", "{header}");
    }
    reads_as("csv", "Anser,Question,Marks\na,Ant?,1", &[("Ant?", "a")]);
    // Without a heading that is spelt right, these are words to learn.
    reads_as("csv", "frase,solutions", &[("frase", "solutions")]);
}

#[test]
fn a_column_that_is_ignored_for_a_slip_in_its_heading_is_pointed_out() {
    for slip in ["Wrnog", "Wrong answr 2", "Pictrue"] {
        let sandpit = with_file("bio.quiz.csv", format!("question,answer,{slip}\nAnt?,six,ten"));
        run(&sandpit, "check").complains(&format!("csv:1: the column \"{slip}\" is ignored"));
    }
    reads_as("csv", "No,Question,Answer,Section,Notes\n1,Ant?,six,Legs,Easy", &[("Ant?", "six")]);
}

#[test]
fn a_header_that_is_misnamed_or_sorted_into_the_rows_is_pointed_out() {
    let misnamed = run(&with_file("bio.quiz.csv", "question,capital\na,b"), "check");
    misnamed.complains("bio.quiz.csv:1: no row names the columns");
    let sorted = with_file("bio.quiz.csv", "Ant?,a\nquestion,answer\nWasp?,w");
    run(&sorted, "check").complains("bio.quiz.csv:2: the rows above these names");
}
