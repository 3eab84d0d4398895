use proptest::prelude::*;

use super::*;

fn lookup(name: &Name) -> Data {
    match name {
        Name::Plain(name) => match name.as_str() {
            "oil" => 7.0.into(),
            "cash" => (0.1 + 0.2).into(),
            "guest" => true.into(),
            "wife" => " mara".into(),
            "code" => "0417".into(),
            _ => Data::Nil,
        },
        Name::Has(item) => f64::from(item == "brass-key").into(),
        Name::Seen(_) => 2.0.into(),
    }
}

fn read(text: &str) -> Expression {
    text.parse().unwrap()
}

const TRUE: [&str; 14] = [
    "guest and oil < 9",
    "not oil < 5",
    "not not guest",
    "nobody or guest and oil == 7",
    "not nobody AND (oil = 7 or nobody)",
    "wife = 'Mara' and wife != \"Nell\" and wife = “MARA”",
    "nobody = 0 and nobody = '' and nobody = false",
    "code = 417",
    "cash = 0.3 and not cash > 0.3",
    "has.brass-key and not has.rope",
    "seen.night.1 >= 2",
    "oil-1 = 6",
    "notable = 0",
    "wife",
];

#[test]
fn conditions_read_as_they_do_in_words() {
    for text in TRUE {
        assert!(read(text).holds(&lookup), "{text}");
        assert!(!read(&format!("not ({text})")).holds(&lookup), "{text}");
    }
}

#[test]
fn arithmetic_has_the_usual_order_and_never_fails() {
    for (text, value) in [
        ("oil * 10 + guest", 71.0),
        ("20 - oil - 3", 10.0),
        ("-(oil + 1) / -4", 2.0),
        ("oil % 4", 3.0),
        ("oil / nobody", 0.0),
        ("5 * (oil > 3)", 5.0),
    ] {
        assert_eq!(read(text).number(&lookup), value, "{text}");
    }
}

#[test]
fn a_slip_is_told_with_what_to_write() {
    for (text, fix) in [
        ("oil => 3", "write \">=\""),
        ("oil =< 3", "write \"<=\""),
        ("oil <> 3", "write \"!=\""),
        ("guest && oil", "write \"and\""),
        ("!guest", "write \"not\""),
        ("$oil > 3", "no \"$\""),
        ("wife is Mara", "write \"=\""),
        ("has key", "has.key"),
        ("1 < oil < 5", "join two comparisons"),
        ("(guest", "it ends where a \")\" should come"),
        ("wife = 'Mara", "never closed"),
        ("guest oil", "should come before \"oil\""),
        ("oil >", "a name or a number"),
        ("1.2.3", "no number"),
        ("", "a name or a number"),
    ] {
        let why = text.parse::<Expression>().unwrap_err();
        assert!(why.contains(fix), "{text}: {why}");
    }
    for bomb in ["(", "not ", "-", "1+"] {
        assert!(bomb.repeat(5_000).parse::<Expression>().unwrap_err().contains("limit"));
        assert!(bomb.repeat(200).parse::<Expression>().is_err());
    }
}

#[test]
fn a_condition_is_nearer_for_each_part_that_is_right() {
    let distances = ["a and b and c", "guest and b and c", "guest and wife and oil > 8"]
        .map(|text| read(text).distance(true, &lookup));
    assert!(distances.is_sorted_by(|a, b| a > b), "{distances:?}");
    assert!(read("oil > 50").distance(true, &lookup) > read("oil > 9").distance(true, &lookup));
}

proptest! {
    #![proptest_config(crate::seeded(5_000))]

    #[test]
    fn a_mutated_condition_is_refused_or_has_a_value_and_a_distance_that_agree(
        text in prop::sample::select(&TRUE[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[-()'“.:=<!%/ é0-9a]{0,2}|not|and|has\\."), 1..4),
    ) {
        let mut text: Vec<char> = text.chars().collect();
        for (at, cut, put) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..(at + cut).min(text.len()), put.chars());
        }
        match String::from_iter(text).parse::<Expression>() {
            Err(why) => prop_assert!(why.contains("can't be worked out: ")),
            Ok(read) => {
                prop_assert!(read.number(&lookup).is_finite());
                let holds = read.holds(&lookup);
                prop_assert_eq!(read.distance(holds, &lookup), 0.0);
                prop_assert!(read.distance(!holds, &lookup) > 0.0);
            }
        }
    }
}
