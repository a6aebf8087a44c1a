use ritewright::casting;
use ritewright::dice::Fraction;
use ritewright::render::{json, plan};
use ritewright::rules::Wish;
use ritewright::script::values::{StatedChance, Time};
use ritewright::syntax::Value;

use crate::cli::exit::{Outcome, Status};
use crate::cli::output::{self, Format};
use crate::cli::stage::{Naming, Stage, with_wounds};
use crate::cli::store::Access;

/// Find what would get a ritual to the chance you want
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite plan ward.rite --chance 90%
  rite plan ward.rite --chance 90% --within \"2 hours\" --sacrifice")]
pub struct Plan {
    #[command(flatten)]
    naming: Naming,
    /// The chance to reach. Without it, the whole trade of time against chance
    #[arg(long, value_name = "PERCENT", value_parser = chance)]
    chance: Option<Fraction>,
    /// The most time that the casting may take, such as "2 days"
    #[arg(long, value_name = "TIME", value_parser = time)]
    within: Option<Time>,
    /// Also consider sacrificing more
    #[arg(long)]
    sacrifice: bool,
}

fn chance(typed: &str) -> Result<Fraction, String> {
    let stated = StatedChance::read(Value::of_file(0, typed)).map_err(|problem| problem.sentence())?;
    if !typed.contains('%') && !stated.chance.is_zero() && stated.chance < Fraction::new(1_u8, 100_u8) {
        return Err("This could be a percentage or a share of 1. Write it with its sign, such as `75%`.".to_owned());
    }
    Ok(stated.chance)
}

fn time(typed: &str) -> Result<Time, String> {
    Time::read(Value::of_file(0, typed)).map_err(|problem| problem.sentence())
}

impl Plan {
    pub fn run(self) -> Outcome {
        let wish = Wish { chance: self.chance, within: self.within, allows_sacrifice: self.sacrifice };
        self.naming.stage(Access::Read, |stage| {
            let search = |stage: &Stage<'_>| {
                casting::plan(stage.scope, stage.place, stage.situation, stage.ritual, stage.castable, &wish)
            };
            let found = search(stage);
            let wounds =
                stage.wounds(|| json::plan(stage.ritual, &found), |whole| json::plan(whole.ritual, &search(whole)));
            output::print(&match self.naming.format {
                Format::Human => with_wounds(plan::plan(stage.ritual, &found, &wish), wounds.as_deref()),
                Format::Json => {
                    let mut all = json::plan(stage.ritual, &found);
                    all["wounds"] = wounds.into();
                    json::text(&all)
                }
            })?;
            Ok(Status::Done)
        })
    }
}
