//! What the protocol's specification asks of any server.

use serde_json::{Value, json};

use crate::editor::{Editor, modern, range};
use crate::support::Folder;
use crate::{CAMPAIGN, WARD};

fn error_code(editor: &mut Editor, method: &str, params: Value) -> Value {
    let response = editor.request(method, params);
    assert!(response.get("result").is_none(), "{response}");
    response["error"]["code"].clone()
}

#[test]
fn requests_are_served_only_between_initialize_and_shutdown() {
    let mut editor = Editor::launch(Folder::with(&[]));
    editor.open("early.rite", "Nonsense: 1");
    assert_eq!(error_code(&mut editor, "workspace/symbol", json!({"query": ""})), -32002);
    assert_eq!(editor.initialize(json!({}))["serverInfo"]["name"], "rite");
    assert_eq!(error_code(&mut editor, "initialize", json!({"capabilities": {}})), -32600);
    editor.settle();
    assert_eq!(editor.heard, [] as [Value; 0]);
    assert_eq!(editor.ask("shutdown", Value::Null), Value::Null);
    assert_eq!(error_code(&mut editor, "workspace/symbol", json!({"query": ""})), -32600);
    editor.tell("exit", Value::Null);
    assert_eq!(editor.exit_status(false), 0);
}

#[test]
fn ending_without_a_shutdown_is_status_1() {
    let mut editor = Editor::with(&[]);
    editor.tell("exit", Value::Null);
    assert_eq!(editor.exit_status(false), 1);
    assert_eq!(Editor::with(&[]).exit_status(true), 1);
    let mut editor = Editor::launch(Folder::with(&[]));
    editor.tell("exit", Value::Null);
    assert_eq!(editor.exit_status(false), 1);
}

#[test]
fn bad_messages_get_errors_and_the_server_goes_on() {
    let mut editor = Editor::in_campaign();
    editor.open("ward.rite", WARD);
    assert_eq!(error_code(&mut editor, "textDocument/moniker", json!({})), -32601);
    assert_eq!(error_code(&mut editor, "$/unknown", json!({})), -32601);
    assert_eq!(error_code(&mut editor, "textDocument/hover", json!([1])), -32602);
    let negative = json!({"textDocument": {"uri": editor.uri("ward.rite")}, "position": {"line": -1, "character": 0}});
    assert_eq!(error_code(&mut editor, "textDocument/hover", negative), -32602);

    editor.send_body("{not json");
    let response = editor.response();
    assert_eq!((response.get("id"), &response["error"]["code"]), (Some(&Value::Null), &json!(-32700)));

    editor.tell("$/unknown", json!({}));
    editor.tell("textDocument/didChange", json!({"textDocument": 3}));
    editor.retype("never-opened.rite", "Nonsense");
    editor.tell_of("didClose", "never-opened.rite");
    assert_eq!(editor.take("window/logMessage").len(), 1);
    assert_eq!(editor.ask_at("hover", "never-opened.rite", 0, 0), Value::Null);
    assert!(editor.ask_at("hover", "ward.rite", 0, 0).is_object());
}

#[test]
fn a_cancelled_request_is_answered_once() {
    let mut editor = Editor::in_campaign();
    for _ in 0..20 {
        let id = editor.send_request("workspace/symbol", json!({"query": "brom"}));
        editor.tell("$/cancelRequest", json!({"id": id}));
        let response = editor.response();
        assert_eq!(response["id"], id);
        assert!(response["error"]["code"] == -32800 || response["result"][0]["name"] == "Brom", "{response}");
    }
    editor.send_body(r#"{"jsonrpc": "2.0", "id": "last", "method": "shutdown"}"#);
    assert_eq!(editor.response()["id"], "last");
}

#[test]
fn columns_are_counted_as_the_editor_asks() {
    let offers = [
        (json!(null), "utf-16", 16),
        (json!(["x", "utf-8"]), "utf-8", 19),
        (json!(["utf-32", "utf-16"]), "utf-32", 15),
    ];
    for (offered, chosen, column) in offers {
        let mut editor = Editor::launch(Folder::with(&[("campaign.rite", CAMPAIGN)]));
        let greeting = editor.initialize(json!({"general": {"positionEncodings": offered}}));
        assert_eq!(greeting["capabilities"]["positionEncoding"], chosen);
        editor.open("a.rite", "Ritual: A\rLabor: a party, a round\r\nTargets: Zoë🔥, 9999999 HD\nBacklash: Ow\n");
        let start = editor.mistakes("a.rite")[0]["range"]["start"].clone();
        assert_eq!(start, json!({"line": 2, "character": column}), "{chosen}");
        editor.change("a.rite", json!([{"range": range((2, column), (2, column + 7)), "text": "2"}]));
        assert_eq!(editor.mistakes("a.rite"), [] as [Value; 0], "{chosen}");
    }
}

#[test]
fn positions_out_of_range_are_clamped() {
    let mut editor = Editor::in_campaign();
    editor.open("ward.rite", WARD);
    assert_eq!(editor.ask_at("hover", "ward.rite", 1, 999)["range"], range((1, 8), (1, 20)));
    assert_eq!(editor.ask_at("hover", "ward.rite", u32::MAX, u32::MAX), Value::Null);
    let everything = json!({"range": range((0, 0), (u32::MAX, 0)), "context": {"diagnostics": []}});
    assert_eq!(editor.ask_of("codeAction", "ward.rite", everything), json!([]));
    editor.change("ward.rite", json!([{"range": range((99, 0), (0, 0)), "text": "Labro: x"}]));
    assert_eq!(editor.mistakes("ward.rite")[0]["range"], range((7, 0), (7, 5)));
}

#[test]
fn an_editor_is_sent_only_what_it_can_take() {
    let mut plain = Editor::launch(Folder::with(&[("campaign.rite", CAMPAIGN)]));
    assert_eq!(plain.initialize(json!({"textDocument": []}))["capabilities"]["codeActionProvider"], false);
    plain.open("ward.rite", &WARD.replace("pays 4", "30 HP"));
    plain.open("campaign.rite", CAMPAIGN);
    let hover = plain.ask_at("hover", "ward.rite", 1, 0)["contents"].clone();
    assert!(hover["kind"] == "plaintext" && !hover["value"].as_str().unwrap().contains(['#', '\x1b']), "{hover}");
    assert!(plain.ask_of("documentSymbol", "ward.rite", json!({}))[0]["location"].is_object());
    assert!(plain.mistakes("ward.rite")[0].get("relatedInformation").is_none());
    assert!(plain.heard.iter().all(|message| message["method"] == "textDocument/publishDiagnostics"));

    let mut editor = Editor::launch(Folder::with(&[]));
    editor.initialize(modern());
    assert_eq!(
        editor.take("client/registerCapability")[0]["registrations"][0]["method"],
        "workspace/didChangeWatchedFiles"
    );
}
