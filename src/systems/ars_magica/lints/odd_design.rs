use crate::diagnostic::{Code, Diagnostic, Example, Report, Severity};
use crate::systems::ars_magica::arts::Art;
use crate::systems::ars_magica::design::{Purpose, Term};
use crate::systems::ars_magica::parameter::Parameter;
use crate::systems::ars_magica::spell::Spell;
use crate::words::phrasing::one_of;

pub static CODE: Code = Code {
    name: "odd-design",
    severity: Severity::Warning,
    summary: "A spell is built in a way that the rules don't expect.",
    advice: "That may be a range, duration or target outside the table, Personal range on a container, a sense \
             outside Intellego, size where none is needed, a requisite that is paid for but not listed, or a number \
             in the design that counts for nothing. If your troupe has agreed to it, add `Allow: odd-design`.",
    example: Some(Example {
        script: "Spell: Warm the Hall\nSystem: ars magica\nArts: CrIg\nR: Per, D: Sun, T: Room\nBase: 2\n",
        mend: ("R: Per", "R: Touch"),
    }),
};

const IF_MEANT: &str = "If it is meant, add `Allow: odd-design`.";

pub fn check(spell: &Spell<'_>, report: &mut Report) {
    let [range, _, target] = &spell.parameters;
    report.extend(spell.parameters.iter().filter(|parameter| parameter.standard.is_none()).map(non_standard));
    if range.is("Personal") && target.is_container() {
        let message = format!("Personal range reaches only the caster, and never a {}", target.name());
        let problem = CODE.at(range.typed.span(), message).also(target.typed.span(), "the target is here");
        report.push(problem.help("Use Touch range, or an Individual target."));
    }
    if target.is_sense() && !spell.arts.uses(Art::INTELLEGO) {
        let message = format!("{} is a magical sense, and this spell is not Intellego", target.name());
        report.push(
            CODE.at(target.typed.span(), message).help(format!("Choose a target such as Individual. {IF_MEANT}")),
        );
    }
    report.extend(spell.level.terms.iter().filter_map(|term| odd_term(term, spell)));
    report.extend(spell.level.doubtful.iter().map(|remark| {
        CODE.at(remark.span(), format!("`{}` reads as a remark, and adds nothing", remark.clipped()))
            .help("A term starts with a signed number, as in `+1 size`. If it is a remark, put it in brackets.")
    }));
}

fn non_standard(parameter: &Parameter<'_>) -> Diagnostic {
    let (slot, typed) = (parameter.slot, parameter.typed);
    let problem = CODE.at(typed.span(), format!("`{}` is not a standard {}", typed.clipped(), slot.name()));
    match slot.nearest(typed.text) {
        Some(meant) => problem.did_you_mean(meant.name),
        None => problem
            .note("it costs whatever the design says")
            .help(format!("A standard one is {}. {IF_MEANT}", one_of(slot.standards().map(|standard| standard.name)))),
    }
}

fn odd_term(term: &Term<'_>, spell: &Spell<'_>) -> Option<Diagnostic> {
    let (arts, remove) = (&spell.arts, || format!("Remove this term. {IF_MEANT}"));
    let (message, help) = match term.purpose {
        Purpose::Size if term.amount < 0 => ("A smaller target doesn't lower the level".to_owned(), remove()),
        _ if term.amount <= 0 => return None,
        Purpose::Size if arts.technique == Art::INTELLEGO => {
            ("Intellego spells don't pay for size".to_owned(), remove())
        }
        Purpose::Size if spell.parameters[2].is("Circle") => ("A Circle doesn't pay for size".to_owned(), remove()),
        Purpose::Requisite(Some(art)) if !arts.uses(art) => (
            format!("The design pays for {art} as a requisite, but the spell doesn't list it"),
            format!("Add `Requisites: {art}`, so that the caster's score in it counts."),
        ),
        Purpose::Requisite(None) if arts.requisites.is_empty() => (
            "The design pays for a requisite, but the spell lists none".to_owned(),
            "Name it, as in `Requisites: Rego`, so that the caster's score in it counts.".to_owned(),
        ),
        _ => return None,
    };
    Some(CODE.at(term.typed.span(), message).help(help))
}
