use ritewright::script::{Field, Sheet, Standing};
use ritewright::syntax::spellings;

/// The label to write a field of this sheet under, so that it reads the same among all the others.
///
/// A total that stood alone can't stand beside lines that adjust it. It then goes by the base that it was read as.
pub fn name_of<'a>(field: &Field<'a>, sheet: &Sheet<'_>) -> &'a str {
    let label = field.label;
    match field.standing {
        Standing::Figure(stated) if stated.total.as_ref().is_some_and(|total| (total.is_adjusted)(&sheet.fields)) => {
            spellings(label.unit_spellings).next().unwrap_or(label.name)
        }
        Standing::Figure(stated) => stated.name,
        _ if label.is_unit_spelling(field.name.text) => field.name.text,
        _ => label.name,
    }
}
