import type { JSX } from "preact";
import type { Look } from "../library";

const SIGNS: Record<Look["tone"], string> = { good: "✓★✚", plain: "○◇□", bad: "✕▲■" };

export function colourOf({ tone, shade }: Look): string {
  return `var(--${tone}-${shade % 3})`;
}

/** Each outcome has a shape as well as a colour. Its name is always given in words too. */
export function Sign({ look }: { look: Look }): JSX.Element {
  return (
    <span class="outcome-sign" aria-hidden="true" style={{ "--hue": colourOf(look) }}>
      {SIGNS[look.tone][look.shade % 3]}
    </span>
  );
}
