//! The teacher's page: a quiz's results as they come in, for whoever has the private link.
//!
//! The link's key follows a `#`, so it reaches no proxy's log. The page sends it in each request.

use std::collections::BTreeSet;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::refusal::Refusal;
use super::{Shared, addresses};
use crate::app::Links;
use crate::lab::results::{Only, Question, Results, Row, tables};
use crate::store::home::Home;
use crate::store::installed::checksum;

const KEY_LENGTH: usize = 32;

pub struct Teacher {
    home: Home,
    key: String,
    quizzes: Vec<Quiz>,
    addresses: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ServedQuiz"))]
#[serde(rename_all = "camelCase")]
pub struct Quiz {
    name: String,
    title: String,
    language: String,
    only_variant: Option<String>,
}

#[derive(Deserialize)]
struct Request {
    key: String,
    game: Option<String>,
    /// If it is left out, the attempts are those of the variant that is served.
    only: Option<Only>,
    /// An address of the server that the page knows to be right, such as a proxy's.
    address: Option<String>,
    /// Asks for this table as CSV, in place of the view.
    csv: Option<tables::Of>,
}

/// What the teacher's page shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassView {
    quizzes: Vec<Quiz>,
    quiz: Quiz,
    /// Where pupils can join, and the QR code of the first.
    addresses: Vec<String>,
    qr: Option<Vec<Vec<bool>>>,
    only: Only,
    /// Those that any attempt has.
    variants: BTreeSet<String>,
    days: BTreeSet<String>,
    rows: Vec<Row>,
    questions: Vec<Question>,
    problems: Vec<String>,
}

impl Teacher {
    /// `reply` lists the games on offer.
    pub fn new(home: Home, links: &Links, reply: &Value, addresses: Vec<String>) -> Self {
        let cards =
            reply["games"].as_array().into_iter().flatten().filter(|it| it["form"] == "quiz");
        // The key comes from the server's own secret, so the link outlasts a restart.
        let key = checksum(format!("teacher {}", links.key).as_bytes())[..KEY_LENGTH].into();
        Self { home, key, quizzes: cards.flat_map(Quiz::deserialize).collect(), addresses }
    }

    /// The private link, from the server's root, if any quiz is on offer.
    pub fn link(&self) -> Option<String> {
        (!self.quizzes.is_empty()).then(|| format!("teacher.html#{}", self.key))
    }

    fn answer(
        &self,
        Request { key, game, only, address, csv }: Request,
    ) -> Result<Response, Refusal> {
        // Comparing hashes takes a time that tells nothing of the key.
        if checksum(key.as_bytes()) != checksum(self.key.as_bytes()) {
            return Err(Refusal::WrongKey);
        }
        let named = self.quizzes.iter().find(|quiz| Some(&quiz.name) == game.as_ref());
        let quiz = named.or(self.quizzes.first()).ok_or(Refusal::NotFound)?.clone();
        let mut results = Results::read(&self.home, &quiz.name);
        let variants = results
            .rows
            .iter()
            .map(|row| row.variant.clone())
            .chain(quiz.only_variant.clone())
            .collect();
        let days = results.rows.iter().map(|row| row.day().into()).collect();
        let only = only.unwrap_or_else(|| Only { variant: quiz.only_variant.clone(), day: None });
        results.keep(&only);
        if let Some(of) = csv {
            let csv = tables::csv(&tables::table(&results, of)).map_err(|_| Refusal::Busy)?;
            return Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8")], csv).into_response());
        }
        let others = self.addresses.iter().filter(|it| Some(*it) != address.as_ref());
        let addresses: Vec<_> = address.iter().chain(others).cloned().collect();
        let (qr, questions) =
            (addresses.first().and_then(|url| addresses::qr_squares(url)), results.questions());
        let (quizzes, Results { rows, problems }) = (self.quizzes.clone(), results);
        let view = ClassView {
            quizzes,
            quiz,
            addresses,
            qr,
            only,
            variants,
            days,
            rows,
            questions,
            problems,
        };
        Ok(axum::Json(view).into_response())
    }
}

pub async fn class(State(server): Shared, body: Bytes) -> Result<Response, Refusal> {
    let request = serde_json::from_slice(&body).map_err(Refusal::Unreadable)?;
    // Reading every visitor's folder must not hold up their moves.
    let answer = tokio::task::spawn_blocking(move || server.teacher.answer(request));
    answer.await.map_err(|_| Refusal::Busy)?
}
