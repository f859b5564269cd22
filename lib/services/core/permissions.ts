export const ROLES = ["author", "reviewer", "admin"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_NAMES: Record<Role, string> = { author: "Author", reviewer: "Reviewer", admin: "Admin" };

/** Who is acting, and how they came in. */
export interface Actor {
  id: string;
  name: string;
  role: Role;
  via: "session" | "api-key" | "command-line";
}

interface Rule {
  roles: readonly Role[];
  /** Completes "Only admins may …". */
  does: string;
  /** Refused to an API key, whatever its owner's role. */
  inPerson?: true;
}

const EVERYONE = ROLES;
const REVIEWERS = ["reviewer", "admin"] as const;
const ADMINS = ["admin"] as const;

const RULES = {
  "drafts.read": { roles: EVERYONE, does: "read drafts" },
  "drafts.check": { roles: EVERYONE, does: "check a text" },
  "drafts.write": { roles: EVERYONE, does: "write drafts" },
  "drafts.publish": { roles: EVERYONE, does: "publish drafts" },
  "drafts.comment": { roles: EVERYONE, does: "comment on drafts" },
  "drafts.generate": { roles: EVERYONE, does: "generate drafts" },
  "drafts.manage": { roles: REVIEWERS, does: "change other people's drafts" },
  "review.read": { roles: REVIEWERS, does: "see the review queue" },
  "review.decide": { roles: REVIEWERS, does: "decide reviews", inPerson: true },
  "facts.read": { roles: EVERYONE, does: "read the ground truth" },
  "facts.export": { roles: ADMINS, does: "export the ground truth with its internal values" },
  "facts.write": { roles: ADMINS, does: "change the ground truth" },
  "metrics.write": { roles: ADMINS, does: "record metrics" },
  "proposals.create": { roles: EVERYONE, does: "propose facts" },
  "proposals.decide": { roles: ADMINS, does: "decide proposals" },
  "sources.read": { roles: EVERYONE, does: "read sources" },
  "sources.write": { roles: ADMINS, does: "change sources" },
  "judge.run": { roles: EVERYONE, does: "run the judge" },
  "runs.read": { roles: EVERYONE, does: "read agent runs" },
  "runs.write": { roles: EVERYONE, does: "check agent runs" },
  "ask.run": { roles: EVERYONE, does: "ask questions" },
  "overview.read": { roles: EVERYONE, does: "see the overview" },
  "audit.read": { roles: REVIEWERS, does: "read the audit log" },
  "settings.read": { roles: EVERYONE, does: "read settings" },
  "settings.write": { roles: ADMINS, does: "change settings", inPerson: true },
  "people.manage": { roles: ADMINS, does: "manage people", inPerson: true },
  "keys.manage": { roles: ADMINS, does: "manage API keys", inPerson: true },
  "database.backup": { roles: ADMINS, does: "back up the database", inPerson: true },
  "account.manage": { roles: EVERYONE, does: "change this account", inPerson: true },
} satisfies Record<string, Rule>;

export type Permission = keyof typeof RULES;

/** Why the actor may not, in a sentence, or null if they may. */
export function refusal(actor: Pick<Actor, "role" | "via">, permission: Permission): string | null {
  const { roles, does, inPerson }: Rule = RULES[permission];
  if (!roles.includes(actor.role)) return `Only ${roles.map((role) => `${role}s`).join(" and ")} may ${does}.`;
  if (inPerson && actor.via === "api-key") return `An API key may not ${does}. Sign in to the dashboard to do that.`;
  return null;
}

export function can(actor: Pick<Actor, "role" | "via">, permission: Permission): boolean {
  return refusal(actor, permission) === null;
}
