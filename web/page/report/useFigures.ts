import { useRef } from "preact/hooks";
import { ask, type Summary, useAnswer } from "../library";
import type { Script, Subject } from "../useScript";

export type Figures = {
  /** The last that could be worked out. They stay while a line is half typed, so that the page doesn't jump. */
  last?: { subject: Subject; summary: Summary };
  /** Why there are none for the script as it is now. */
  refusal?: string;
  /** Those for the latest text are still to come. */
  isBusy: boolean;
};

const summarise = ({ file, place }: Subject): Promise<Summary> => ask("summary", file, place);

export function useFigures({ subject, opening, draft, analysis }: Script): Figures {
  const answer = useAnswer(subject, summarise);
  const of = `${opening} ${subject?.place}`;
  const kept = useRef<Omit<Figures, "isBusy"> & { of: string }>({ of });
  if (kept.current.of !== of) kept.current = { of };
  if (answer && answer.question === subject) {
    const last = answer.value ? { subject, summary: answer.value } : kept.current.last;
    kept.current = { of, last, refusal: answer.refusal };
  }
  const isBusy = analysis?.question !== draft.file || (subject !== undefined && answer?.question !== subject);
  return { ...kept.current, isBusy };
}
