use proptest::prelude::*;

use super::{Answers, NearMiss, leading_number, pick};

fn answers(wanted: &str) -> Answers {
    Answers::new(vec![wanted.into()], false)
}

fn exactly(wanted: &str) -> Answers {
    Answers::new(vec![wanted.into()], true)
}

#[test]
fn what_carries_no_meaning_is_ignored_even_by_an_exact_puzzle() {
    for (typed, wanted) in [
        ("  A  Hole. ", "hole"),
        ("ice cream", "the icecream"),
        ("abc", "a b c"),
        ("a b c.", "abc"),
        ("A", "a"),
        ("y", "Yes"),
        ("ÉCOLE", "école"),
        ("jeopardy", "Jeopardy!"),
        ("n - 1", "n-1"),
        ("\"short\"", "short"),
        ("'short'.", "short"),
        ("help", "\"Help\""),
        ("it's two", "2"),
        ("Um, I think it’s “a map”!", "map"),
        ("The answer is 18.", "18"),
        ("2, obviously!", "2"),
        ("x = 18", "18"),
        ("x=18", "18"),
        ("x is 18", "18"),
        ("2 + 2 = 4", "4"),
        ("it's a small world", "It's a Small World"),
        ("it's 5!", "5!"),
        ("5!", "5"),
        ("Bogota\u{301}", "Bogotá"),
        ("“Help”", "\"Help\""),
        ("Newton‘s", "Newton's"),
        ("４２", "42"),
        ("1½", "1 1/2"),
        ("2⁸", "2^8"),
        ("h2o", "H₂O"),
    ] {
        assert!(answers(wanted).accept(typed), "{typed} should be {wanted}");
        assert!(exactly(wanted).accept(typed), "{typed} should be exactly {wanted}");
    }
}

#[test]
fn numbers_are_compared_as_numbers() {
    for (typed, wanted) in [
        ("4.0", "4"),
        ("+04", "4"),
        ("1,024", "1024"),
        ("1 024", "1024"),
        (".5", "0.50"),
        ("-0", "0"),
        ("−5", "-5"),
        ("sixty four", "64"),
        ("Sixty-four", "64"),
        ("a hundred and five", "105"),
        ("one thousand twenty-four", "1,024"),
        ("nineteen eighty four", "1984"),
        ("three point five", "3.5"),
        ("minus five", "-5"),
        ("zero", "0"),
        ("twenty-ninth", "29th"),
        ("five cents", "5 cents"),
        ("3.3", "3.3000000000000003"),
        ("0.8", "0.7999999999999999"),
        ("$3.3 each", "$3.3000000000000003 each"),
        ("3.3000000000000003", "3.3000000000000003"),
    ] {
        assert!(exactly(wanted).accept(typed), "{typed} should be {wanted}");
    }
}

#[test]
fn accents_hyphens_and_stops_count_only_in_an_exact_puzzle() {
    for (typed, wanted) in [
        ("bogota", "Bogotá"),
        ("strasse", "Straße"),
        ("lodz", "Łódź"),
        ("spider man", "Spider-Man"),
        ("spiderman", "Spider-Man"),
        ("ice-cream", "ice cream"),
        ("b52", "B-52"),
        ("dr who", "Dr. Who"),
        ("usa", "U.S.A."),
        ("12", "twelve"),
    ] {
        assert!(answers(wanted).accept(typed), "{typed} should be {wanted}");
        assert!(!exactly(wanted).accept(typed), "{typed} should not be exactly {wanted}");
    }
}

#[test]
fn what_changes_the_meaning_is_plainly_wrong() {
    for (typed, wanted) in [
        ("11/2", "1 1/2"),
        ("1½", "11/2"),
        ("5", "5!"),
        ("n", "n!"),
        ("C#", "C++"),
        ("5", "-5"),
        ("-5", "5"),
        ("1,2", "12"),
        ("1 2", "12"),
        ("one two", "12"),
        ("40", "4"),
        ("1.5", "15"),
        ("28", "2⁸"),
        ("32", "3-2"),
        ("ab", "a-b"),
        ("=", "≠"),
        ("мои", "мой"),
        ("?", "!"),
        ("the", "a"),
        ("fourty", "forty"),
        ("3.1415926535898", "3.141592653589793"),
        ("f = mc^2", "e = mc^2"),
        ("x = 17 or x = 18", "18"),
        ("17 18 19", "18"),
        ("17, 18", "18"),
        ("seventeen or eighteen", "18"),
        ("comb, map, clock", "map"),
        ("map/comb", "map"),
        ("comb or map", "map"),
        ("comb clock map river candle stamp", "map"),
        ("mop", "map"),
    ] {
        assert!(!answers(wanted).accept(typed), "{typed} should not be {wanted}");
        assert_eq!(answers(wanted).near_miss(typed), None, "{typed} for {wanted}");
    }
}

#[test]
fn a_near_miss_is_wrong_but_known_for_what_it_is() {
    for (typed, wanted, miss) in [
        ("beer bottle", "bottle", NearMiss::AmongOtherWords),
        ("well, it's a beer bottle", "bottle", NearMiss::AmongOtherWords),
        ("404 Not Found", "404", NearMiss::AmongOtherWords),
        ("x != 18", "18", NearMiss::AmongOtherWords),
        ("$5", "5", NearMiss::AmongOtherWords),
        ("2kg", "2", NearMiss::AmongOtherWords),
        ("sixty four squares", "64", NearMiss::AmongOtherWords),
        ("astronmoer", "astronomer", NearMiss::Typo),
        ("it's a palindrom", "palindrome", NearMiss::Typo),
        ("lots", "18", NearMiss::NoNumber),
    ] {
        assert!(!answers(wanted).accept(typed), "{typed} should not be {wanted}");
        assert_eq!(answers(wanted).near_miss(typed), Some(miss), "{typed} for {wanted}");
    }
    assert_eq!(answers("bottle").near_miss("bottle"), None);
}

#[test]
fn the_closest_label_is_picked() {
    let labels = ["Bogotá", "Bogota", "A stack", "Stack", "Seven"];
    for (typed, index) in [("bogota", 1), ("BOGOTÁ", 0), ("stack", 3), ("a stack", 2), ("7", 4)] {
        assert_eq!(pick(typed, labels.into_iter()), Some(index), "{typed}");
    }
    assert_eq!(pick("queue", labels.into_iter()), None);
}

#[test]
fn a_label_may_be_a_number_or_begin_with_one() {
    for label in ["3", "$3", "3 cents", "3%", "Three", "Third", "3rd"] {
        assert_eq!(leading_number(label), leading_number("3.0"), "{label}");
        assert!(leading_number(label).is_some());
    }
    for label in ["Three in four", "Room 3", "", "C3"] {
        assert_eq!(leading_number(label), None, "{label}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(2_000))]

    #[test]
    fn any_answer_is_right_in_quotes_after_a_lead_in(
        wanted in "[a1é](the |one |[ab15é½²“'.,!=/$ -]){0,8}[b5!]",
        other in "(it's |sixty |\\PC){0,8}",
    ) {
        let answers = exactly(&wanted);
        prop_assert!(answers.accept(&format!("It's \"{wanted}\".")), "{wanted}");
        prop_assert!(answers.near_miss(&other).is_none() || !answers.accept(&other));
    }
}
