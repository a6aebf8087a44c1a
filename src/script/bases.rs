//! Following `Based on` from ritual to ritual.

use super::fields::Gathered;
use super::scope::{RitualEntry, Scope, bare_name};
use super::{Dialect, common};
use crate::diagnostic::errors::{CIRCULAR_BASE, TOO_LARGE, UNKNOWN_NAME};
use crate::diagnostic::{Diagnostic, Read, limits};
use crate::syntax::Value;

/// A ritual's own fields and those of each base in turn, nearest first.
pub(super) struct Chain<'a> {
    pub links: Vec<(usize, Gathered<'a>)>,
    pub broken_by: Option<Box<Diagnostic>>,
}

impl<'a> Scope<'a> {
    pub(super) fn chain(&self, ritual: usize, dialect: Option<&'static Dialect>) -> Chain<'a> {
        let mut chain = Chain { links: Vec::with_capacity(1), broken_by: None };
        let mut next = Ok(Some(ritual));
        while let Ok(Some(link)) = next {
            let gathered = self.gather(self.rituals[link].entry, self.rituals[link].file, dialect);
            let base = gathered.given(&common::BASED_ON).map(|field| bare_name(field.value));
            chain.links.push((link, gathered));
            next = base.map(|name| self.base_named(name, &chain)).transpose();
        }
        Chain { broken_by: next.err(), ..chain }
    }

    fn base_named(&self, name: Value<'_>, chain: &Chain<'_>) -> Read<usize> {
        let Some(base) = self.find(name.text) else {
            let problem = UNKNOWN_NAME.at(name.span(), format!("There is no ritual called `{}`", name.clipped()));
            let is_other = |near: &usize| chain.links.iter().all(|(link, _)| link != near);
            return match self.nearest(name.text).filter(is_other).map(|near| self.rituals[near].name) {
                Some(meant) => {
                    problem.help(format!("Did you mean `{}`?", meant.clipped())).guess(name.span(), meant.text).fail()
                }
                None => problem.help("A base must be in this file, or in the same campaign.").fail(),
            };
        };
        let base_line =
            |(_, gathered): &(usize, Gathered<'_>)| gathered.given(&common::BASED_ON).map(|field| field.value.span());
        if let Some(ring_start) = chain.links.iter().position(|(link, _)| *link == base) {
            // Every ritual in the ring blames the same line, so the ring is reported once.
            let span = chain.links[ring_start..].iter().filter_map(base_line).min().unwrap_or(name.span());
            let problem = CIRCULAR_BASE.at(span, "Following `Based on` from here leads back to this ritual");
            return problem.help("One ritual in the ring has to stand by itself. Remove its `Based on` line.").fail();
        }
        let own_line = base_line(&chain.links[0]).unwrap_or(name.span());
        if chain.links.len() > limits::BASES {
            let problem = TOO_LARGE.at(own_line, "This chain of `Based on` has more than 32 links");
            return problem.help("Base this ritual on one nearer the start of the chain.").fail();
        }
        if self.inherits_too_much(chain.links[1..].iter().map(|(link, _)| *link).chain([base])) {
            let problem =
                TOO_LARGE.at(own_line, "The rituals here inherit more than 32 MB or two million lines in all");
            return problem
                .note("this base is a long one")
                .help("Keep in the base only the lines that its variants share.")
                .fail();
        }
        Ok(base)
    }

    /// How much there is to read in a ritual's own entry, as bytes. A short line is more work than its bytes.
    fn bulk(&self, ritual: usize) -> usize {
        let lines = self.rituals[ritual].entry.lines.len();
        self.span(ritual).range().len().max(lines.saturating_mul(limits::INHERITED_BYTES / limits::INHERITED_LINES))
    }

    /// Each ritual reads its bases again, so many rituals on one huge base would cost the product of the two. When
    /// they inherit too much between them, those that take more than an even share are refused.
    fn inherits_too_much(&self, bases: impl Iterator<Item = usize>) -> bool {
        bases.map(|base| self.bulk(base)).sum::<usize>() > limits::INHERITED_BYTES / self.rituals.len()
            && *self.is_overdrawn.get_or_init(|| self.inherited_in_all() > limits::INHERITED_BYTES as u64)
    }

    fn inherited_in_all(&self) -> u64 {
        let base_of = |(place, ritual): (usize, &RitualEntry<'_>)| {
            let gathered = self.gather(ritual.entry, ritual.file, self.likely_dialect(place));
            self.find(bare_name(gathered.given(&common::BASED_ON)?.value).text)
        };
        let bases: Vec<Option<usize>> = self.rituals.iter().enumerate().map(base_of).collect();
        let chain = |&first: &Option<usize>| std::iter::successors(first, |&base| bases[base]).take(limits::BASES);
        bases.iter().flat_map(chain).map(|base| self.bulk(base) as u64).sum()
    }
}
