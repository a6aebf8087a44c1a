//! A seal for each name: its letters, joined up around a wheel of the alphabet.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use crate::words::fold_name;

const MOST_STROKES: usize = 7;
const SPOKES: u32 = 13;

type Point = (String, String);

/// The ends of the spokes, on an outer ring and an inner one.
static RINGS: LazyLock<[Vec<Point>; 2]> =
    LazyLock::new(|| [24.0, 15.0].map(|radius| (0..SPOKES).map(|spoke| point(spoke, SPOKES, radius)).collect()));

static STARS: LazyLock<[String; 4]> = LazyLock::new(|| {
    [5, 7, 9, 11].map(|corners| {
        let points: Vec<Point> = (0..corners).map(|corner| point(corner * 2, corners, 40.0)).collect();
        path(&points) + "Z"
    })
});

/// Paths in a box that runs from -50 to 50 each way.
pub struct Sigil {
    pub star: &'static str,
    pub line: String,
    /// Where the line starts and ends.
    pub ends: Vec<&'static Point>,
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
        let line: Vec<&Point> = spokes
            .iter()
            .enumerate()
            .map(|(stroke, &spoke)| &RINGS[usize::from(stroke % 3 == 1)][spoke as usize])
            .collect();
        let star = &STARS[letters.iter().fold(0, |sum, letter| (sum + letter) % 4) as usize];
        Sigil { star, ends: line.first().into_iter().chain(line.last()).copied().collect(), line: path(line) }
    }
}

fn point(step: u32, steps: u32, radius: f64) -> Point {
    let (sin, cos) = (TAU * f64::from(step) / f64::from(steps)).sin_cos();
    let written = |figure: f64| ((figure * 10.0).round() / 10.0 + 0.0).to_string();
    (written(radius * sin), written(-radius * cos))
}

fn path<'p>(points: impl IntoIterator<Item = &'p Point>) -> String {
    let step = |path: String, (x, y): &Point| {
        let command = if path.is_empty() { "M" } else { "L" };
        path + command + x + " " + y
    };
    points.into_iter().fold(String::with_capacity(96), step)
}
