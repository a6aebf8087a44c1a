//! Messages on standard input and output.
//!
//! `lsp_server::Connection` ends at the first message that it can't read, and hands messages over one at a time.
//! Reading ahead lets a burst of keystrokes be checked once, and a cancelled request be skipped.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use lsp_server::{ErrorCode, Message};
use serde_json::json;

use crate::cli::exit::{Outcome, Stop};
use crate::cli::output;

/// Each message, or `None` for one that can't be read. It ends when the input does.
pub fn listen() -> Receiver<Option<Message>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        let messages = std::iter::from_fn(|| match Message::read(&mut input) {
            Ok(message) => message.map(Some),
            Err(error) => (error.kind() == ErrorKind::InvalidData).then_some(None),
        });
        messages.into_iter().try_for_each(|message| sender.send(message).ok())
    });
    receiver
}

pub fn send(message: impl Into<Message>) -> Outcome<()> {
    let mut bytes = Vec::new();
    message.into().write(&mut bytes).map_err(|error| Stop::io("write to", Path::new("standard output"), &error))?;
    output::print_bytes(&bytes)
}

/// The answer to a message that can't be read has a null id, which a `Response` can't hold.
pub fn send_parse_error() -> Outcome<()> {
    let error = json!({"code": ErrorCode::ParseError as i32, "message": "This is not a JSON-RPC message."});
    let body = json!({"jsonrpc": "2.0", "id": null, "error": error}).to_string();
    output::print_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())
}
