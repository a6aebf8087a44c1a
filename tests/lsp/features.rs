//! Each kind of help, as an editor gets it.

use serde_json::{Value, json};

use crate::editor::{Editor, edited, modern, range};
use crate::support::{Folder, assert_has, files_under, project};
use crate::{CAMPAIGN, WARD};

fn editing(name: &str, text: &str) -> Editor {
    let mut editor = Editor::in_campaign();
    editor.open(name, text);
    editor
}

fn fixes(editor: &mut Editor, line: u32, only: Value) -> Vec<Value> {
    let params = json!({"range": range((line, 0), (line, 0)), "context": {"diagnostics": [], "only": only}});
    editor.ask_of("codeAction", "ward.rite", params).as_array().unwrap().clone()
}

fn hints(editor: &mut Editor, name: &str) -> Value {
    editor.ask_of("inlayHint", name, json!({"range": range((0, 0), (9999, 0))}))
}

#[test]
fn a_mistake_comes_with_its_help_and_its_other_place() {
    let mut editor = editing("ward.rite", &WARD.replace("pays 4", "30 HP"));
    let mistake = editor.mistakes("ward.rite").remove(0);
    assert_has(
        &mistake,
        &json!({"code": "conflicting-stat", "severity": 1, "source": "rite", "range": range((3, 10), (3, 15))}),
    );
    assert!(
        mistake["message"]
            .as_str()
            .unwrap()
            .starts_with("`Brom` has HP 24 in the roster, and 30 here.\nRemove it here")
    );
    assert_eq!(
        mistake["relatedInformation"][0]["location"],
        json!({"uri": editor.uri("campaign.rite"), "range": range((6, 34), (6, 39))})
    );
    editor.retype("ward.rite", &format!("{WARD}Cost: 5\n"));
    assert_has(&editor.mistakes("ward.rite")[0], &json!({"code": "stale-total", "severity": 2}));
    assert_eq!(editor.take("textDocument/publishDiagnostics").last().unwrap()["version"], 2);
}

#[test]
fn the_example_of_each_code_shows_what_the_command_reports() {
    let mut editor = Editor::with(&[]);
    for example in ritewright::systems::LANGUAGE.codes().flat_map(|code| &code.example) {
        editor.folder.write("a.rite", example.script);
        editor.open("a.rite", example.script);
        let want = editor.folder.rite("check a.rite --format json").codes();
        assert_eq!(editor.codes("a.rite"), want, "{}", example.script);
        editor.tell_of("didClose", "a.rite");
    }
}

#[test]
fn every_example_is_clean_and_each_of_its_rituals_has_a_hint() {
    let mut editor = Editor::launch(Folder::copy_of("examples"));
    editor.initialize(modern());
    let mut rituals = 0;
    for path in files_under(editor.folder.path()).iter().filter(|path| path.extension().is_some_and(|it| it == "rite"))
    {
        let name = path.strip_prefix(editor.folder.path()).unwrap().to_str().unwrap();
        editor.open(name, &editor.folder.read(name));
        assert_eq!(editor.mistakes(name), [] as [Value; 0], "{name}");
        let Value::Array(outline) = editor.ask_of("documentSymbol", name, json!({})) else { continue };
        let own = outline.iter().filter(|symbol| symbol["kind"] == 12).count();
        assert_eq!(hints(&mut editor, name).as_array().unwrap().len(), own, "{name}");
        rituals += own;
    }
    assert!(rituals > 10);
}

