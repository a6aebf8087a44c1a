use std::fmt;
use std::str::FromStr;

use super::WrongRoll;

/// Real rolls, typed as `17,9,4` for the caster or as `Brom=9,4`. A `_` leaves that roll to the tool.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenRolls {
    pub by: Option<String>,
    pub results: Vec<Option<i64>>,
}

impl FromStr for GivenRolls {
    type Err = WrongRoll;

    fn from_str(typed: &str) -> Result<GivenRolls, WrongRoll> {
        let (by, list) =
            typed.rsplit_once('=').map_or((None, typed), |(name, list)| (Some(name.trim().to_owned()), list));
        let results = list.split([',', ' ']).filter(|roll| !roll.is_empty());
        let results = results.map(|roll| if roll == "_" { Some(None) } else { roll.parse().ok().map(Some) });
        let results: Option<Vec<Option<i64>>> = results.collect();
        let advice = "Rolls are whole numbers: write `12`, `17,9,4` or `Brom=9,4`.";
        Ok(GivenRolls {
            by,
            results: results.filter(|all| !all.is_empty()).ok_or_else(|| WrongRoll(advice.to_owned()))?,
        })
    }
}

impl fmt::Display for GivenRolls {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let results =
            self.results.iter().map(|result| result.map_or_else(|| "_".to_owned(), |result| result.to_string()));
        let name = self.by.as_ref().map(|name| format!("{name}=")).unwrap_or_default();
        write!(out, "{name}{}", results.collect::<Vec<_>>().join(","))
    }
}
