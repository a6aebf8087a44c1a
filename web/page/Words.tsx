import { type JSX, render } from "preact";

/** A sentence of the library's, with what stands in backticks set as code. */
export function Words({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

/** Something that never changes, as an element for the editor to show. */
export function element(content: JSX.Element): HTMLElement {
  const holder = document.createElement("div");
  holder.className = "tip";
  render(content, holder);
  return holder;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
