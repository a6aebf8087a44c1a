//! The ladder of levels: 1, 2, 3, 4, 5, 10, 15, 20, …

pub const RITUAL_MINIMUM: i64 = 20;
pub const HIGHEST_FORMULAIC: i64 = 50;

/// The level that many rungs up or down. It may come out below 1.
pub fn moved(level: i64, rungs: i64) -> i64 {
    if rungs >= 0 {
        let short_steps = rungs.min((5 - level).max(0));
        return level + short_steps + 5 * (rungs - short_steps);
    }
    let long_steps = magnitude(level) - 1;
    if -rungs < long_steps { level + 5 * rungs } else { level.min(5) + rungs + long_steps }
}

pub fn magnitude(level: i64) -> i64 {
    (level + 4) / 5
}

pub fn is_between_rungs(level: i64) -> bool {
    level > 5 && level % 5 != 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_the_same_as_its_single_steps() {
        let up = |level: i64| if level < 5 { level + 1 } else { level + 5 };
        let down = |level: i64| if level > 5 { (level - 5).max(5) } else { level - 1 };
        for (level, rungs) in (1..=32).flat_map(|level| (0..=12).map(move |rungs| (level, rungs))) {
            assert_eq!(moved(level, rungs), (0..rungs).fold(level, |at, _| up(at)));
            assert_eq!(moved(level, -rungs), (0..rungs).fold(level, |at, _| down(at)));
        }
        assert_eq!((moved(3, 4), moved(15, -5)), (15, 2));
    }
}
