//! The server's life, from `initialize` to `exit`.

use std::collections::HashSet;
use std::sync::mpsc::Receiver;

use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

use super::answers::{self, Subject};
use super::client::{self, Client};
use super::desk::Desk;
use super::diagnostics::Published;
use super::wire;
use crate::cli::exit::{Outcome, Status};

type Answer = Result<Value, (ErrorCode, String)>;

enum Phase {
    Starting,
    Serving(Box<Server>),
    ShutDown,
}

struct Server {
    client: Client,
    desk: Desk,
    published: Published,
    requests_sent: i32,
    /// The editor has said `initialized`, or gone on as if it had.
    is_heard: bool,
}

/// Takes all the messages that are waiting, and then says what has changed.
pub fn serve(incoming: &Receiver<Option<Message>>) -> Outcome {
    let mut phase = Phase::Starting;
    'serving: while let Ok(first) = incoming.recv() {
        let waiting: Vec<Option<Message>> = [first].into_iter().chain(incoming.try_iter()).collect();
        let cancelled: HashSet<RequestId> = waiting.iter().flatten().filter_map(cancelled_request).collect();
        for message in waiting {
            match (message, &mut phase) {
                (None, _) => wire::send_parse_error()?,
                (Some(Message::Request(Request { id, method, params })), _) => {
                    wire::send(match phase.answer(&method, params, cancelled.contains(&id)) {
                        Ok(result) => Response::new_ok(id, result),
                        Err((code, message)) => Response::new_err(id, code as i32, message),
                    })?
                }
                (Some(Message::Notification(notification)), _) if notification.method == "exit" => break 'serving,
                (Some(Message::Notification(notification)), Phase::Serving(server)) => server.hear(notification)?,
                (Some(Message::Notification(_) | Message::Response(_)), _) => {}
            }
        }
        if let Phase::Serving(server) = &mut phase
            && server.is_heard
        {
            server.publish()?;
        }
    }
    // The protocol asks for 0 after a `shutdown`, and 1 without one.
    Ok(if matches!(phase, Phase::ShutDown) { Status::Done } else { Status::Findings })
}

fn cancelled_request(message: &Message) -> Option<RequestId> {
    let Message::Notification(Notification { method, params }) = message else { return None };
    (method == "$/cancelRequest").then(|| from_value(params["id"].clone()).ok())?
}

impl Phase {
    fn answer(&mut self, method: &str, params: Value, is_cancelled: bool) -> Answer {
        let refusal = |code: ErrorCode, message: &str| Err((code, message.to_owned()));
        match (&mut *self, method) {
            (Phase::Starting, "initialize") => {
                let client = Client::new(&params);
                let (greeting, desk, published) = (client.greeting(), Desk::new(&client.folders), Published::default());
                *self = Phase::Serving(Box::new(Server { client, desk, published, requests_sent: 0, is_heard: false }));
                Ok(greeting)
            }
            (Phase::Starting, _) => refusal(ErrorCode::ServerNotInitialized, "`initialize` has to come first."),
            (Phase::ShutDown, _) => refusal(ErrorCode::InvalidRequest, "The server has shut down."),
            (Phase::Serving(_), "initialize") => refusal(ErrorCode::InvalidRequest, "`initialize` may come only once."),
            (Phase::Serving(_), "shutdown") => {
                *self = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Serving(_), _) if is_cancelled => refusal(ErrorCode::RequestCanceled, "This was cancelled."),
            (Phase::Serving(server), _) => server.answer(method, params),
        }
    }
}

fn read<P: DeserializeOwned>(params: Value) -> Result<P, (ErrorCode, String)> {
    from_value(params).map_err(|error| (ErrorCode::InvalidParams, format!("I can't read these parameters: {error}.")))
}

impl Server {
    fn answer(&mut self, method: &str, params: Value) -> Answer {
        self.desk.settle();
        match method {
            "textDocument/codeAction" => self.ask(params, Subject::fixes),
            "textDocument/completion" => self.ask(params, Subject::completion),
            "textDocument/definition" => self.ask(params, Subject::definition),
            "textDocument/documentSymbol" => self.ask(params, Subject::outline),
            "textDocument/formatting" => self.ask(params, Subject::formatting),
            "textDocument/hover" => self.ask(params, Subject::hover),
            "textDocument/inlayHint" => self.ask(params, Subject::hints),
            "textDocument/references" => self.ask(params, Subject::references),
            "textDocument/semanticTokens/full" => self.ask(params, Subject::colours),
            "workspace/symbol" => {
                let params: lsp::WorkspaceSymbolParams = read(params)?;
                Ok(json!(answers::search(&self.desk, &self.client, &params.query)))
            }
            _ => Err((ErrorCode::MethodNotFound, format!("I don't know the request `{method}`."))),
        }
    }

    /// Puts a question about one document.
    fn ask<'s, P: DeserializeOwned, R: Serialize>(
        &'s self,
        params: Value,
        question: fn(Subject<'s>, P) -> Option<R>,
    ) -> Answer {
        let document: lsp::TextDocumentIdentifier = read(params["textDocument"].clone())?;
        let params = read(params)?;
        Ok(json!(Subject::find(&self.desk, &self.client, &document.uri).and_then(|subject| question(subject, params))))
    }

    fn hear(&mut self, Notification { method, params }: Notification) -> Outcome<()> {
        self.is_heard = true;
        let desk = &mut self.desk;
        let heard = match method.as_str() {
            "initialized" if self.client.watches_files => {
                return self.request("client/registerCapability", client::file_watchers());
            }
            "textDocument/didOpen" => {
                read(params).map(|params: lsp::DidOpenTextDocumentParams| desk.open(params.text_document))
            }
            "textDocument/didChange" => read(params).map(|params| desk.change(params, self.client.unit)),
            "textDocument/didSave" => read(params).map(|_: lsp::DidSaveTextDocumentParams| desk.save()),
            "textDocument/didClose" => {
                read(params).map(|params: lsp::DidCloseTextDocumentParams| desk.close(&params.text_document.uri))
            }
            "workspace/didChangeWatchedFiles" => {
                read(params).map(|params: lsp::DidChangeWatchedFilesParams| desk.note_disk_changes(&params.changes))
            }
            _ => Ok(()),
        };
        // A notification can't be answered, so what was wrong with it goes in the editor's log.
        heard.or_else(|(_, message)| {
            let params = json!({"type": lsp::MessageType::Error, "message": format!("{method}: {message}")});
            wire::send(Notification::new("window/logMessage".into(), params))
        })
    }

    fn publish(&mut self) -> Outcome<()> {
        let changes = self.desk.take_changes();
        self.published.update(&self.desk, &changes, &self.client).into_iter().try_for_each(wire::send)?;
        let refreshes = if changes.reach_other_documents { self.client.refreshes.clone() } else { Vec::new() };
        refreshes.into_iter().try_for_each(|method| self.request(method, Value::Null))
    }

    /// Nothing here depends on the editor's answers.
    fn request(&mut self, method: &str, params: Value) -> Outcome<()> {
        self.requests_sent += 1;
        wire::send(Request::new(self.requests_sent.into(), method.to_owned(), params))
    }
}
