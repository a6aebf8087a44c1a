import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tally } from "./editor/Problems";
import { ScriptPane } from "./editor/ScriptPane";
import { atRisk } from "./keeping/drafts";
import { messageOf } from "./library";
import { type Panel, Report } from "./report/Report";
import { useFigures } from "./report/useFigures";
import { Toolbar } from "./Toolbar";
import { useScript } from "./useScript";
import { Words } from "./Words";

const PANELS: Panel[] = ["Odds", "Plan", "Cast"];
const NOTICE_MS = 5000;
const PAUSE_MS = 900;

type Notice = { text: string; isTrouble: boolean };

/** Tells a screen reader how things stand, once the typing pauses. */
function Announcer({ text }: { text: string }): JSX.Element {
  const [said, setSaid] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSaid(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="unseen" role="status">
      {said}
    </p>
  );
}

function App(): JSX.Element {
  const script = useScript();
  const figures = useFigures(script);
  const [panel, setPanel] = useState<Panel>("Odds");
  // A narrow screen has room for the script or the panel. A wide one shows both.
  const [isOnScript, setOnScript] = useState(true);
  const [notice, setNotice] = useState<Notice>();

  useEffect(() => {
    const timer = setTimeout(() => notice?.isTrouble || setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const attempt = (act: () => Promise<string>): void => {
    act().then(
      (text) => setNotice(text ? { text, isTrouble: false } : undefined),
      (error: unknown) => setNotice({ text: messageOf(error), isTrouble: true }),
    );
  };

  const chance = figures.refusal === undefined ? figures.last?.summary.odds?.chance.percent : undefined;
  const checked = script.analysis?.value;
  const unkept = atRisk();
  const panelButtons = (isInView: boolean, remark?: string): JSX.Element[] =>
    PANELS.map((name) => (
      <button
        type="button"
        key={name}
        aria-pressed={isInView && name === panel}
        onClick={() => {
          setPanel(name);
          setOnScript(false);
        }}
      >
        {name} {name === "Odds" && remark && <b>{remark}</b>}
      </button>
    ));
  return (
    <>
      <Toolbar script={script} attempt={attempt} />
      <main class={isOnScript ? "on-script" : "on-report"}>
        <p class="unkept" role="alert">
          {unkept.length > 0 &&
            `This browser's storage is full or switched off. Save ${unkept.join(" and ")} before you close the tab.`}
        </p>
        <ScriptPane script={script} attempt={attempt} />
        <Report script={script} figures={figures} panel={panel} attempt={attempt}>
          <nav class="tabs" aria-label="Panels">
            {panelButtons(true)}
          </nav>
        </Report>
        <Announcer text={[checked && tally(checked), chance && `Chance ${chance}`].filter(Boolean).join(". ")} />
        <div class="notices" role="status">
          {notice && (
            <p class={notice.isTrouble ? "trouble" : undefined}>
              <span>
                <Words text={notice.text} />
              </span>
              <button type="button" class="quiet" onClick={() => setNotice(undefined)}>
                Dismiss
              </button>
            </p>
          )}
        </div>
      </main>
      <nav class="dock" aria-label="Views">
        <button type="button" aria-pressed={isOnScript} onClick={() => setOnScript(true)}>
          Script
        </button>
        {panelButtons(!isOnScript, chance)}
      </nav>
    </>
  );
}

const page = document.getElementById("page");
if (page) render(<App />, page);
