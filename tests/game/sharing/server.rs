//! A web server on loopback that answers as it is told, well or badly.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

#[derive(Clone)]
struct Answer {
    bytes: Vec<u8>,
    /// Whether zeros follow for as long as anybody reads.
    is_endless: bool,
}

type Answers = Arc<Mutex<HashMap<String, Answer>>>;

pub struct Server {
    pub address: String,
    answers: Answers,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let server = Self { address, answers: Answers::default() };
        let answers = server.answers.clone();
        std::thread::spawn(move || {
            listener.incoming().flatten().for_each(|client| drop(answer(&client, &answers)));
        });
        server
    }

    /// Serves a file at `path`, and gives its URL.
    pub fn file(&self, path: &str, body: impl AsRef<[u8]>) -> String {
        self.raw(path, &format!("200 OK\r\nContent-Length: {}", body.as_ref().len()), body)
    }

    pub fn redirect(&self, path: &str, to: &str) -> String {
        self.raw(path, &format!("302 Found\r\nLocation: {to}\r\nContent-Length: 0"), "")
    }

    /// `head` is the status and any headers.
    pub fn raw(&self, path: &str, head: &str, body: impl AsRef<[u8]>) -> String {
        let head = format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n");
        let answer = Answer { bytes: [head.as_bytes(), body.as_ref()].concat(), is_endless: false };
        self.answers.lock().unwrap().insert(path.into(), answer);
        format!("http://{}{path}", self.address)
    }

    pub fn endless(&self, path: &str) -> String {
        let url = self.raw(path, "200 OK", "PK\x03\x04");
        self.answers.lock().unwrap().get_mut(path).unwrap().is_endless = true;
        url
    }
}

fn answer(mut client: &TcpStream, answers: &Answers) -> io::Result<()> {
    let mut request = BufReader::new(client);
    if !request.fill_buf()?.starts_with(b"GET ") {
        return client.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n");
    }
    let head: Vec<_> =
        request.lines().map_while(Result::ok).take_while(|l| !l.is_empty()).collect();
    let answer = answers.lock().unwrap().get(head[0].split(' ').nth(1).unwrap()).cloned();
    let Some(Answer { bytes, is_endless }) = answer else {
        return client.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
    };
    client.write_all(&bytes)?;
    if is_endless { io::copy(&mut io::repeat(0), &mut client).map(drop) } else { Ok(()) }
}
