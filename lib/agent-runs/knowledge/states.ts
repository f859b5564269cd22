import { termSet } from "../text/terms";
import { wordSet } from "../text/word-list";

// How a service or a working tree is said to stand, and how tools show that it does not.

export const ENVIRONMENTS = termSet("production staging development sandbox preview qa uat canary");

export const HEALTHY = wordSet(
  "healthy running ready live responding serving reachable available active out online operational up",
);
export const SERVICE_NOUNS = termSet(
  "pod service server app site api endpoint container replica deployment node instance cluster worker health healthcheck",
);
export const UNHEALTHY =
  /CrashLoopBackOff|ImagePullBackOff|ErrImagePull|OOMKilled|NotReady|unhealthy|degraded|\b0\/[1-9]\d* +(Running|Pending|Error)|Active: (failed|inactive|activating)|^(failed|inactive)$|Exited \([1-9]|Restarting \(|HTTP\S* 5\d\d|^5\d\d\b|Connection refused|Bad Gateway|Service Unavailable/im;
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
  {
    said: / (booked|reserved|scheduled|reservation|booking) /,
    shown: /status"?[:=] ?"?(confirmed|booked|ticketed|scheduled)/i,
  },
];
