//! Using a charged item.

use super::{Act, Present, unknown};
use crate::campaign::journal::{Action, Detail, Event, Fact};
use crate::script::values::Lasts;
use crate::words::phrasing::clipped;

impl Present<'_> {
    /// Spends a charge. `by` is who uses it, which matters if they must concentrate on it.
    pub fn use_item(&self, name: &str, by: Option<&str>) -> Act {
        let items = || self.state.items.iter().map(|item| item.name.as_str());
        let item = self.state.item(name).ok_or_else(|| unknown("no item called", name, items()))?;
        let (name, shown) = (|| item.name.clone().into(), clipped(&item.name));
        match item.charges {
            None => {
                return Err(format!("`{shown}` isn't the kind of item that has charges, so there is none to spend."));
            }
            Some(0) => return Err(format!("`{shown}` has no charges left. Cast its spell again to charge it.")),
            Some(_) => {}
        }
        let user = by.map(|by| self.user(by)).transpose()?;
        let mut facts: Vec<Fact<'static>> = user.iter().map(|user| Fact::detail(Detail::Caster, *user)).collect();
        facts.push(Fact::Item { name: name(), charges: Some(-1), lasts: None });
        let lasts = item.lasts.clone().filter(|lasts| *lasts != Lasts::Instant);
        facts.extend(lasts.map(|lasts| Fact::Begins { name: name(), lasts }));
        let holder = user.filter(|_| item.lasts == Some(Lasts::Concentrating));
        facts.extend(holder.map(|holder| Fact::HeldBy { name: holder.to_owned().into(), stat: None }));
        Ok(Event::new(Action::Use(name()), facts))
    }

    fn user(&self, name: &str) -> Act<&str> {
        let everyone = || self.state.characters.iter().map(|band| band.name.as_str());
        let place =
            self.scope.roster.find(name).ok_or_else(|| unknown("nobody in the roster called", name, everyone()))?;
        let band = self.sound(place)?;
        match band.muster() {
            [0, ..] => Err(format!("`{}` is down or dead, and can't use anything.", clipped(&band.name))),
            _ => Ok(&band.name),
        }
    }
}
