use proptest::prelude::*;

use super::*;
use crate::store::yaml;

const USUAL: SheetOptions = SheetOptions { text: false, header: None };
const NO_HEADER: SheetOptions = SheetOptions { header: Some(false), ..USUAL };

/// The rows, and the line of the doubt.
fn read(sheet: &str, options: SheetOptions) -> (Data, Option<usize>) {
    let (data, doubt) = parse(sheet, sheet.contains('\t'), options).expect(sheet);
    (data, doubt.map(|doubt| doubt.line))
}

fn data(as_yaml: &str) -> Data {
    yaml::load(as_yaml).unwrap().data().unwrap()
}

fn expect(sheet: &str, as_yaml: &str) {
    assert_eq!(read(sheet, USUAL), (data(as_yaml), None), "{sheet}");
}

#[test]
fn exports_from_anywhere_give_the_same_rows() {
    for sheet in [
        "item,price\n\"tea, hot\",1.50\nbun,2\n",
        "Item;Price\ntea, hot;1,50\n;\n\nbun;2",
        "item, price\n \"tea, hot\" , \"1.5\"\nbun, 2",
        "#separator: |\n#columns:item|price\ntea, hot|1.5\nbun|2\n",
        "sep=|\nitem|price\ntea, hot|1.5\nbun|2\n",
        "#separator:Pipe\n#columns:item|price\n#html:true\ntea, hot|1.5\nbun|2\n",
    ] {
        expect(sheet, "[{item: 'tea, hot', price: 1.5}, {item: bun, price: 2}]");
    }
    expect("name\nAnn\nBo\n", "[{name: Ann}, {name: Bo}]");
    expect("a,b\n\"two\nlines\",\"\"\"x\"\"\"", "[{a: \"two\\nlines\", b: '\"x\"'}]");
}

#[test]
fn comments_and_titles_above_the_header_are_passed_over() {
    for above in [
        "Prices\n",
        "Prices, 2030\n\n",
        "Prices,,\n,,\n",
        "Prices\nThe canteen\nSpring term\n",
        "Prices,,\nThe canteen,,\n",
        "Prices,,Ms Lee\nDate:,2030,\n,,\n",
        "# Made by Ann, for Bo, in 2030\n",
        "# One\n#\n\n## Two, and, three\n#source: canteen\n",
    ] {
        let sheet = format!("{above}item,price,size\ntea,1.5,S\nbun,2,L\n");
        expect(&sheet, "[{item: tea, price: 1.5, size: S}, {item: bun, price: 2, size: L}]");
    }
    expect("Quiz, part 1\nMs Lee\n\nq;a\nx;y\nz;w", "[{q: x, a: y}, {q: z, a: w}]");
}

#[test]
fn a_hash_may_begin_a_header_or_a_cell() {
    expect("#,name\n1,Ann", "[{'#': 1, name: Ann}]");
    expect("# of legs,animal\n4,goat", "[{'# of legs': 4, animal: goat}]");
    expect(
        "# of legs;animal;pet\n\n4\n2;hen;",
        "[{'# of legs': 4}, {'# of legs': 2, animal: hen}]",
    );
    expect("# One\n# Two\nlegs\n4", "[{legs: 4}]");
    expect("colour\n#fff\n# 2", "[{colour: '#fff'}, {colour: '# 2'}]");
}

