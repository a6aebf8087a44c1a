use ritewright::render::page;
use ritewright::tools::explain::{explain, nearest_topic};

use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output;

/// Explain an error or warning, a label, a house rule or a system
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite explain stale-total
  rite explain overtness
  rite explain heartbreaker rulings")]
pub struct Explain {
    /// What to explain. Without it, the list of topics
    topic: Vec<String>,
}

impl Explain {
    pub fn run(self) -> Outcome {
        let topic = self.topic.join(" ");
        let pages = explain(&topic);
        if pages.is_empty() {
            let advice = nearest_topic(&topic).map_or_else(
                || "`rite explain` lists the topics.".to_owned(),
                |near| format!("Did you mean `{near}`?"),
            );
            return Err(Stop::trouble(format!("I have nothing on `{topic}`. {advice}")));
        }
        output::print(&page::terminal(&pages))?;
        Ok(Status::Done)
    }
}
