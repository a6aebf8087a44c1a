//! The state of a campaign, and its history.