#[test]
fn quotes_that_do_not_wrap_a_cell_are_part_of_it() {
    for separator in [",", "\t"] {
        let sheet = "q|a\n\"Help\" was sung by whom?|The \"Fab\" Four".replace('|', separator);
        expect(&sheet, r#"[{q: '"Help" was sung by whom?', a: 'The "Fab" Four'}]"#);
    }
    expect("q,a\n\"Stop, thief\" is what?,cry", r#"[{q: '"Stop, thief" is what?', a: cry}]"#);
    expect(
        "q\ta\n\"To be\tHamlet\nWho said \"hi\"?\tme",
        r#"[{q: '"To be', a: Hamlet}, {q: 'Who said "hi"?', a: me}]"#,
    );
}

#[test]
fn one_column_of_sentences_stays_one_column() {
    expect("First name\nAl; Bo\nCy", "[{first name: 'Al; Bo'}, {first name: Cy}]");
    expect("Line\nHello, world", "[{line: 'Hello, world'}]");
    expect("Line\nOh, no\nOne, two, three", "[{line: 'Oh, no'}, {line: 'One, two, three'}]");
    assert_eq!(parse("a\nx, y\nz, w, v", true, USUAL), parse("a\nx, y\nz, w, v", false, USUAL));
    assert_eq!(parse("a,b\nx,y", true, USUAL), parse("a\tb\nx\ty", true, USUAL));
}

#[test]
fn what_could_be_meant_two_ways_is_read_one_way_with_a_doubt() {
    for (sheet, as_yaml, line) in [
        ("line\nHello, you\nBye, you", "[{line: 'Hello, you'}, {line: 'Bye, you'}]", 2),
        ("Prices\nitem, price\ntea, 2", "[{item: tea, price: 2}]", 2),
        ("# of legs\n4", "[{'# of legs': 4}]", 1),
        ("name\nLee,Al\nRoe,Bo", "[{lee: Roe, al: Bo}]", 2),
        ("#separator:tab\nperro\tdog\ngato\tcat", "[{perro: gato, dog: cat}]", 2),
        ("q,a\n\"x,1\ny,2\nz 5\",3", "[{q: \"x,1\\ny,2\\nz 5\", a: 3}]", 2),
    ] {
        assert_eq!(read(sheet, USUAL), (data(as_yaml), Some(line)), "{sheet}");
    }
}

#[test]
fn columns_without_names_go_by_their_numbers() {
    let cards = (data("[[perro, dog], [gato, cat]]"), None);
    assert_eq!(read("perro\tdog\ngato\tcat", NO_HEADER), cards);
    assert_eq!(read("#separator:tab\n#columns:a\tb\nperro\tdog\ngato\tcat", NO_HEADER), cards);
    assert_eq!(read("1,2\n3,4", NO_HEADER).0, data("[[1, 2], [3, 4]]"));
    for sheet in [",q,a\n7,x,y", ",q\n7,x\n8,y"] {
        let rows = read(sheet, USUAL).0;
        let row = rows.as_table().unwrap().entries().next().unwrap().1;
        assert_eq!(row.get("q"), &"x".into());
        assert_eq!(row.as_table().unwrap().entries().next().unwrap().1, &Data::Number(7.0));
    }
}

#[test]
fn a_column_has_one_type_unless_all_is_text() {
    let sheet = "a,b,c,d\n007,1984,yes,1\n12,Paris,FALSE,\n";
    expect(sheet, "[{a: '007', b: '1984', c: true, d: 1}, {a: '12', b: Paris, c: false}]");
    let as_text = read("a;b;c\n2,3;yes;1.200", SheetOptions { text: true, ..USUAL });
    assert_eq!(as_text.0, data("[{a: '2,3', b: 'yes', c: '1.200'}]"));
}

#[test]
fn thousands_and_decimal_marks_are_told_apart() {
    for sheet in [
        "a,b\n\"1,200\",\"1,234.5\"",
        "a;b\n1.200;1.234,5",
        "a;b\n1,200;1234.5",
        "a\tb\n1.200\t1234,5",
        "a;b\n1\u{a0}200;1 234,5",
        "a,b\n1.2E+03,1234.5",
    ] {
        expect(sheet, "[{a: 1200, b: 1234.5}]");
    }
    expect("a;b\n1,200;1.2.3", "[{a: 1.2, b: 1.2.3}]");
    let unclear = parse("a;b\n1;2\n1.200;3", false, USUAL).unwrap_err().at("f");
    assert_eq!(unclear, "f:3: \"1.200\" could be 1200 or 1.2; write 1200 or 1.2000");
}

#[test]
fn what_is_unclear_gives_its_line() {
    for (sheet, line) in [
        ("a,A\n1,2", 1),
        ("```csv\na,b\n1,2\n```", 1),
        ("\n1,2\n3,4", 2),
        ("a,b\n1,2\n\n1,2,3", 4),
        ("a,b\n\"x\ny\",2\n1,2,3", 4),
        ("# Note\na,b\n1,\"x\n2,y\n", 3),
        ("a,b\n\"To be,Hamlet\nWho said \"hi\"?,me", 2),
        ("a,b\n\"He said \"hi\" there\",me", 2),
    ] {
        assert_eq!(parse(sheet, false, USUAL).unwrap_err().line, line, "{sheet}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(2_000))]

    #[test]
    fn any_text_is_read_or_refused_at_one_of_its_lines(
        sheet in "(#separator:|#columns:|sep=|[ab1é#,;\t\"\n ]){0,30}",
        tabs: bool,
        header: Option<bool>,
    ) {
        if let Err(problem) = parse(&sheet, tabs, SheetOptions { header, ..USUAL }) {
            prop_assert!((1..=sheet.split('\n').count()).contains(&problem.line));
        }
    }

    #[test]
    fn cells_that_are_quoted_as_a_spreadsheet_does_it_come_back_whole(
        rows in prop::collection::vec(["x[a,;\t\"\n ]{0,6}y", "[\"é][a,;\t\"\n ]{0,6}[\"z]"], 1..5),
        separator in "[,;\t]",
    ) {
        let quote = |cell: &String| match cell.contains(['"', '\n']) || cell.contains(&separator) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        let lines = rows.iter().map(|row| row.each_ref().map(quote).join(&separator) + "\n");
        let sheet = format!("q{separator}a\n{}", lines.collect::<String>());
        let record = |[q, a]: &[String; 2]| Data::record([("q", (&**q).into()), ("a", (&**a).into())]);
        let read = parse(&sheet, separator == "\t", USUAL).map(|(data, _)| data);
        prop_assert_eq!(read, Ok(Data::list(rows.iter().map(record))), "{}", sheet);
    }
}
