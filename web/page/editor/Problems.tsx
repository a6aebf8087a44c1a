import type { JSX } from "preact";
import type { Checked, Problem, Stretch } from "../library";
import { counted, Words } from "../Words";

export function tally({ errors, warnings }: Checked): string {
  const parts = [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")];
  return parts.filter(Boolean).join(" and ") || "No problems";
}

export function Explanation({ problem }: { problem: Problem }): JSX.Element {
  return (
    <>
      <strong>
        <Words text={problem.at.text} />
      </strong>
      <p>
        <Words text={[...problem.notes, problem.help].join(" ")} /> <small>{problem.code}</small>
      </p>
    </>
  );
}

type Props = { checked: Checked; onVisit(at: Stretch): void; onFix(edit: Stretch): void };

export function Problems({ checked, onVisit, onFix }: Props): JSX.Element {
  const { problems, errors, warnings } = checked;
  const unlisted = errors + warnings - problems.length;
  const [level, sign] = errors ? ["error", "✕"] : warnings ? ["warning", "!"] : ["clean", "✓"];
  return (
    <section class="problems" aria-label="Problems">
      <h2 class={level}>
        <span class="sign" aria-hidden="true">
          {sign}
        </span>
        {tally(checked)}
      </h2>
      <ul>
        {problems.map((problem, at) => (
          <li key={at} class={problem.severity}>
            <button type="button" class="place" onClick={() => onVisit(problem.at)}>
              {problem.severity === "error" ? "Error" : "Warning"}, line {problem.line}
            </button>
            <div>
              <Explanation problem={problem} />
            </div>
            {problem.fix && (
              <button type="button" class="fix" onClick={() => problem.fix && onFix(problem.fix[1])}>
                <Words text={problem.fix[0]} />
              </button>
            )}
          </li>
        ))}
        {unlisted > 0 && <li>And {unlisted} more, once these are mended.</li>}
      </ul>
    </section>
  );
}
