//! A ladder for each rating. The source's own tables are lost, so every rung is this project's.

use super::labels::{
    DEFINITION, DURATION, KNOWLEDGE, MATERIAL, OVERTNESS, POWER, REACH, REQUIREMENTS, SETTING, SYMBOLIC,
};
use crate::rules::Guide;

const ONE_RATING: &str = "A category has one rating, however many things go into it. More of them make it higher.";

pub static ALL: [Guide; 10] = [
    Guide {
        label: &OVERTNESS,
        text: "Ask what a bystander would tell the sheriff.",
        ladder: &[
            "Nothing shows: a hunch about which car is empty.",
            "It passes for luck: the brakeman looks away just in time.",
            "It is odd, but can be explained: a fire that burns all night in the rain.",
            "It is uncanny to anyone watching: a lock opens at a whistle.",
            "It is plainly magic: a man walks across the river.",
            "It is a wonder that nobody forgets: a ghost train pulls in at noon.",
        ],
    },
    Guide {
        label: &POWER,
        text: "Ask what it would take to do the same without magic.",
        ladder: &[
            "It is negligible: dry a pair of socks.",
            "It is what one person does with bare hands: find a meal, ease a cough.",
            "It is what an expert does with tools: set a bone, open a safe.",
            "It is what a crew or a machine does: stop a truck, blast a stump.",
            "It is a force of nature: break a drought, flatten a mill.",
            "It is what nothing can do: raise the dead, undo a day.",
        ],
    },
    Guide {
        label: &DURATION,
        text: "What ordinary means could do in one round is instantaneous, however long it stays done: lighting a candle \
               is, and turning one into a sword is not. For a charged item, rate the duration of one use.",
        ladder: &[
            "An instant: a spark, a shove.",
            "A scene, or while concentrating: one fight, one conversation.",
            "Hours: until dawn, until the train stops.",
            "Days: until the job is done, or as many days as the degree.",
            "Months: a season, or a year and a day.",
            "For good: a curse that outlives its caster.",
        ],
    },
    Guide {
        label: &REACH,
        text: "Rate the wider of the two: how many it touches, or how far away.",
        ladder: &[
            "The caster alone: warm your own hands.",
            "One other person or thing, close by: the bull at the gate.",
            "A handful, or a room: everyone in the boxcar.",
            "A crowd, or a neighborhood: the whole rail yard.",
            "A town or a county: rain from here to the state line.",
            "Any distance, or a whole region: every signal on the line.",
        ],
    },
    Guide {
        label: &DEFINITION,
        text: "The more the caster decides, and the less the GM does, the higher it is.",
        ladder: &[
            "Whatever comes: let something happen.",
            "A kind of result: fire, over there, on whoever is standing in it.",
            "A named result, with the details left open: something to eat.",
            "A result that picks and chooses: fire that spares my friends.",
            "A fine-grained result: fire that burns my enemies and nothing else.",
            "Exactly so, with conditions: burn the deed when he signs it, and not the desk.",
        ],
    },
    Guide {
        label: &SYMBOLIC,
        text: ONE_RATING,
        ladder: &[
            "Only the caster's usual patter.",
            "One fitting sign or gesture: an empty cup held out.",
            "A few that agree: a cup, a grace and a place laid for a guest.",
            "The effect is acted out in small: a toy train run off its rails.",
            "A whole performance in which every part means something.",
            "The caster lives the symbol, at real risk: buried overnight to raise the dead.",
        ],
    },
    Guide {
        label: &KNOWLEDGE,
        text: ONE_RATING,
        ladder: &[
            "Nothing that a stranger wouldn't know.",
            "A name or a face: what they call him in the yard.",
            "Real acquaintance or study: his full name and home town.",
            "Something private: his birthday, and what he is afraid of.",
            "A guarded secret or rare lore: what he did in Tulsa.",
            "What nobody else alive knows: a true name.",
        ],
    },
    Guide {
        label: &MATERIAL,
        text: ONE_RATING,
        ladder: &[
            "Only the caster's usual kit.",
            "Something fitting and easy to find: a lump of coal.",
            "Something that took trouble: a penny flattened by the midnight mail.",
            "Something costly, or the target's own: a lock of her hair.",
            "Something rare or dearly loved, and used up: a dead brother's harmonica.",
            "Something there is only one of: the golden spike.",
        ],
    },
    Guide {
        label: &SETTING,
        text: "It counts for a spell that is prepared in advance, or where the story has already established it. A hostile \
               setting is a `Penalty`, and leaves the DN alone.",
        ladder: &[
            "Wherever the caster happens to be.",
            "A fitting place or hour: dusk, or a kitchen door.",
            "Both at once: a crossing at midnight.",
            "A place bound up with the target: his own grave.",
            "Such a place on its day: the trestle, on the anniversary of the wreck.",
            "A conjunction that won't come again: that place, under an eclipse.",
        ],
    },
    Guide {
        label: &REQUIREMENTS,
        text: ONE_RATING,
        ladder: &[
            "Nothing is asked of the caster.",
            "A nuisance: go barefoot, skip supper.",
            "A hardship: three days without speaking.",
            "An ordeal, or others' help: walk the line from end to end.",
            "A lasting price: never sleep twice in one town.",
            "A price that changes a life: give up your name.",
        ],
    },
];
