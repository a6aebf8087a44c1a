//! The scripts that a new campaign starts with.

use crate::script::CAMPAIGN_FILE;
use crate::words::phrasing::capitalized;

/// Each script's name and text, the campaign file first. The campaign is named after the words of `title`.
pub fn files(title: &str, with_samples: bool) -> Vec<(&'static str, String)> {
    let words = title.split(|letter: char| !letter.is_alphanumeric() && letter != '\'').filter(|word| !word.is_empty());
    let name = words.map(capitalized).collect::<Vec<String>>().join(" ");
    let campaign =
        include_str!("campaign.rite.in").replace("{name}", if name.is_empty() { "My Campaign" } else { &name });
    match with_samples {
        true => vec![(CAMPAIGN_FILE, campaign), ("rituals.rite", include_str!("rituals.rite.in").to_owned())],
        false => vec![(CAMPAIGN_FILE, include_str!("bare.rite.in").to_owned())],
    }
}