#[test]
fn fixes_mend_one_mistake_or_all() {
    let text = format!("{}Cost: 5\n", WARD.replace("Labor", "Labro"));
    let mut editor = editing("ward.rite", &text);
    let uri = editor.uri("ward.rite");
    let applied = |action: &Value| edited(&text, &action["edit"]["changes"][&uri]);
    assert_eq!(fixes(&mut editor, 3, Value::Null), [] as [Value; 0]);

    let quick = fixes(&mut editor, 4, json!(["quickfix"]));
    assert_eq!(quick.len(), 1);
    assert_has(&quick[0], &json!({"title": "Change `Labro` to `Labor`", "kind": "quickfix", "isPreferred": true}));
    assert_eq!(quick[0]["diagnostics"][0], editor.mistakes("ward.rite")[0]);
    assert_eq!(applied(&quick[0]), format!("{WARD}Cost: 5\n"));

    let all = fixes(&mut editor, 0, json!(["source.fixAll"]));
    assert_eq!(all.iter().map(applied).collect::<Vec<_>>(), [format!("{WARD}Cost: 6\n")]);
    assert_eq!(fixes(&mut editor, 4, json!(["refactor"])), [] as [Value; 0]);
}

#[test]
fn a_guess_is_offered_but_never_applied_with_the_rest() {
    let mut editor = editing("ward.rite", &WARD.replace("Sister Maren", "Sister Maern"));
    let offered = fixes(&mut editor, 1, Value::Null);
    assert_has(&offered[0], &json!({"title": "Change `Sister Maern` to `Sister Maren`", "isPreferred": false}));
    assert_eq!(fixes(&mut editor, 1, json!(["source"])), [] as [Value; 0]);
}

#[test]
fn completion_replaces_what_is_typed() {
    let text = "Ritual: A\nTargets: 🔥, 1 HD; mar";
    let list = editing("a.rite", text).ask_at("completion", "a.rite", 1, 22);
    let item = &list["items"][0];
    assert_has(item, &json!({"label": "Sister Maren", "detail": "cleric, level 4, Wisdom 14, 18 HP"}));
    assert!(item["filterText"].as_str().unwrap().starts_with("mar"));
    assert_eq!(edited(text, &json!([item["textEdit"]])), "Ritual: A\nTargets: 🔥, 1 HD; Sister Maren");
}

#[test]
fn an_authors_words_stay_text_in_a_hover() {
    let mut editor = editing("ward.rite", WARD);
    editor.open("campaign.rite", &CAMPAIGN.replace("Fears the miller.", "```\n  ```\n  ![x](y) <b>"));
    let hover = editor.ask_at("hover", "ward.rite", 1, 10)["contents"]["value"].as_str().unwrap().to_owned();
    let mut html = String::new();
    for event in pulldown_cmark::Parser::new(&hover) {
        html += &format!("{event:?}");
    }
    assert!(html.contains("![x](y) <b>") && !html.contains("Image") && !html.contains("Html"), "{html}");
}

#[test]
fn a_hint_agrees_with_the_command_and_follows_the_roster() {
    let mut editor = editing("ward.rite", WARD);
    assert_eq!(editor.folder.json("odds ward.rite")["outcomes"]["success"], "7/10");
    let want = json!({"label": "power 3, cost 6, needs 14, chance 70%", "position": {"line": 0, "character": 24}});
    assert_has(&hints(&mut editor, "ward.rite")[0], &want);
    assert_eq!(editor.ask_of("inlayHint", "ward.rite", json!({"range": range((1, 0), (5, 0))})), json!([]));

    editor.open("campaign.rite", CAMPAIGN);
    editor.take("workspace/inlayHint/refresh");
    editor.retype("campaign.rite", &CAMPAIGN.replace("Wisdom 14", "Wisdom 15"));
    assert_eq!(editor.take("workspace/inlayHint/refresh").len(), 1);
    assert_eq!(hints(&mut editor, "ward.rite")[0]["label"], "power 3, cost 6, needs 15, chance 75%");

    editor.retype("ward.rite", &WARD.replace("Caster: Sister Maren\n", ""));
    assert_eq!(hints(&mut editor, "ward.rite")[0]["label"], "power 3, cost 6, no caster");
    editor.retype("ward.rite", &WARD.replace("a party", "a parade"));
    assert_eq!(hints(&mut editor, "ward.rite"), json!([]));
}

