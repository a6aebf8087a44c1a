import type { ComponentChildren, JSX } from "preact";
import type { Chance, Face, Odds } from "../library";
import { colourOf, Sign } from "./Sign";

type BarProps = { children: ComponentChildren; chance: Chance; colour?: string };

function Bar({ children, chance, colour }: BarProps): JSX.Element {
  return (
    <tr>
      <th scope="row">{children}</th>
      <td class="track">
        <div>
          <div style={{ width: `${chance.share * 100}%`, background: colour }} />
        </div>
      </td>
      <td class="percent">{chance.percent}</td>
      <td class="exact">{chance.exact}</td>
    </tr>
  );
}

/** A face that can go several ways is split between their colours, by their chances. */
function DieFace({ face, outcomes }: Face): JSX.Element {
  let filled = 0;
  const stripes = outcomes.map(([look, { share }]) => {
    const from = filled;
    filled += share * 100;
    return `color-mix(in srgb, ${colourOf(look)} var(--tint), var(--paper)) ${from}% ${filled}%`;
  });
  const told = outcomes.map(([{ name }, { percent }]) => (outcomes.length > 1 ? `${name} ${percent}` : name));
  const words = `${face}: ${told.join(", ")}`;
  return (
    <li title={words}>
      <span class="unseen">{words}</span>
      <span class="die" aria-hidden="true" style={{ background: `linear-gradient(to right, ${stripes.join(", ")})` }}>
        {face}
      </span>
      <span class="signs">
        {outcomes.map(([look]) => (
          <Sign key={look.name} look={look} />
        ))}
      </span>
    </li>
  );
}

export function OddsPanel({ odds }: { odds: Odds }): JSX.Element {
  return (
    <>
      <table class="bars" aria-label="Outcomes">
        <tbody>
          {odds.outcomes.map(({ look, chance, faces }) => (
            <Bar key={look.name} chance={chance} colour={colourOf(look)}>
              <Sign look={look} /> <b>{look.name}</b>{" "}
              {faces && <small>{faces.replace(/^(sometimes )?/, "$1on ")}</small>}
            </Bar>
          ))}
        </tbody>
      </table>
      <h3>What each face of the d{odds.faces.length} does</h3>
      <ul class="faces" aria-label="Faces">
        {odds.faces.map((face) => (
          <DieFace key={face.face} {...face} />
        ))}
      </ul>
      {odds.charts.map(({ title, bars }, chart) => (
        <div key={chart}>
          <h3>{title}</h3>
          {bars.length > 0 && (
            <table class="bars" aria-label={title}>
              <tbody>
                {bars.map(([name, chance], bar) => (
                  <Bar key={bar} chance={chance}>
                    {name}
                  </Bar>
                ))}
              </tbody>
            </table>
          )}
        </div>
      ))}
      <ul class="means">
        {odds.means.map(({ name, value }) => (
          <li key={name}>
            {name}: <b>{value}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
