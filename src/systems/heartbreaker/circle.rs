//! The caster and the participants.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::labels::PARTICIPANTS;
use super::sacrifice::Victim;
use crate::diagnostic::errors::{CONFLICTING_STAT, DUPLICATE_NAME};
use crate::script::Reader;
use crate::script::creature::Creature;
use crate::words::{Key, fold_name, keys};

pub struct Circle<'a> {
    /// The caster, if there is one, comes first.
    pub members: Vec<Creature<'a>>,
    pub has_caster: bool,
    /// Participants who turned out to be the caster, each with the number of others listed before.
    merged: Vec<(usize, Creature<'a>)>,
}

impl<'a> Circle<'a> {
    pub fn read(reader: &mut Reader<'_, 'a>) -> Circle<'a> {
        let (caster, participants) = (reader.caster(), reader.creatures(&PARTICIPANTS));
        Circle::of(caster, participants, reader)
    }

    /// The same participants, around another caster.
    pub fn around(&self, caster: Creature<'a>, reader: &mut Reader<'_, 'a>) -> Circle<'a> {
        let mut participants = self.members[usize::from(self.has_caster)..].to_vec();
        self.merged.iter().rev().for_each(|(place, again)| participants.insert(*place, again.clone()));
        Circle::of(Some(caster), participants, reader)
    }

    fn of(caster: Option<Creature<'a>>, participants: Vec<Creature<'a>>, reader: &mut Reader<'_, 'a>) -> Circle<'a> {
        let (has_caster, mut merged) = (caster.is_some(), Vec::new());
        let mut members: Vec<Creature<'a>> = Vec::with_capacity(participants.len() + 1);
        members.extend(caster);
        let caster_name = members.first().map(|caster| Key::of(&caster.name));
        for participant in participants {
            let name = Key::of(&participant.name);
            let stands_for_caster = participant.character.is_none()
                && keys![
                    "caster",
                    "justthecaster",
                    "casteronly",
                    "casteralone",
                    "self",
                    "me",
                    "justme",
                    "himself",
                    "herself"
                ]
                .contains(&name);
            let is_caster = Some(name) == caster_name && fold_name(&participant.name) == fold_name(&members[0].name);
            if has_caster && participant.count == 1 && (is_caster || stands_for_caster) {
                merged.push((members.len() - 1, participant.clone()));
                merge(&mut members[0], participant, reader);
            } else {
                reader.require_able(&participant);
                members.push(participant);
            }
        }
        Circle { members, has_caster, merged }
    }

    pub fn caster(&self) -> Option<&Creature<'a>> {
        self.members.first().filter(|_| self.has_caster)
    }

    /// Reports anyone who is listed twice, or is both a participant and a sacrifice.
    pub fn report_twice_listed(&self, victims: &[Victim<'_>], reader: &mut Reader<'_, '_>) {
        const FEW: usize = 12;
        let everyone = self
            .members
            .iter()
            .map(|member| (member, false))
            .chain(victims.iter().map(|victim| (&victim.weighed.creature, true)));
        // Most circles are small, and the keys show that all is well without folding a name.
        let keys: SmallVec<[Key; FEW]> =
            everyone.clone().take(FEW).map(|(creature, _)| Key::of(&creature.name)).collect();
        if keys.len() < FEW && (1..keys.len()).all(|at| !keys[..at].contains(&keys[at])) {
            return;
        }
        let mut firsts: FxHashMap<String, (&Creature<'_>, bool)> = FxHashMap::default();
        for (creature, is_victim) in everyone.filter(|(creature, _)| !creature.is_nameless) {
            let (first, was_victim) = *firsts.entry(fold_name(&creature.name)).or_insert((creature, is_victim));
            // Two lines of `a goat` are two goats, but nobody from the roster dies twice.
            if std::ptr::eq(first, creature) || (was_victim && !creature.is_tracked) {
                continue;
            }
            let how = if is_victim == was_victim { "listed twice" } else { "both a participant and a sacrifice" };
            let problem = DUPLICATE_NAME.at(creature.name_span, format!("`{}` is {how}", creature.clipped_name()));
            reader.push(
                problem
                    .also(first.name_span, "also here")
                    .help("Remove one. If they are different creatures, give them different names."),
            );
        }
    }
}

/// The caster listed again as a participant counts once, with all that either line says.
fn merge<'a>(caster: &mut Creature<'a>, again: Creature<'a>, reader: &mut Reader<'_, 'a>) {
    for score in again.scores {
        match caster.scores.iter_mut().find(|own| own.stat == score.stat) {
            None => caster.scores.push(score),
            Some(own) if own.is_what_if => {}
            Some(own) if score.is_what_if => *own = score,
            Some(own) if own.full == score.full => own.now = own.now.min(score.now),
            Some(own) => {
                let message =
                    format!("The caster has {} {} on one line, and {} here", own.stat.name, own.text(), score.text());
                reader.push(
                    CONFLICTING_STAT
                        .at(score.span, message)
                        .also(own.span, "this says otherwise")
                        .help("Keep the figure that is right."),
                );
            }
        }
    }
    caster.marks.extend(again.marks);
    caster.class = caster.class.or(again.class);
    caster.is_broken |= again.is_broken;
}
