//! What the heading of a quiz's column means.

use crate::model::answer::{fold, without_accents};
use crate::packs::sheet::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Question,
    /// With options, it may hold the letter or the number of the right one.
    Answer,
    /// The two sides of a flashcard.
    Front,
    Back,
    /// A further right answer.
    Also,
    Wrong,
    /// One of the choices, right or wrong, and its place among them from 0.
    Option(usize),
    /// All the choices in one cell.
    Options,
    Remark,
    Weight,
    Id,
    Image,
    Exact,
    /// Quizizz's "Question Type".
    Kind,
}

use Column::{
    Also, Answer, Back, Exact, Front, Id, Image, Kind, Options, Question, Remark, Weight, Wrong,
};

/// Headings without their accents and spaces. Where a sheet has two for one column, the one that is
/// listed first is used.
type Names = &'static [(Column, &'static str)];

const ENGLISH: Names = &[
    (Question, "question questions questiontext prompt q"),
    (
        Answer,
        "answer answers correctanswer correctanswers rightanswer correctoption correctchoice correct answerkey key solution",
    ),
    (Front, "term terms front word"),
    (Back, "definition definitions back meaning translation"),
    (
        Wrong,
        "wrong wronganswer wronganswers incorrect incorrectanswer incorrectanswers distractor distractors",
    ),
    (Column::Option(0), "option choice answer answeroption answerchoice"),
    (Options, "options choices"),
    (Also, "also alsoaccept alternativeanswer alternativeanswers acceptedanswers"),
    (Remark, "remark explanation answerexplanation"),
    (Weight, "weight"),
    (Id, "id"),
    (Image, "image picture imagelink imagefile picturefile"),
    (Exact, "exact"),
    (Kind, "questiontype"),
];
const SPANISH: Names = &[
    (Question, "pregunta preguntas enunciado"),
    (Answer, "respuesta respuestas respuestacorrecta opcioncorrecta correcta solucion clave"),
    (Front, "termino palabra anverso"),
    (Back, "definicion significado traduccion reverso"),
    (Wrong, "respuestaincorrecta respuestafalsa incorrecta"),
    (Column::Option(0), "opcion respuesta"),
    (Options, "opciones"),
    (Remark, "explicacion"),
    (Image, "imagen"),
    (Exact, "exacto exacta"),
];
const FRENCH: Names = &[
    (Question, "enonce"),
    (Answer, "reponse reponses bonnereponse bonnesreponses reponsecorrecte correcte"),
    (Front, "terme mot recto"),
    (Back, "traduction sens verso"),
    (Wrong, "mauvaisereponse reponseincorrecte faussereponse reponsefausse distracteur"),
    (Column::Option(0), "choix proposition reponse"),
    (Options, "choix propositions"),
    (Remark, "remarque explication"),
];
const GERMAN: Names = &[
    (Question, "frage fragen fragetext"),
    (Answer, "antwort antworten richtigeantwort korrekteantwort richtig losung loesung"),
    (Front, "begriff wort vorderseite"),
    (Back, "bedeutung ubersetzung ruckseite"),
    (Wrong, "falsch falscheantwort distraktor"),
    (Column::Option(0), "antwort auswahl"),
    (Options, "optionen"),
    (Remark, "bemerkung erklarung erlauterung"),
    (Image, "bild"),
    (Exact, "exakt genau"),
];
const PORTUGUESE: Names = &[
    (Question, "pergunta perguntas questao questoes"),
    (
        Answer,
        "resposta respostas respostacorreta respostacerta alternativacorreta correta gabarito",
    ),
    (Front, "termo palavra frente"),
    (Back, "definicao traducao"),
    (Wrong, "respostaerrada respostaincorreta errada incorreta distrator"),
    (Column::Option(0), "opcao alternativa resposta"),
    (Options, "opcoes alternativas"),
    (Remark, "explicacao"),
    (Image, "imagem"),
    (Exact, "exato exata"),
];
const LANGUAGES: [(&str, Names); 5] =
    [("en", ENGLISH), ("es", SPANISH), ("fr", FRENCH), ("de", GERMAN), ("pt", PORTUGUESE)];
/// A list of words is often headed by its two languages. The first five are in the order of
/// [`LANGUAGES`].
const LANGUAGE_NAMES: [&str; 7] = [
    "english ingles anglais englisch",
    "spanish espanol espagnol spanisch espanhol",
    "french frances francais franzosisch",
    "german aleman allemand deutsch alemao",
    "portuguese portugues portugais portugiesisch",
    "italian italiano italien italienisch",
    "latin latein latim",
];

/// In bytes. A template's heading may carry a paragraph of advice.
const LONGEST_HEADING: usize = 200;

pub struct Heading {
    pub column: Column,
    pub language: &'static str,
    /// Its place among all the known headings. Of two for one column, the lower is used.
    pub rank: usize,
    /// For an option, whether it is known by a letter and not by a number.
    pub is_lettered: bool,
}

/// A heading in small letters, digits and `#`, without the advice that a template adds to it, as in
/// "Answer 1 - max 75 characters".
fn bare(name: &str) -> String {
    let name = name.lines().next().unwrap_or_default().split('\u{2028}').next().unwrap_or_default();
    let name = without_accents(&fold(name));
    let name = name.trim_start_matches('(').split('(').next().unwrap_or_default();
    let (start, advice) = name.split_once(" - ").unwrap_or((name, ""));
    let name = if advice.len() > 2 { start } else { name };
    name.replace(|c: char| !c.is_alphanumeric() && c != '#', "")
}

