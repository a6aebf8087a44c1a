import type { JSX } from "preact";
import { ask, type ScriptFile, type Shelves, useAnswer } from "../library";
import { Words } from "../Words";

const shelve = (files: ScriptFile[]): Promise<Shelves> => ask("shelves", files);

export function Examples({ onOpen }: { onOpen(file: ScriptFile): void }): JSX.Element {
  const shelves = useAnswer(EXAMPLES, shelve);
  return (
    <>
      <p class="faint">{shelves?.refusal ?? "What you have written stays under My scripts."}</p>
      {shelves?.value?.map(({ system, about, template, examples }) => (
        <section key={system}>
          <h3>{system}</h3>
          <details class="faint">
            <summary>About this system</summary>
            <Words text={about} />
          </details>
          <ul class="cards">
            {template && (
              <li>
                <button type="button" class="fresh" onClick={() => onOpen(template)}>
                  <b>Start your own</b> <small>A new script for {system}, with comments to guide you.</small>
                </button>
              </li>
            )}
            {examples.map(({ title, intent, file }) => (
              <li key={file.name}>
                <button type="button" onClick={() => onOpen(file)}>
                  <b>{title}</b> <small>{intent}</small>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
