import { wordSet } from "./word-table";

/** One of these may come between a quote and its speaker. */
export const CREDIT_DASHES = wordSet("– — - ~");

/** After the dash, these open a speaker who has no name: "— a happy customer". */
export const BEFORE_A_CREDIT = wordSet("a an our one");

export const SPEAKER_PRONOUNS = wordSet("he she they");

export const SPEAKING_ROLES = wordSet(
  "customer client user patient guest member student donor volunteer ceo cto cfo coo founder director chair president spokesperson reviewer parent graduate investor partner analyst manager owner",
);

export const BEFORE_A_SPEAKER = wordSet("the a an one our their its another");

/** Things that "say" something, and are nobody. */
export const NOT_SPEAKERS = wordSet(
  "sign label saying proverb adage cliche button screen message email sticker poster headline note",
);

/** Before "say", these make the quote words to avoid. */
export const FORBIDDING = wordSet("don't not never avoid stop can't cannot shouldn't instead");
