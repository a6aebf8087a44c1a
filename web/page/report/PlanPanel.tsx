import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { ask, type Chance, type Goal, type Plan, useAnswer } from "../library";
import type { Subject } from "../useScript";
import { counted, Words } from "../Words";

type Props = { subject: Subject; chance: Chance; isShown: boolean; onApply(to: Subject, lines: string[]): void };

const plan = ({ file, place, goal }: Subject & { goal: Goal }): Promise<Plan> => ask("plan", file, place, goal);

export function PlanPanel({ subject, chance, isShown, onApply }: Props): JSX.Element {
  const percent = [75, 90].find((aim) => aim > chance.share * 100) ?? 100;
  const [goal, setGoal] = useState<Goal>({ percent, within: "", allows_sacrifice: false });
  const question = useMemo(() => (isShown ? { ...subject, goal } : undefined), [subject, goal, isShown]);
  const answer = useAnswer(question, plan);
  const found = answer?.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const apply = (lines: string[]): void => {
    if (answer) onApply(answer.question, lines);
    heading.current?.focus();
  };
  return (
    <>
      <div class="goal">
        <label class="aim">
          <span>
            Get me to <b>{goal.percent}%</b>
          </span>
          <input
            type="range"
            min={5}
            max={100}
            step={5}
            value={goal.percent}
            aria-valuetext={`${goal.percent}%`}
            onInput={({ currentTarget }) => setGoal({ ...goal, percent: currentTarget.valueAsNumber })}
          />
        </label>
        <label>
          Within{" "}
          <input
            type="text"
            placeholder="any time, or 2 days"
            value={goal.within}
            onInput={({ currentTarget }) => setGoal({ ...goal, within: currentTarget.value })}
          />
        </label>
        {(found?.gains_by_sacrifice || goal.allows_sacrifice) && (
          <label>
            <input
              type="checkbox"
              checked={goal.allows_sacrifice}
              onChange={({ currentTarget }) => setGoal({ ...goal, allows_sacrifice: currentTarget.checked })}
            />{" "}
            Consider a sacrifice
          </label>
        )}
      </div>
      <p class="aside" role="status">
        <Words
          text={
            answer?.refusal ??
            (found?.obstacle ? `${answer?.question.goal.percent}% is out of reach. ${found.obstacle}` : "")
          }
        />
      </p>
      <h3 ref={heading} tabIndex={-1} hidden={!found?.ways.length}>
        {found?.obstacle ? "The best there is" : "Ways to get there"}
      </h3>
      <ul class="ways" aria-label="Options">
        {found?.ways.map(({ chance, time, words, lines }, at) => (
          <li key={at}>
            <p class="gain">
              <b>{chance.percent}</b> <small>{time}</small>
            </p>
            <div>
              <p id={`way-${at}`}>{words}</p>
              {lines.length > 0 && <pre>{lines.join("\n")}</pre>}
            </div>
            {lines.length > 0 && (
              <button type="button" aria-describedby={`way-${at}`} onClick={() => apply(lines)}>
                Apply
              </button>
            )}
          </li>
        ))}
      </ul>
      {found && found.untried_casters > 0 && (
        <p class="faint">The {counted(found.untried_casters, "least able character")} weren't tried as casters.</p>
      )}
    </>
  );
}
