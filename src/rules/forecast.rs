use super::Datum;
use crate::dice::Fraction;
use crate::procedure::{Odds, Outcome, Procedure, Tally};

/// A ritual's exact odds, ready to be shown.
#[derive(Debug)]
pub struct Forecast {
    /// Every outcome of the system, possible or not.
    pub outcomes: Vec<OutcomeOdds>,
    /// What each face of the first die would do.
    pub faces: Vec<FaceOdds>,
    pub charts: Vec<Chart>,
    pub means: Vec<Mean>,
    /// The system's own fields of the JSON.
    pub data: Vec<(&'static str, Datum)>,
}

#[derive(Debug)]
pub struct OutcomeOdds {
    pub outcome: &'static Outcome,
    pub chance: Fraction,
}

#[derive(Debug)]
pub struct FaceOdds {
    pub face: i64,
    /// Each outcome that it can lead to, with its chance once this face is up.
    pub outcomes: Vec<OutcomeOdds>,
}

/// Chances to draw as bars.
#[derive(Debug)]
pub struct Chart {
    pub title: String,
    pub bars: Vec<(String, Fraction)>,
}

#[derive(Debug)]
pub struct Mean {
    /// As the JSON names it, under `expected`.
    pub key: &'static str,
    pub words: &'static str,
    pub value: Fraction,
}

/// A chart has about this many bars at most, so that the odds fit one screen.
const MOST_BARS: usize = 7;

impl Forecast {
    pub fn new<P: Procedure>(odds: &Odds<P>, outcomes: &[&'static Outcome]) -> Forecast {
        let faces = odds.casts.chunk_by(|a, b| a.face == b.face).map(|casts| {
            let face_chance: Fraction = casts.iter().map(|cast| cast.chance.clone()).sum();
            let given_face = |&outcome: &&'static Outcome| {
                let chance: Fraction = casts.iter().map(|cast| cast.chance_of(outcome)).sum();
                Some(OutcomeOdds { outcome, chance: chance.over(&face_chance).filter(|chance| !chance.is_zero())? })
            };
            FaceOdds { face: casts[0].face, outcomes: outcomes.iter().filter_map(given_face).collect() }
        });
        let chances = outcomes.iter().map(|&outcome| OutcomeOdds { outcome, chance: odds.chance_of(outcome) });
        Forecast {
            outcomes: chances.collect(),
            faces: faces.collect(),
            charts: Vec::new(),
            means: Vec::new(),
            data: Vec::new(),
        }
    }

    /// Adds how many of a crowd something befalls: to the JSON under `keys`, the list's and the mean's, and as a chart.
    pub fn tally(&mut self, keys: (&'static str, &'static str), title: Option<&str>, tally: Tally) {
        if let Some(title) = title {
            let bars = tally.exactly.as_ref().map(|exactly| bars(&exactly.chances())).unwrap_or_default();
            self.charts.push(Chart { title: format!("{title} ({} on average)", tally.mean.decimal(1)), bars });
        }
        self.data.extend(tally.exactly.map(|exactly| (keys.0, Datum::Shares(exactly))));
        self.data.push((keys.1, Datum::Fraction(tally.mean)));
    }

    /// Adds a chart of the greatest of these chances, and says how many are left out.
    pub fn greatest(&mut self, title: &str, mut bars: Vec<(String, Fraction)>) {
        let mut title = title.to_owned();
        if bars.len() > MOST_BARS {
            title = format!("{title} (the highest {MOST_BARS} of {})", bars.len());
            bars.sort_by_cached_key(|(_, chance)| std::cmp::Reverse(chance.scaled(1 << 60)));
            bars.truncate(MOST_BARS);
        }
        self.charts.push(Chart { title, bars });
    }
}

/// A bar for none, and the other counts in ranges that are narrow where the chances are high.
fn bars(exactly: &[Fraction]) -> Vec<(String, Fraction)> {
    let counts = || (1..exactly.len()).filter(|&count| !exactly[count].is_zero());
    let likely = || counts().filter(|&count| exactly[count].scaled(2000) > 0);
    let mut bars = vec![("none".to_owned(), exactly[0].clone())];
    let (Some(least), Some(most)) = (counts().next(), counts().next_back()) else { return bars };
    let (first, last) = (likely().next().unwrap_or(least), likely().next_back().unwrap_or(least));
    let width = (last - first + 1).div_ceil(MOST_BARS - 1);
    for start in (first..=last).step_by(width) {
        let (from, to) =
            (if start == first { least } else { start }, if start + width > last { most } else { start + width - 1 });
        let name = if from == to { from.to_string() } else { format!("{from} to {to}") };
        bars.push((name, exactly[from..=to].iter().cloned().sum()));
    }
    bars
}
