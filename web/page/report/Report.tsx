import type { ComponentChildren, JSX } from "preact";
import { ask, type Summary } from "../library";
import type { Script, Subject } from "../useScript";
import { Words } from "../Words";
import { CastPanel } from "./CastPanel";
import { OddsPanel } from "./OddsPanel";
import { PlanPanel } from "./PlanPanel";
import type { Figures } from "./useFigures";

export type Panel = "Odds" | "Plan" | "Cast";

type Props = {
  script: Script;
  figures: Figures;
  panel: Panel;
  /** The buttons that choose the panel. */
  children: ComponentChildren;
  attempt(act: () => Promise<string>): void;
};

function Totals({ summary: { system, rules, totals, odds } }: { summary: Summary }): JSX.Element {
  const facts = [system, odds && `cast by ${odds.caster}`, rules.length > 0 && `house rules: ${rules.join(", ")}`];
  return (
    <>
      <p class="faint facts">{facts.filter(Boolean).join(" · ")}</p>
      <dl class="totals">
        {[...(odds ? [{ name: "Chance", value: odds.chance.percent }] : []), ...totals].map(({ name, value }) => (
          <div key={name} class={name === "Chance" ? "chance" : undefined}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Report({ script, figures: { last, refusal, isBusy }, panel, children, attempt }: Props): JSX.Element {
  const { editor, analysis, subject, opening } = script;
  const rituals = analysis?.value?.rituals ?? [];
  const apply = ({ file, place }: Subject, lines: string[]): void =>
    attempt(async () => {
      const isApplied = editor.rewrite(file.text, await ask("apply", file, place, lines));
      return isApplied ? "Written into the script. Undo takes it back." : "";
    });
  const odds = last?.summary.odds;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="report" aria-label="Ritual" tabIndex={0}>
      {subject ? (
        <div class="title">
          <h2>{rituals[subject.place]?.text}</h2>
          {rituals.length > 1 && (
            <select
              aria-label="Ritual on show"
              value={subject.place}
              onChange={({ currentTarget }) => editor.select(rituals[currentTarget.selectedIndex]?.from ?? 0)}
            >
              {rituals.map(({ text }, place) => (
                <option key={place} value={place}>
                  {place + 1}. {text}
                </option>
              ))}
            </select>
          )}
        </div>
      ) : (
        analysis?.question === script.draft.file && (
          <p class="aside">
            <Words
              text={
                analysis.refusal ??
                "There is no ritual here yet. Start one with a line such as `Ritual: Ward the Village`, or pick an example."
              }
            />
          </p>
        )
      )}
      {refusal && (
        <p class={last ? "aside held over" : "aside held"}>
          <b>{last ? "These figures are from before the error." : "There are no figures until this is mended."}</b>{" "}
          <span>
            <Words text={refusal} />
          </span>
        </p>
      )}
      {!last && isBusy && <p class="faint waiting">Working out the odds…</p>}
      {last && (
        <div class="figures" key={`${opening} ${last.subject.place}`} inert={refusal !== undefined} aria-busy={isBusy}>
          <Totals summary={last.summary} />
          {odds ? (
            <>
              {children}
              <div hidden={panel !== "Odds"}>
                <OddsPanel odds={odds} />
              </div>
              <div hidden={panel !== "Plan"}>
                <PlanPanel subject={last.subject} chance={odds.chance} isShown={panel === "Plan"} onApply={apply} />
              </div>
              <div hidden={panel !== "Cast"}>
                <CastPanel subject={last.subject} isShown={panel === "Cast"} />
              </div>
            </>
          ) : (
            <p class="aside">
              <Words text="Give it a `Caster:` line to see its odds, plan it and cast it." />
            </p>
          )}
        </div>
      )}
    </section>
  );
}