impl Heading {
    pub fn of(name: &str) -> Option<Self> {
        let name = bare(name);
        let find = |wanted: &str, is_numbered: bool| {
            let groups = LANGUAGES
                .iter()
                .flat_map(|(language, all)| all.iter().map(move |it| (*language, it)));
            let names = groups.flat_map(|(language, (column, names))| {
                names.split(' ').map(move |name| (language, *column, name))
            });
            let (rank, (language, column, _)) =
                names.enumerate().find(|(_, (_, column, name))| {
                    let is_option = matches!(column, Column::Option(_));
                    *name == wanted && (is_option == is_numbered || [Wrong, Also].contains(column))
                })?;
            Some(Self { column, language, rank, is_lettered: false })
        };
        find(&name, false).or_else(|| {
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
            let (stem, place, is_lettered) = match name[stem.len()..].parse::<usize>() {
                Ok(number) => (stem, number.checked_sub(1)?, false),
                Err(_) => {
                    let stem = name.strip_suffix(|c| matches!(c, 'a'..='h'))?;
                    (stem, usize::from(name.as_bytes()[stem.len()] - b'a'), true)
                }
            };
            let found = find(if stem.is_empty() { "option" } else { stem }, true)?;
            let column = if found.column == Column::Option(0) {
                Column::Option(place)
            } else {
                found.column
            };
            Some(Self { column, is_lettered, ..found })
        })
    }
}

/// The indices in [`LANGUAGE_NAMES`] of the first two cells of `row`, if they name two languages.
fn named_languages(row: &Row) -> Option<[usize; 2]> {
    let language = |(_, name): &(usize, String)| {
        let name = bare(name);
        LANGUAGE_NAMES.iter().position(|names| names.split(' ').any(|it| it == name))
    };
    Some([language(row.cells.first()?)?, language(row.cells.get(1)?)?]).filter(|[a, b]| a != b)
}

/// The language of a word list's answers, if its headings say, and it is one that ships.
pub fn language_of_answers(header: &Row) -> Option<&'static str> {
    Some(LANGUAGES.get(named_languages(header)?[1])?.0)
}

/// The cell of `row` that is one slip of the fingers away from the partner of `known`: the answer's
/// heading beside the question's, or the other way round, in the same language.
fn misspelt_partner(row: &Row, known: &Heading) -> Option<(usize, Heading)> {
    let wanted = if known.column == Question { Answer } else { Question };
    let (_, names) = LANGUAGES.iter().find(|(language, _)| *language == known.language)?;
    let usual = names.iter().find(|(column, _)| *column == wanted)?.1.split(' ').next()?;
    let is_slip = |name: &str| {
        name.len() < LONGEST_HEADING
            && Heading::of(name).is_none()
            && strsim::osa_distance(&bare(name), usual) == 1
    };
    let (at, _) = row.cells.iter().find(|(_, name)| is_slip(name))?;
    Some((*at, Heading::of(usual)?))
}

/// The headings that would be known but for one slip of the fingers, and that are therefore ignored.
/// None is guessed, since a column headed "Wong" may hold a pupil's marks.
pub fn misspelt(header: &Row) -> Vec<&str> {
    let known = of_row(header);
    let languages = LANGUAGES.iter().filter(|it| known.iter().any(|(_, k)| k.language == it.0));
    let names = languages.flat_map(|(_, all)| *all).flat_map(|(_, names)| names.split(' '));
    // A short name is one letter away from too many words.
    let names = Vec::from_iter(names.filter(|name| name.len() > 4));
    let is_slip = |name: &&str| {
        let name = bare(name);
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        // "Question #" numbers the rows.
        !stem.contains('#') && names.iter().any(|usual| strsim::osa_distance(stem, usual) == 1)
    };
    let unknown = header.cells.iter().filter(|(at, _)| known.iter().all(|it| it.0 != *at));
    let unknown = unknown.map(|(_, name)| name.as_str());
    unknown.filter(|name| name.len() < LONGEST_HEADING).filter(is_slip).collect()
}

/// The cells of `row` that are known headings, each with its column's index.
pub fn of_row(row: &Row) -> Vec<(usize, Heading)> {
    let heading = |(at, name): &(usize, String)| Some((*at, Heading::of(name)?));
    let mut all: Vec<_> = row
        .cells
        .iter()
        .filter(|(_, name)| name.len() < LONGEST_HEADING)
        .filter_map(heading)
        .collect();
    let main = all.iter().filter(|(_, it)| [Question, Answer].contains(&it.column));
    if let [(_, only)] = Vec::from_iter(main)[..] {
        all.extend(misspelt_partner(row, only));
    }
    match &row.cells[..] {
        [(_, first), (_, second)]
            if first.eq_ignore_ascii_case("q") && second.eq_ignore_ascii_case("a") =>
        {
            all[1].1.column = Answer;
        }
        [(left, _), (right, _), ..]
            if all.iter().all(|(_, it)| ![Question, Front].contains(&it.column))
                && named_languages(row).is_some() =>
        {
            let side = |column| Heading { column, language: "en", rank: 0, is_lettered: false };
            all.extend([(*left, side(Front)), (*right, side(Back))]);
        }
        _ => {}
    }
    all
}

/// Whether `row` names the columns. Below a card, "front, back" is more likely another card.
pub fn is_header(row: &Row, is_below_a_card: bool) -> bool {
    let all = of_row(row);
    let has = |wanted: Column| all.iter().any(|(_, heading)| heading.column == wanted);
    let has_side = |own, side| has(own) || has(side) && !is_below_a_card;
    has_side(Question, Front) && has_side(Answer, Back) || named_languages(row).is_some()
}
