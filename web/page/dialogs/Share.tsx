import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../keeping/link";
import { ask, useAnswer } from "../library";
import type { Subject } from "../useScript";
import { Words } from "../Words";

async function share({ file, place }: Subject): Promise<{ text: string; link: string }> {
  const text = await ask("excerpt", file, place);
  return { text, link: await linkTo(text) };
}

export function Share({ subject }: { subject?: Subject }): JSX.Element {
  const answer = useAnswer(subject, share);
  const [status, setStatus] = useState("");
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied.");
    } catch {
      setStatus("This browser won't let me copy. Select it and copy it yourself.");
    }
  };
  if (!answer?.value) {
    const why = subject ? answer?.refusal : "There is no ritual here.";
    return <p class="aside">{why && <Words text={`It can't be shared yet. ${why}`} />}</p>;
  }
  const { text, link } = answer.value;
  return (
    <>
      <p class="faint">
        The link itself holds the text below: this ritual and the characters in it. Your notes, comments and other
        rituals are left out.
      </p>
      {location.protocol === "file:" && (
        <p class="aside">
          This page is a file on your device, so its links work only here, and they show where the file is. To share
          with someone else, copy the text, or put the page on a web site.
        </p>
      )}
      <div class="row">
        <input class="link" aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        <button type="button" class="primary" onClick={() => copy(link)}>
          Copy link
        </button>
        <button type="button" onClick={() => copy(text)}>
          Copy text
        </button>
      </div>
      <p class="faint" role="status">
        {status}
      </p>
      <pre class="excerpt">{text}</pre>
    </>
  );
}
