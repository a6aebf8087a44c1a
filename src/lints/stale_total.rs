use crate::diagnostic::{Code, Diagnostic, Example, Read, Severity, Span};
use crate::dice::Fraction;
use crate::rules::Design;
use crate::script::values::{StatedChance, StatedNumber, Time};
use crate::script::{Field, Label, common};
use crate::words::keys;

pub static CODE: Code = Code {
    name: "stale-total",
    severity: Severity::Warning,
    summary: "A stated total differs from what the ritual's own lines come to.",
    advice: "Rite uses the worked-out figure, so whoever reads the stated one is misled. `rite check --fix` brings it \
             up to date. A demand such as `Chance: at least 60%` is never changed for you.",
    example: Some(Example {
        script: "Ritual: Bridge of Mist\nSystem: heartbreaker\nLabor: a party, an encounter\nPreparations: an hour\nPower level: 3\n",
        mend: ("level: 3", "level: 2"),
    }),
};

/// A total that is only there to be checked.
pub struct Stated {
    label: &'static Label,
    figure: StatedFigure,
    is_what_if: bool,
    /// It is the end of a sum, which a new figure would make false.
    ends_sum: bool,
}

enum StatedFigure {
    Number(StatedNumber),
    Time(Time, Span),
    Chance(StatedChance),
    /// One of the label's keywords, which gives nothing to compare.
    Keyword,
}

impl Stated {
    pub fn read(field: &Field<'_>) -> Read<Stated> {
        let figure = match field.label {
            label if *label == common::CHANCE => StatedFigure::Chance(StatedChance::read(field.value)?),
            label if *label == common::CASTING_TIME => {
                let timed = field.value.slice(0..field.value.text.find('(').unwrap_or(field.value.text.len())).trim();
                let is_instant = timed.phrase().kind(0).is(keys!["instant", "immediate"]);
                StatedFigure::Time(if is_instant { Time::NONE } else { Time::read(field.value)? }, timed.span())
            }
            label if label.has_keyword(field.value.text) => StatedFigure::Keyword,
            _ => StatedFigure::Number(StatedNumber::read(field)?),
        };
        Ok(Stated {
            label: field.label,
            figure,
            is_what_if: field.is_what_if,
            ends_sum: field.value.text.contains('='),
        })
    }
}

pub fn check(stated: &Stated, design: &dyn Design) -> Option<Diagnostic> {
    let label = stated.label;
    let (span, said, worked) = match &stated.figure {
        StatedFigure::Chance(chance) => return check_chance(chance, &design.castable()?.chance()),
        StatedFigure::Keyword => return None,
        StatedFigure::Time(time, span) => {
            let worked = Some(design.casting_time()).filter(|worked| worked != time)?;
            (*span, time.to_string(), worked.to_string())
        }
        StatedFigure::Number(figure) => {
            // A reduction may be written with its minus sign.
            let is_right = |worked: i64| worked == figure.number || (label.is_reduction && worked == -figure.number);
            (
                figure.span,
                figure.number.to_string(),
                design.worked_out(label).filter(|&worked| !is_right(worked))?.to_string(),
            )
        }
    };
    let problem =
        CODE.at(span, format!("`{}` says {said}, but it works out to {worked}", label.name)).note(design.sum(label));
    Some(match label.total.as_ref().and_then(|total| total.from.first()).filter(|_| stated.is_what_if) {
        Some(source) => problem.help(format!(
            "The worked-out figure is used. To change it, change what it comes from, such as `{}`.",
            source.name
        )),
        None => {
            let problem = problem.help(format!("The worked-out figure is used. Write `{}: {worked}`.", label.name));
            if stated.ends_sum { problem } else { problem.fix(span, worked) }
        }
    })
}

fn check_chance(stated: &StatedChance, chance: &Fraction) -> Option<Diagnostic> {
    let hundredfold = |fraction: &Fraction| (fraction * &Fraction::whole(100)).decimal(stated.decimals);
    let (said, worked) = (hundredfold(&stated.chance), hundredfold(chance));
    if stated.is_demand {
        let problem =
            || CODE.at(stated.span, format!("The chance should be at least {said}%, but it is {}", chance.percent()));
        return (*chance < stated.chance)
            .then(|| problem().help(format!("`rite plan --chance {said}` lists the ways to get there.")));
    }
    let problem = || CODE.at(stated.span, format!("`Chance` says {said}%, but it works out to {worked}%"));
    (said != worked).then(|| problem().help(format!("Write `Chance: {worked}%`.")).fix(stated.span, worked.as_str()))
}
