//! A seal for each name: its letters, joined up around a wheel of the alphabet.

use std::f64::consts::TAU;

use crate::words::fold_name;

const MOST_STROKES: usize = 7;
const SPOKES: u32 = 13;

/// Paths in a box that runs from -50 to 50 each way.
pub struct Sigil {
    pub star: String,
    pub line: String,
    /// Where the line starts and ends.
    pub ends: [(String, String); 2],
}

impl Sigil {
    pub fn of(name: &str) -> Sigil {
        let letters: Vec<u32> = fold_name(name).chars().filter(|letter| *letter != ' ').map(u32::from).collect();
        let mut spokes: Vec<u32> = Vec::new();
        // Short names are filled out, so that no seal is a mere dot.
        let filling = [2, 7, 11, 4].into_iter().filter(|_| letters.len() < 4);
        for spoke in letters.iter().map(|letter| letter * 5 % SPOKES).chain(filling) {
            if spokes.len() < MOST_STROKES && !spokes.contains(&spoke) {
                spokes.push(spoke);
            }
        }
        let radius = |stroke: usize| if stroke % 3 == 1 { 15.0 } else { 24.0 };
        let line = spokes.iter().enumerate().map(|(stroke, &spoke)| point(spoke, SPOKES, radius(stroke)));
        let line: Vec<(String, String)> = line.collect();
        let corners = [5, 7, 9, 11][letters.iter().fold(0, |sum, letter| (sum + letter) % 4) as usize];
        let star: Vec<(String, String)> = (0..corners).map(|corner| point(corner * 2, corners, 40.0)).collect();
        let ends = [line.first(), line.last()].map(|end| end.cloned().unwrap_or_default());
        Sigil { star: path(&star) + "Z", line: path(&line), ends }
    }
}

fn point(step: u32, steps: u32, radius: f64) -> (String, String) {
    let (sin, cos) = (TAU * f64::from(step) / f64::from(steps)).sin_cos();
    let written = |figure: f64| ((figure * 10.0).round() / 10.0 + 0.0).to_string();
    (written(radius * sin), written(-radius * cos))
}

fn path(points: &[(String, String)]) -> String {
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
    format!("M{}", points.join("L"))
}
