//! Rite's library, as the browser page calls it. Every call takes the whole script, and nothing is kept between calls.

pub mod apply;
pub mod cast;
pub mod editing;
pub mod excerpt;
pub mod file;
mod naming;
pub mod odds;
pub mod plan;
pub mod shelf;

use ritewright::casting;
use ritewright::script::Scope;
use ritewright::tools::format;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use file::{Answer, ScriptFile};

type Reply<T> = Result<T, JsError>;

fn told<T>(answer: Answer<T>) -> Reply<T> {
    answer.map_err(|why| JsError::new(&why))
}

fn reply<T: Tsify + Serialize>(answer: Answer<T>) -> Reply<Ts<T>> {
    Ok(told(answer)?.into_ts()?)
}

fn in_scope<T>(file: &Ts<ScriptFile>, act: impl FnOnce(&Scope<'_>) -> T) -> Reply<T> {
    Ok(act(&casting::scope(&file.to_rust()?.parse())))
}

#[wasm_bindgen]
pub fn decode(name: &str, bytes: &[u8]) -> Reply<Ts<ScriptFile>> {
    reply(ScriptFile::decode(name, bytes))
}

#[wasm_bindgen]
pub fn encode(file: Ts<ScriptFile>) -> Reply<Vec<u8>> {
    Ok(file.to_rust()?.encode())
}

#[wasm_bindgen]
pub fn shelves(examples: Ts<shelf::Examples>) -> Reply<Ts<shelf::Shelves>> {
    Ok(shelf::shelves(examples.to_rust()?).into_ts()?)
}

#[wasm_bindgen]
pub fn check(file: Ts<ScriptFile>) -> Reply<Ts<editing::Checked>> {
    Ok(in_scope(&file, editing::check)?.into_ts()?)
}

#[wasm_bindgen]
pub fn complete(file: Ts<ScriptFile>, offset: usize) -> Reply<Option<Ts<editing::Completions>>> {
    Ok(in_scope(&file, |scope| editing::complete(scope, offset))?.as_ref().map(Tsify::into_ts).transpose()?)
}

#[wasm_bindgen]
pub fn hover(file: Ts<ScriptFile>, offset: usize) -> Reply<Option<Ts<editing::Hover>>> {
    Ok(in_scope(&file, |scope| editing::hover(scope, offset))?.as_ref().map(Tsify::into_ts).transpose()?)
}

#[wasm_bindgen]
pub fn tidy(file: Ts<ScriptFile>) -> Reply<String> {
    in_scope(&file, |scope| format::format(scope, 0))
}

#[wasm_bindgen]
pub fn summary(file: Ts<ScriptFile>, place: usize) -> Reply<Ts<odds::Summary>> {
    reply(file.to_rust()?.with_ritual(place, |_, ritual| Ok(odds::Summary::of(ritual))))
}

#[wasm_bindgen]
pub fn plan(file: Ts<ScriptFile>, place: usize, goal: Ts<plan::Goal>) -> Reply<Ts<plan::Plan>> {
    let goal = goal.to_rust()?;
    reply(file.to_rust()?.with_ritual(place, |scope, ritual| plan::plan(scope, place, ritual, &goal)))
}

#[wasm_bindgen]
pub fn apply(file: Ts<ScriptFile>, place: usize, lines: Vec<String>) -> Reply<String> {
    told(apply::apply(&file.to_rust()?, place, &lines))
}

#[wasm_bindgen]
pub fn cast(file: Ts<ScriptFile>, place: usize, answers: Ts<cast::Answers>) -> Reply<Ts<cast::Progress>> {
    let answers = answers.to_rust()?;
    reply(file.to_rust()?.with_ritual(place, |_, ritual| cast::cast(ritual, &answers)))
}

#[wasm_bindgen]
pub fn excerpt(file: Ts<ScriptFile>, place: usize) -> Reply<String> {
    told(excerpt::excerpt(&file.to_rust()?, place))
}