#[test]
fn names_lead_to_their_entries_and_their_uses() {
    let mut editor =
        editing("a.rite", "Ritual: A\nBased on: [[ward the village]]\nParticipants: 3 militia and brom\nNote: Brom\n");
    let [here, ward, campaign] = ["a.rite", "ward.rite", "campaign.rite"].map(|name| editor.uri(name));
    let place = |uri: &str, line, from, to| json!({"uri": uri, "range": range((line, from), (line, to))});
    assert_eq!(editor.ask_at("definition", "a.rite", 1, 14), place(&ward, 0, 8, 24));
    assert_eq!(editor.ask_at("definition", "a.rite", 2, 17), place(&campaign, 7, 14, 21));
    assert_eq!(editor.ask_at("definition", "a.rite", 3, 7), Value::Null);
    let mut uses = |with_home: bool| {
        let params = json!({"position": {"line": 2, "character": 29}, "context": {"includeDeclaration": with_home}});
        editor.ask_of("references", "a.rite", params)
    };
    assert_eq!(uses(false), json!([place(&here, 2, 28, 32), place(&ward, 3, 4, 8)]));
    assert_eq!(uses(true)[1], place(&campaign, 6, 11, 15));
}

#[test]
fn the_outline_and_the_search_list_entries() {
    let mut editor = editing("campaign.rite", &format!("{CAMPAIGN}Ritual:\n"));
    let names =
        |symbols: &Value| Vec::from_iter(symbols.as_array().unwrap().iter().map(|symbol| symbol["name"].clone()));
    let outline = editor.ask_of("documentSymbol", "campaign.rite", json!({}));
    assert_eq!(
        names(&outline),
        ["The Mill Stream", "Sister Maren", "Brom", "12 militia", "Three Finger Pete", "(no name)"]
    );
    assert_has(&outline[1], &json!({"range": range((3, 0), (4, 23)), "selectionRange": range((3, 11), (3, 23))}));
    assert_eq!(names(&editor.ask("workspace/symbol", json!({"query": "WÁRDvil"}))), ["Ward the Village"]);
}

#[test]
fn formatting_gives_what_the_command_gives() {
    let untidy = "ritual :  Zoë 🔥\nCaster: Brom\nlabour:a party, a round\nhelpers:\n* Sister Maren";
    for line_end in ["\n", "\r\n", "\r"] {
        let markdown = format!("# Notes: é\n\n```rite\n{untidy}\n```\nlabour:kept\n");
        for (name, text) in [("a.rite", untidy), ("a.md", &markdown)] {
            let text = text.replace('\n', line_end);
            let mut editor = Editor::with(&[("campaign.rite", CAMPAIGN), (name, &text)]);
            editor.open(name, &text);
            let tidy = edited(&text, &editor.formatted(name));
            editor.folder.rite("fmt");
            assert!(tidy != text && tidy == editor.folder.read(name), "{tidy:?}");
            editor.retype(name, &tidy);
            assert_eq!(editor.formatted(name), json!([]));
        }
    }
}

#[test]
fn colours_are_counted_from_one_another() {
    let mut editor = editing("a.rite", "Ritual: 🔥 # hot\n\nCaster: Brom\n");
    let want = [[0, 0, 6, 0, 0], [0, 8, 2, 2, 0], [0, 3, 5, 7, 0], [2, 0, 6, 1, 0], [0, 8, 4, 3, 0]].concat();
    assert_eq!(editor.ask_of("semanticTokens/full", "a.rite", json!({}))["data"], json!(want));
}

#[test]
fn the_manual_gives_the_lines_that_ship() {
    let manual = std::fs::read_to_string(project("docs/editors.md")).unwrap();
    let editors = Folder::copy_of("editors/lines");
    for name in ["neovim.lua", "helix.toml"] {
        assert!(manual.contains(&editors.read(name)), "{name}");
    }
}
