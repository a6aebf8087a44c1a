import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Call, Library, Reply } from "./worker";

export type * from "../../generated/rite.js";

const code = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
let worker = new Worker(code);
let lastCall: Promise<unknown> = Promise.resolve();

async function send(call: Call): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(call, [port2]);
  const reply = await new Promise<Reply>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
  });
  port1.close();
  if ("value" in reply) return reply.value;
  if ("refusal" in reply) throw new Error(reply.refusal);
  worker.terminate();
  worker = new Worker(code);
  throw new Error(`Rite couldn't work this out (${reply.crash}). Your text is unharmed.`);
}

/** Calls the library. Calls take turns, so one that crashes it takes no other down. */
export function ask<Name extends keyof Library>(
  name: Name,
  ...args: Parameters<Library[Name]>
): Promise<ReturnType<Library[Name]>> {
  const result = lastCall.then(() => send({ name, args }));
  lastCall = result.catch(() => {});
  return result as Promise<ReturnType<Library[Name]>>;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export type Answered<Question, Value> = { question: Question; value?: Value; refusal?: string };

/**
 * The latest answer, with the question that it is to. A question that is replaced before its turn is never asked.
 * `answer` must not change from render to render.
 */
export function useAnswer<Question, Value>(
  question: Question | undefined,
  answer: (question: Question) => Promise<Value>,
): Answered<Question, Value> | undefined {
  const [answered, setAnswered] = useState<Answered<Question, Value>>();
  const isBusy = useRef(false);
  useLayoutEffect(() => {
    if (question === undefined || question === answered?.question || isBusy.current) return;
    isBusy.current = true;
    const settle = (result: { value: Value } | { refusal: string }): void => {
      isBusy.current = false;
      setAnswered({ question, ...result });
    };
    answer(question).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ refusal: messageOf(error) }),
    );
  }, [question, answered, answer]);
  return answered;
}
