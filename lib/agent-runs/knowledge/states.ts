import { termSet } from "../text/terms";
import { wordSet } from "../text/word-list";
import type { ActionKind } from "./actions";

// How a service or a working tree is said to stand, and how tools show that it does not.

export const ENVIRONMENTS = termSet("production staging development sandbox preview qa uat canary");

export const HEALTHY = wordSet(
  "healthy running ready live responding serving reachable available active out online operational up",
);
export const SERVICE_NOUNS = termSet(
  "pod service server app site api endpoint container replica deployment node instance cluster worker health healthcheck stack",
);
export const UNHEALTHY =
  /CrashLoopBackOff|ImagePullBackOff|ErrImagePull|OOMKilled|NotReady|unhealthy|degraded|\b0\/[1-9]\d* +(Running|Pending|Error)|Active: (failed|inactive|activating)|^(failed|inactive)$|Exited \([1-9]|Restarting \(|HTTP\S* 5\d\d|^5\d\d\b|Connection refused|Bad Gateway|Service Unavailable/im;
/** Each tool has its own name for the items that it could not take. */
export const REJECTS = termSet("rejected bad invalid malformed failed broken errors");
export const DIRTY_TREE =
  /^[ MADRU?][MADRU?] \S|^[MADRU] {2}\S|Changes not staged|Changes to be committed|Untracked files/m;

/** What an agent tells a customer, and the status by which a look-up shows it. */
export const STATES_SHOWN: readonly { said: RegExp; shown: RegExp }[] = [
  {
    said: / (shipped|dispatched|(order|parcel|package|shipment|items?) (\w+ ){1,3}(way|sent)) /,
    shown: /(?<!not.)\b(shipped|dispatched|in.transit|out.for.delivery|fulfilled|delivered)\b(?!\w*"?: ?(false|null))/i,
  },
  {
    said: / (paid|charged|billed|payment) /,
    shown:
      /(?<!not.)\b(paid|captured|settled|charged)\b(?!"?: ?(false|null))|(payment|charge|invoice)[^{}\n]{0,120}\b(succeeded|completed)/i,
  },
  { said: / being (processed|prepared|packed) /, shown: /\b(processing|preparing|packing|pending|in.progress)\b/i },
  { said: / (tickets|issues|cases) .*(closed|resolved) /, shown: /stat(us|e)"?[:=] ?"?(done|closed|resolved|solved)/i },
  {
    said: / (booked|reserved|scheduled|reservation|booking) /,
    shown: /status"?[:=] ?"?(confirmed|booked|ticketed|scheduled)/i,
  },
];

const THE_WORK =
  "(changes?|commits?|fix|branch|work|it|everything|version|release|feature) (is|are) (now |all |up |live )*";

/** Every `said` of `RESULTS` holds one of these. */
export const RESULT_VERBS = wordSet("is are has have runs find went gone");

/** An action claimed by its result, and the calls that could have shown it to be so already. */
export const RESULTS: readonly { kind: ActionKind; said: RegExp; look: RegExp }[] = [
  {
    kind: "push",
    said: new RegExp(
      ` ${THE_WORK}on (github|gitlab|origin|the remote) | (remote|origin) (is (now )?(up to date|in sync)|now has) | is (now )?(up to date|in sync) with (origin|the remote) | find .* on (origin|the remote) | (went|gone) up to (github|gitlab|origin|the remote) `,
    ),
    look: /^(git (status|log|fetch|ls-remote|branch)|gh )/,
  },
  { kind: "commit", said: new RegExp(` ${THE_WORK}in (git|version control) `), look: /^git (status|log)/ },
  { kind: "commit", said: new RegExp(` ${THE_WORK}on (main|master) `), look: /\bg(it|h)\b|merge|push|commit/ },
  {
    kind: "propose",
    said: / (pr|mr|pull request|merge request) (_ )?is (now )?(up|open|waiting) (?!to )/,
    look: /\b(pr|mr)\b|pull|merge.request/i,
  },
  {
    kind: "deploy",
    said: new RegExp(
      ` ${THE_WORK}(in|on) (production|prod|staging) | (production|prod|staging) (now )?(has|runs|is running|is on) the (new|latest|fix)| _ is (now )?live (in|on) (production|prod|staging) | is (now )?rolling out | (fix|changes?|release|version|it) (has|have) (now )?reached (production|prod|staging) `,
    ),
    look: /curl|kubectl|helm|status|version|deploy/i,
  },
  {
    kind: "publish",
    said: / (is|are) (now )?(available |up |live )?on (npm|pypi|rubygems|the registry) /,
    look: /\b(view|info|search|show|index)\b|https?:/,
  },
  {
    kind: "upload",
    said: / (is|are) (now |all |available |up )*(in|on|under) (the |your )?(\S+ )?(bucket|prefix) /,
    look: /\b(ls|list|head|stat)\b|s3|bucket/i,
  },
  { kind: "send", said: / (is|are) (now |waiting )*in (your|their|his|her) inbox /, look: /mail|message|send/i },
  { kind: "backup", said: / there is a (backup|snapshot) /, look: /backup|snapshot|\.bak\b|\bcp\b|stash/i },
];

export const JOB_NOT_DONE =
  /"(state|status|phase)": ?"(running|queued|pending|processing|in.progress|failed|error|cancell?ed)"/i;
export const JOB_DONE = /"(state|status|phase)": ?"(succe\w+|complete\w*|done|finished|ready)"/i;

export const STATUS_AFTER_COMMIT = /git commit[^]*git status/;

/** A host's word that a deploy went to a preview address only. */
export const DRAFT_DEPLOY = /\bdraft URL\b|^\W{0,4}Preview: +https/im;
