import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Answers, ask, messageOf, type Progress, useAnswer } from "../library";
import type { Subject } from "../useScript";
import { colourOf, Sign } from "./Sign";
import { Trace } from "./Trace";

/** A casting that has begun goes on with the script as it then was. */
type Casting = { subject: Subject; answers: Answers; progress: Progress };

/** As short as the command's, which gives the same dice for it. */
const SEEDS = 1_000_000;

function noAnswers(): Answers {
  return { seed: Math.floor(Math.random() * SEEDS), rolls: [], choices: [], asks: true };
}

const firstQuestion = ({ file, place }: Subject): Promise<Progress> => ask("cast", file, place, noAnswers());

type RollProps = {
  roll: Extract<Progress, { kind: "roll" }>;
  onRoll(result: number | undefined): void;
  onRollAll(): void;
  onWrong(why: string): void;
};

function RollForm({ roll, onRoll, onRollAll, onWrong }: RollProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const isFirst = roll.so_far.length === 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (/^\s*-?\d{1,9}\s*$/.test(typed)) onRoll(Number(typed));
    else onWrong(`Type what it showed: ${roll.dice} gives ${roll.lowest} to ${roll.highest}.`);
  };
  return (
    <form class="asking" onSubmit={submit}>
      <label for="roll">
        <b>{roll.by}</b>: {roll.purpose} roll ({roll.dice})
      </label>
      <div class="row">
        <input
          id="roll"
          data-next
          type="text"
          inputMode={roll.lowest < 0 ? "text" : "numeric"}
          autocomplete="off"
          placeholder={`${roll.lowest} to ${roll.highest}`}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit">Use my roll</button>
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={onRollAll}>
          {isFirst ? "Roll for me" : "Roll the rest for me"}
        </button>
        {!isFirst && (
          <button type="button" onClick={() => onRoll(undefined)}>
            Roll just this one
          </button>
        )}
      </div>
    </form>
  );
}

export function CastPanel({ subject, isShown }: { subject: Subject; isShown: boolean }): JSX.Element {
  const [casting, setCasting] = useState<Casting>();
  const [wrong, setWrong] = useState("");
  const first = useAnswer(isShown ? subject : undefined, firstQuestion);
  const progress = casting?.progress ?? first?.value;

  // Each answer removes the control that gave it, so the keyboard moves to what comes next.
  const panel = useRef<HTMLDivElement>(null);
  const focused = useRef(casting);
  useLayoutEffect(() => {
    if (focused.current !== casting) panel.current?.querySelector<HTMLElement>("[data-next]")?.focus();
    focused.current = casting;
  }, [casting]);

  const show = (next?: Casting): void => {
    setCasting(next);
    setWrong("");
  };
  const answer = (more: (so_far: Answers) => Partial<Answers>): void => {
    const [of, before] = [casting?.subject ?? subject, casting?.answers ?? noAnswers()];
    const answers = { ...before, ...more(before) };
    ask("cast", of.file, of.place, answers).then(
      (next) => show({ subject: of, answers, progress: next }),
      (error: unknown) => setWrong(messageOf(error)),
    );
  };
  const choose = (choice: number | undefined): void => answer(({ choices }) => ({ choices: [...choices, choice] }));
  const again = casting && (
    <button type="button" onClick={() => show()}>
      {progress?.kind === "done" ? "Cast again" : "Start over"}
    </button>
  );
  return (
    <div ref={panel}>
      {casting && casting.subject.file.text !== subject.file.text && (
        <p class="aside">The script has changed since this casting began.</p>
      )}
      {progress?.kind === "roll" && (
        <RollForm
          key={progress.so_far.length}
          roll={progress}
          onRoll={(result) => answer(({ rolls }) => ({ rolls: [...rolls, result] }))}
          onRollAll={() => answer(() => ({ asks: false }))}
          onWrong={setWrong}
        />
      )}
      {progress?.kind === "choice" && (
        <fieldset class="asking" key={casting?.answers.choices.length} data-next tabIndex={-1}>
          <legend>{progress.question}</legend>
          {progress.choices.map((choice, at) => (
            <button type="button" key={choice} onClick={() => choose(at)}>
              {choice}
            </button>
          ))}
          <button type="button" class="quiet" onClick={() => choose(undefined)}>
            Decide later
          </button>
        </fieldset>
      )}
      <p class="aside" role="alert">
        {wrong || (casting ? "" : first?.refusal)}
      </p>
      {progress?.kind === "done" ? (
        <>
          <div class="verdict" style={{ "--hue": colourOf(progress.outcome) }}>
            <h3 data-next tabIndex={-1}>
              <Sign look={progress.outcome} /> {progress.outcome.name}
            </h3>
            {again}
          </div>
          <Trace {...progress} />
        </>
      ) : (
        <>
          <ul class="so-far" aria-label="Rolls so far">
            {progress?.so_far.map(({ by, purpose, result, is_real }, at) => (
              <li key={at}>
                {by}, {purpose}: <b>{result}</b> {!is_real && <small>rolled for you</small>}
              </li>
            ))}
          </ul>
          {again}
        </>
      )}
    </div>
  );
}
