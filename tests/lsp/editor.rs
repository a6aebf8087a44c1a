//! An editor, talking to the real `rite lsp` over its standard input and output.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use crate::support::Folder;
use crate::{CAMPAIGN, WARD};

pub struct Editor {
    pub folder: Folder,
    server: Child,
    output: BufReader<ChildStdout>,
    last_id: i64,
    /// What the server has sent unasked.
    pub heard: Vec<Value>,
    /// The mistakes on show, by URI.
    pub shown: BTreeMap<String, Vec<Value>>,
}

pub fn modern() -> Value {
    json!({
        "workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}, "inlayHint": {"refreshSupport": true}},
        "textDocument": {
            "hover": {"contentFormat": ["markdown"]},
            "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
            "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
            "publishDiagnostics": {"relatedInformation": true},
        },
    })
}

pub fn range(from: (u32, u32), to: (u32, u32)) -> Value {
    json!({"start": {"line": from.0, "character": from.1}, "end": {"line": to.0, "character": to.1}})
}

/// `text` after these edits, whose columns are in UTF-16.
pub fn edited(text: &str, edits: &Value) -> String {
    let mut units: Vec<u16> = text.encode_utf16().collect();
    let ends_line = |at: usize| units[at] == 10 || (units[at] == 13 && units.get(at + 1) != Some(&10));
    let starts: Vec<usize> =
        [0].into_iter().chain((0..units.len()).filter(|&at| ends_line(at)).map(|at| at + 1)).collect();
    let offset =
        |at: &Value| starts[at["line"].as_u64().unwrap() as usize] + at["character"].as_u64().unwrap() as usize;
    for edit in edits.as_array().unwrap().iter().rev() {
        let replaced = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
        units.splice(replaced, edit["newText"].as_str().unwrap().encode_utf16());
    }
    String::from_utf16(&units).unwrap()
}

impl Editor {
    /// A server that has been told nothing yet.
    pub fn launch(folder: Folder) -> Editor {
        let mut server = folder.command("lsp --stdio").spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        Editor { folder, server, output, last_id: 0, heard: Vec::new(), shown: BTreeMap::new() }
    }

    pub fn initialize(&mut self, capabilities: Value) -> Value {
        let greeting = self.ask("initialize", json!({"rootUri": self.uri(""), "capabilities": capabilities}));
        self.tell("initialized", json!({}));
        greeting
    }

    pub fn with(files: &[(&str, &str)]) -> Editor {
        let mut editor = Editor::launch(Folder::with(files));
        editor.initialize(modern());
        editor
    }

    pub fn in_campaign() -> Editor {
        Editor::with(&[("campaign.rite", CAMPAIGN), ("ward.rite", WARD)])
    }

    /// A name with a colon is a URI already.
    pub fn uri(&self, name: &str) -> String {
        if name.contains(':') {
            name.to_owned()
        } else {
            url::Url::from_file_path(self.folder.path().join(name)).unwrap().into()
        }
    }

    pub fn send_body(&mut self, body: &str) {
        let input = self.server.stdin.as_mut().unwrap();
        input.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).unwrap();
    }

    pub fn tell(&mut self, method: &str, params: Value) {
        self.send_body(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    pub fn send_request(&mut self, method: &str, params: Value) -> i64 {
        self.last_id += 1;
        self.send_body(&json!({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params}).to_string());
        self.last_id
    }

    pub fn response(&mut self) -> Value {
        loop {
            let mut header = String::new();
            while !header.ends_with("\r\n\r\n") {
                assert!(self.output.read_line(&mut header).unwrap() > 0, "the server has ended");
            }
            let mut body = vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
            self.output.read_exact(&mut body).unwrap();
            let message: Value = serde_json::from_slice(&body).unwrap();
            assert_eq!(message["jsonrpc"], "2.0");
            if message.get("method").is_none() {
                return message;
            }
            if let Some(list) = message["params"]["diagnostics"].as_array() {
                self.shown.insert(message["params"]["uri"].as_str().unwrap().to_owned(), list.clone());
            }
            self.heard.push(message);
        }
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.send_request(method, params);
        let response = self.response();
        assert_eq!(response["id"], id);
        response
    }

    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        let response = self.request(method, params);
        response.get("result").unwrap_or_else(|| panic!("{response}")).clone()
    }

    pub fn ask_of(&mut self, method: &str, name: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({"uri": self.uri(name)});
        self.ask(&format!("textDocument/{method}"), params)
    }

    pub fn ask_at(&mut self, method: &str, name: &str, line: u32, character: u32) -> Value {
        self.ask_of(method, name, json!({"position": {"line": line, "character": character}}))
    }

    pub fn formatted(&mut self, name: &str) -> Value {
        self.ask_of("formatting", name, json!({"options": {"tabSize": 4, "insertSpaces": true}}))
    }

    pub fn open_as(&mut self, name: &str, language: &str, text: &str) {
        let document = json!({"uri": self.uri(name), "languageId": language, "version": 1, "text": text});
        self.tell("textDocument/didOpen", json!({"textDocument": document}));
    }

    pub fn open(&mut self, name: &str, text: &str) {
        self.open_as(name, if name.ends_with(".md") { "markdown" } else { "rite" }, text);
    }

    pub fn change(&mut self, name: &str, changes: Value) {
        let document = json!({"uri": self.uri(name), "version": 2});
        self.tell("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
    }

    pub fn retype(&mut self, name: &str, text: &str) {
        self.change(name, json!([{"text": text}]));
    }

    pub fn tell_of(&mut self, method: &str, name: &str) {
        self.tell(&format!("textDocument/{method}"), json!({"textDocument": {"uri": self.uri(name)}}));
    }

    /// `kind` is 1 for created, 2 for changed and 3 for deleted.
    pub fn saw_on_disk(&mut self, name: &str, kind: u8) {
        self.tell("workspace/didChangeWatchedFiles", json!({"changes": [{"uri": self.uri(name), "type": kind}]}));
    }

    /// Waits until all that was sent has been published: the server does that before it takes a later request.
    pub fn settle(&mut self) {
        for _ in 0..2 {
            self.request("$/nothing", json!({}));
        }
    }

    /// The parameters of each message of this method that has come since the last call.
    pub fn take(&mut self, method: &str) -> Vec<Value> {
        self.settle();
        self.heard
            .extract_if(.., |message| message["method"] == method)
            .map(|message| message["params"].clone())
            .collect()
    }

    pub fn mistakes(&mut self, name: &str) -> Vec<Value> {
        self.settle();
        self.shown.get(&self.uri(name)).cloned().unwrap_or_default()
    }

    pub fn codes(&mut self, name: &str) -> Vec<String> {
        self.mistakes(name).iter().map(|mistake| mistake["code"].as_str().unwrap().to_owned()).collect()
    }

    /// Waits for the server to end. Its input is left open, unless the editor `hangs_up`.
    pub fn exit_status(&mut self, hangs_up: bool) -> i32 {
        let _kept = self.server.stdin.take().filter(|_| !hangs_up);
        self.server.wait().unwrap().code().unwrap()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
