//! Game time, in minutes from day 1, 00:00.

use std::fmt;

use crate::words::Key;

pub const HOUR: i64 = 60;
pub const DAY: i64 = 24 * HOUR;
pub const NIGHT: i64 = 8 * HOUR;
/// The clock stops after a million years, so that no sum of times can overflow.
pub const LAST_MINUTE: i64 = 1_000_000 * 365 * DAY;

/// A reading of the clock: `day 3, 21:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment(pub i64);

impl Moment {
    /// Reads `day 3, 21:00`, or `day 3` for its start.
    pub fn read(text: &str) -> Option<Moment> {
        let rest = text.get(..3).filter(|word| word.eq_ignore_ascii_case("day")).map(|_| text[3..].trim_start())?;
        let (day, time) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
        let day = day.parse::<i64>().ok().filter(|day| (1..=LAST_MINUTE / DAY + 1).contains(day))?;
        let time = time.trim_start_matches(|letter: char| letter == ',' || letter.is_whitespace());
        let minutes = if time.is_empty() { 0 } else { time_of_day(time.strip_prefix("at ").unwrap_or(time))? };
        Some(Moment((day - 1) * DAY + minutes))
    }
}

/// Minutes since midnight, from `06:00`, `6 pm`, `noon` or `midnight`.
pub fn time_of_day(text: &str) -> Option<i64> {
    let (figures, word) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let (figures, word) = (figures.trim(), Key::of(word));
    if figures.is_empty() {
        let named = [("midnight", 0), ("noon", 12 * HOUR), ("midday", 12 * HOUR)];
        return named.into_iter().find(|(name, _)| Key::ascii(name) == word).map(|(_, minutes)| minutes);
    }
    let (hour, minute) = figures.split_once(':').or((word != Key::EMPTY).then_some((figures, "00")))?;
    let minute = minute.parse::<u8>().ok().filter(|&number| number < 60 && minute.len() == 2)?;
    let hour = match hour.parse::<u8>().ok()? {
        hour @ 0..24 if word == Key::EMPTY => hour,
        hour @ 1..=12 if word == Key::ascii("am") => hour % 12,
        hour @ 1..=12 if word == Key::ascii("pm") => hour % 12 + 12,
        _ => return None,
    };
    Some(i64::from(hour) * HOUR + i64::from(minute))
}

impl fmt::Display for Moment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "day {}, {:02}:{:02}", self.0 / DAY + 1, self.0 % DAY / HOUR, self.0 % HOUR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_of_day_are_read_as_people_say_them() {
        let read = ["06:00", "6:05", "6am", "12 AM", "12:30 p.m.", "Noon"].map(time_of_day);
        assert_eq!(read, [360, 365, 360, 0, 750, 720].map(Some));
        assert_eq!(["6", "24:00", "6:5", "13 pm", "dawn", ""].map(time_of_day), [None; 6]);
    }
}
