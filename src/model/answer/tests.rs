use proptest::prelude::*;

use super::{Answers, Asked, NearMiss, Rules, leading_number, pick};

struct Puzzle(Answers, Asked<'static>);

impl Puzzle {
    fn new(wanted: &str, rules: Rules) -> Self {
        Self(Answers::new(vec![wanted.into()], rules), Asked::default())
    }

    fn asked(self, question: &'static str, accents: bool) -> Self {
        Self(self.0, Asked { question, accents })
    }

    fn accept(&self, typed: &str) -> bool {
        self.0.accept(typed, self.1)
    }

    fn near_miss(&self, typed: &str) -> Option<NearMiss> {
        self.0.near_miss(typed, self.1)
    }

    #[track_caller]
    fn marks(&self, right: &[&str], wrong: &[&str]) {
        for (replies, is_right) in [(right, true), (wrong, false)] {
            for typed in replies {
                assert_eq!(self.accept(typed), is_right, "{typed} for {:?}", self.0.texts());
            }
        }
    }
}

fn answers(wanted: &str) -> Puzzle {
    Puzzle::new(wanted, Rules::default())
}

fn exactly(wanted: &str) -> Puzzle {
    Puzzle::new(wanted, Rules { exact: Some(true), ..Rules::default() })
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
        ("cómo estás", "¿Cómo estás?"),
        ("3 x 10^8", "3 × 10⁸"),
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
        ("sixtieth", "60th"),
        ("one hundred and twentieth", "120th"),
        ("one trillion", "1,000,000,000,000"),
        ("a million and five", "1000005"),
        ("two point five million", "2500000"),
        ("three billion two hundred million", "3200000000"),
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
        ("12 cm2", "12 cm²"),
        ("100C", "100 °C"),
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
fn an_answer_may_have_the_unit_or_the_noun_that_its_question_names() {
    let marks = |question, wanted, right: &[&str], wrong: &[&str]| {
        answers(wanted).asked(question, false).marks(right, wrong);
    };
    let grant = "It takes 25% of a grant, and leaves $90. How many dollars was it?";
    marks(grant, "120", &["$120", "120 dollars", "It's $120."], &["120%", "£120", "$90"]);
    let blank = "From page 3 to page 14, 3 pages are blank. How many are not?";
    marks(blank, "9", &["9 pages", "nine pages", "9 of them"], &["not 9", "9 books", "3 pages"]);
    marks("It ends on page XV. What is that in figures?", "15", &["page 15"], &["room 15"]);
    let turn = "You face north, and turn right. Which way do you face now?";
    marks(turn, "east", &["facing east"], &["north east", "facing north", "right east"]);
    marks("Which way is the robot facing?", "east", &["facing east"], &["robot east"]);
    marks("In what direction does it head?", "up", &["heading up"], &["facing up"]);
    marks("Which comes after spring?", "summer", &[], &["spring summer"]);
    marks("Which river runs through Cairo?", "Nile", &["the River Nile"], &["Cairo Nile"]);
    marks("Is it east or west?", "east", &[], &["east west", "east or west"]);
    marks("How many metres are in 5 km?", "5000", &["5000m", "5,000 meters"], &["5000 km"]);
    marks("Convert 5 km to metres.", "5000", &["5000 m"], &["5000 km", "5000 kilometres"]);
    marks("A ball costs $1 less. In cents, what is it?", "5", &["5 cents", "5¢"], &["$5"]);
    marks("Of 2 litres, 500 ml is drunk. What is left?", "1.5", &[], &["1.5 ml"]);
    marks("5 saws take 5 minutes. How long do 9 take?", "3", &["3 minutes", "3 min"], &["3 hours"]);
    marks("It goes 100 m in 5 s. How fast?", "20", &[], &["20 s", "20 m"]);
    marks("The area of a square of 3 cm?", "9", &[], &["9 cm"]);
    marks("Its area in cm²?", "9", &["9 cm2", "9 cm²"], &["9 cm"]);
    marks("Its speed in m/s?", "20 m/s", &["20", "20.0 m/s"], &["20 m", "2"]);
    marks("What percentage is oxygen?", "21%", &["21", "21 percent"], &[]);
    marks("Half of £7?", "£3.50", &["3.50", "£3.5"], &["$3.50"]);
    marks("How far is 2 km and 3 km?", "5 km", &[], &["5"]);
    marks("Solve 2x + 1 = 9.", "x = 4", &["4", "x=4"], &["9", "y=4"]);
    marks("Which line has y of 4, whatever x is?", "y = 4", &[], &["4"]);
    marks("Metres in 1.5 km?", "1,500", &["1500m", "1500 metres"], &["1500 km"]);
    marks("Write 0.25 as a percentage", "25%", &["25", "25 percent"], &["0.25"]);
    marks("Its speed?", "5 m/s", &["5 metres per second"], &["5 metres", "5 miles per second"]);
    marks("Each angle of an equilateral triangle?", "60°", &["60", "sixty"], &["60 rad", "60%"]);
    marks("What is 1 radian, roughly?", "57°", &["57 degrees"], &["57"]);
    marks("What share of the Earth is water?", "71%", &["71"], &["0.71", "7"]);
    marks("At what temperature does water freeze?", "0°C", &["0", "zero"], &["0°F", "32"]);
    marks("In which century was the Black Death?", "14th", &["14", "in the 14th"], &["13"]);
    marks("What place is number 14 in?", "14th", &[], &["14"]);
    marks("In what year was Hastings?", "1066", &["in 1066", "1066 AD"], &["1066 BC", "1066 in"]);
    marks("When was Caesar killed?", "44 BC", &["44 BCE", "in 44 BC"], &["44", "44 AD"]);
    marks("Its latitude?", "23.5°N", &["23.5 degrees north"], &["23.5 degrees south"]);
    marks("Which river flows through London?", "River Thames", &["the Thames"], &["river"]);
    marks("Which city is the largest?", "Mexico City", &[], &["Mexico"]);
    marks("Which battle was in 1066?", "Battle of Hastings", &[], &["of"]);
    marks("Water boils at?", "100 °C", &["100 degrees", "100 degrees Celsius"], &["100 °F"]);
    marks(
        "What is 25% of £80?",
        "£20",
        &["£20.00", "20 pounds", "20"],
        &["$20", "20 pence", "20%"],
    );
    marks("Its resistance?", "4 Ω", &["4 ohms", "4ohm"], &["4 volts", "40 ohms"]);
    marks("Its weight?", "10 N", &["10 newtons"], &["10 kg"]);
    marks("Its face?", "12 cm²", &["12 sq cm", "12 centimetres squared"], &["12 cm", "12 sq m"]);
    marks("Three halves?", "1 1/2", &["1 and 1/2"], &["1 and 1/3", "11/2"]);
    marks("What is x plus x?", "2x", &[], &["2"]);
    marks("A quarter of four hundred?", "100", &[], &["100 hundred", "hundreds"]);
}

#[test]
fn a_date_may_be_written_in_any_usual_way() {
    let right = ["6th of June 1944", "June 6, 1944", "6/6/1944", "on 06.06.1944", "1944-06-06"];
    let wrong = ["6 June", "1944", "June 1944", "7 June 1944", "6/7/1944", "6 July 1944"];
    for wanted in ["6 June 1944", "1944-06-06"] {
        answers(wanted).marks(&right, &wrong);
    }
    answers("8/5/1945").marks(&["8 May 1945"], &["5/8/1945", "8 June 1945"]);
    answers("4 July").marks(&["July 4th", "Jul 4"], &["4/7", "4 June"]);
    answers("1914-1918").marks(&["1914 to 1918", "1914–18"], &["1914", "1914-19", "1914/1918"]);
    answers("100-200").marks(&[], &["100 and 200"]);
    exactly("6 June 1944").marks(&[], &["June 6, 1944"]);
}

#[test]
fn an_aside_may_be_left_out_and_either_side_of_a_slash_will_do() {
    let get_up = ["to get up", "to get up from bed", "to get up (from bed)"];
    answers("to get up (from bed)").marks(&get_up, &["from bed"]);
    answers("grand(e)").marks(&["grand", "grande"], &["e"]);
    answers("cansado/a").marks(&["cansado", "cansada"], &["a"]);
    answers("levantar(se)").marks(&["levantar", "levantarse"], &["se"]);
    exactly("distance / time").marks(&["distance/time"], &["time"]);
    answers("(to) run").marks(&["run", "to run"], &["to"]);
    answers("perro (m.)").marks(&["perro"], &["m"]);
    answers("the sofa / couch [US]").marks(&["sofa", "couch", "sofa/couch"], &["US", "sofa / bed"]);
    answers("bank (river / canal)").marks(&["bank"], &["canal", "bank (river"]);
    for (wanted, part) in [
        ("2 (x + 1)", "2"),
        ("sin (x)", "sin"),
        ("iron (III) oxide", "iron oxide"),
        ("f(ab)", "f"),
        ("log(e)", "log"),
        ("1 / 2", "1"),
        ("km / h", "km"),
        ("and/or", "and"),
    ] {
        answers(wanted).marks(&[wanted], &[part]);
    }
}

#[test]
fn vowel_and_stress_marks_may_be_left_out_but_not_changed() {
    answers("كِتَاب").marks(&["كتاب", "كِتاب"], &["كُتَاب", "كتب"]);
    answers("كتاب").marks(&["كِتَاب"], &[]);
    answers("שָׁלוֹם").marks(&["שלום"], &["שלם"]);
    answers("за́мок").asked("", true).marks(&["замок"], &["замо́к"]);
    answers("ѓ").marks(&[], &["г"]);
    exactly("كِتَاب").marks(&[], &["كتاب"]);
}

#[test]
fn a_puzzle_may_have_a_decimal_comma() {
    let with_comma =
        |wanted| Puzzle::new(wanted, Rules { decimal_comma: Some(true), ..Rules::default() });
    with_comma("1,250").marks(&["1,25", "1.25", "1,250"], &["1250", "125"]);
    with_comma("1250").marks(&["1.250", "1 250", "1250,0"], &["1,250"]);
    with_comma("3.14").marks(&["3,14"], &["314"]);
    with_comma("2,5 kg").marks(&["2,5kg", "2.5kg"], &["25 kg"]);
    with_comma("(3,4)").marks(&["(3, 4)"], &[]);
    answers("1,250").marks(&["1250"], &["1,25"]);
}

#[test]
fn a_letter_is_no_article_and_milli_is_not_mega() {
    answers("A minor").marks(&["a minor"], &["minor"]);
    answers("a minor").marks(&["minor"], &[]);
    answers("A map").marks(&["map"], &[]);
    answers("a + b").marks(&["a+b"], &["+ b"]);
    answers("a b c").marks(&[], &["b c"]);
    answers("5 mW").marks(&["5mW", "5 mw"], &["5 MW"]);
    answers("64 MB").marks(&["64 mb"], &["64 mB"]);
    answers("5 mm").marks(&["5 MM"], &[]);
    assert_eq!(answers("5 mW").near_miss("5 MW"), None);
}

#[test]
fn where_accents_count_a_reply_without_them_is_a_near_miss() {
    let strict = |wanted| answers(wanted).asked("", true);
    strict("año").marks(&["AÑO", "an\u{303}o"], &["ano"]);
    strict("ano").marks(&[], &["año"]);
    strict("belle-sœur").marks(&["belle soeur"], &[]);
    assert_eq!(strict("año").near_miss("ano"), Some(NearMiss::Accents));
    assert_eq!(exactly("año").asked("", true).near_miss("ano"), Some(NearMiss::Accents));
    let lenient = Puzzle::new("año", Rules { exact: Some(false), ..Rules::default() });
    lenient.asked("", true).marks(&["ano"], &[]);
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

#[test]
fn a_quiz_wants_a_number_written_as_its_question_asks() {
    let marks = |question, wanted, right: &[&str], wrong: &[&str]| {
        answers(wanted).asked(question, true).marks(right, wrong);
    };
    marks("Write 42 in words", "forty-two", &["Forty two"], &["42"]);
    marks("Write forty in figures.", "40", &["40."], &["forty"]);
    marks("40", "forty", &["FORTY"], &["40"]);
    marks("Round 2.96 to 1 decimal place", "3.0", &["3.0.", "It is 3.0"], &["3", "3.00"]);
    marks("Which is even: 3 or 4?", "four", &["4"], &[]);
}
