import type { JSX } from "preact";
import type { Progress } from "../library";
import { Words } from "../Words";

export function Trace({ steps, rulings, seed }: Extract<Progress, { kind: "done" }>): JSX.Element {
  return (
    <>
      <ol class="trace" aria-label="Steps">
        {steps.map(({ title, rows }, step) => (
          <li key={step}>
            <b>{title}</b>
            <div>
              {rows.map(([text, figure], row) => (
                <p key={row}>
                  <span>{text}</span> {figure && <b>{figure}</b>}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {rulings.map((ruling) => (
        <p key={ruling} class="faint">
          Ruling: <Words text={ruling} />
        </p>
      ))}
      {seed !== undefined && <p class="faint">The page rolled with seed {seed}.</p>}
    </>
  );
}
