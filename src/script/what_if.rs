use super::fields::{Context, Gathered, gather, rejoin_fields};
use crate::syntax::{Line, Source, Value, split_lines};
use crate::words::Key;

/// Lines to lay over a ritual for one call, as a ritual based on it would.
#[derive(Clone, Debug, Default)]
pub struct WhatIf {
    layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
struct Layer {
    source: Source,
    lines: Vec<Line>,
    /// Its values go beside those that are there, and don't replace them.
    adds: bool,
}

impl WhatIf {
    pub const NONE: &WhatIf = &WhatIf { layers: Vec::new() };

    /// Each of `with` replaces its label's values, and each of `add` keeps them.
    pub fn new(with: &[String], add: &[String]) -> WhatIf {
        WhatIf::default().layer("--with", with, false).layer("--add", add, true)
    }

    /// These lines, then `with` over them.
    pub fn and_with(&self, with: &[String]) -> WhatIf {
        self.clone().layer("--with", with, false)
    }

    fn layer(mut self, name: &str, given: &[String], adds: bool) -> WhatIf {
        if !given.is_empty() {
            let source = Source::new(name, given.iter().map(|line| line.trim()).collect::<Vec<_>>().join("\n"));
            let mut lines = Vec::new();
            split_lines(source.text(), 0..source.text().len(), &mut lines);
            self.layers.push(Layer { source, lines, adds });
        }
        self
    }

    /// The label's key and the value of one such line, however the two are joined.
    pub fn field_of(line: &str) -> Option<(Key, &str)> {
        let (text, mut lines) = (Value::of_file(0, line), Vec::new());
        split_lines(line, 0..line.len(), &mut lines);
        let first = lines.first()?;
        let first = first.rejoined(text).unwrap_or(*first);
        Some((first.label_key()?, first.label_and_value(text)?.1.text))
    }

    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    /// The lines as they were given, each with whether it adds.
    pub fn lines(&self) -> impl Iterator<Item = (&str, bool)> {
        self.layers.iter().flat_map(|layer| layer.source.text().lines().map(|line| (line, layer.adds)))
    }

    pub(super) fn source(&self, layer: usize) -> Option<&Source> {
        self.layers.get(layer).map(|layer| &layer.source)
    }

    /// Each layer's fields, and whether it adds. The layers count as files from `first_file` on.
    pub(super) fn gather(&self, first_file: u32, context: Context<'_>) -> impl Iterator<Item = (Gathered<'_>, bool)> {
        self.layers.iter().zip(first_file..).map(move |(layer, file)| {
            let (mut lines, text) = (layer.lines.clone(), Value::of_file(file, layer.source.text()));
            rejoin_fields(&mut lines, text, context.language);
            let mut gathered = gather(&lines, text, context);
            gathered.fields.iter_mut().for_each(|field| field.is_what_if = true);
            (gathered, layer.adds)
        })
    }
}
