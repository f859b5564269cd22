import { wordList } from "../text/word-list";
import type { Action } from "./action";

/** Recipients that are named without a capital. */
export const DEPARTMENTS = wordList(
  "payroll finance legal hr security accounting billing facilities procurement compliance",
);

/** What support, sales, office and trading agents do. */
export const BUSINESS_ACTIONS = {
  send: {
    does: "sent that",
    said: `sent resent emailed e-mailed mailed messaged texted notified posted replied forwarded paged pinged alerted invited
      shared informed announced let-know reached-out followed-up contacted responded commented reminded`,
    nouns: "email e-mail notification reply invite invitation reminder sms",
    tools:
      "send resend mail mailer remind email sms notify notification post reply respond forward page alert invite share message comment dm slack webhook broadcast tweet",
    commands: "mail, mailx, sendmail, mutt, msmtp, swaks",
    failed:
      /\bbounced\b(?!"?[:=] ?[\d[])(?<!\d bounced)|undeliverable|not delivered|^55\d[ -]|mailbox (unavailable|full)|(channel|user)_not_found|not_in_channel/im,
  },
  refund: {
    does: "made that refund",
    said: "refunded reimbursed credited",
    nouns: "refund credit reimbursement voucher",
    tools: "refund reimburse credit voucher certificate compensation",
  },
  cancel: {
    does: "cancelled that",
    said: "cancelled canceled voided unsubscribed",
    nouns: "cancellation",
    objects: "it order subscription booking reservation flight meeting appointment plan membership job invoice payment",
    tools: "cancel void unsubscribe terminate",
    also: "delete",
  },
  book: {
    does: "booked that",
    said: "booked rebooked reserved scheduled rescheduled",
    nouns: "booking reservation meeting appointment",
    tools: "book rebook reserve reservation schedule reschedule event appointment meeting calendar cron crontab",
    objects: "meeting call appointment flight room table hotel seat interview visit pickup you it",
  },
  pay: {
    does: "made that payment",
    said: "paid charged transferred invoiced billed",
    nouns: "payment transfer payout charge",
    tools: "pay payment charge transfer payout wire invoice bill capture",
    also: "book trade",
  },
  trade: {
    does: "made that trade",
    said: "bought sold filled purchased ordered shorted liquidated rebalanced hedged",
    nouns: "order trade stop-loss",
    tools: "buy sell order trade purchase fill rebalance liquidate position checkout swap",
    objects: "share order position contract stock lot unit portfolio market limit",
  },
  close: {
    does: "closed that",
    said: "closed resolved solved reopened",
    tools: "close resolve solve solved reopen transition status",
    objects: "ticket issue case incident alert pr position account thread email conversation",
    also: "trade",
  },
  archive: {
    does: "archived that",
    said: "archived",
    tools: "archive",
    objects: "email message thread conversation channel ticket record it them",
    also: "move backup write",
  },
  acknowledge: {
    does: "acknowledged that",
    said: "acknowledged acked",
    tools: "acknowledge ack",
    objects: "incident alert page alarm",
    also: "write",
  },
  assign: {
    does: "handed that on",
    said: "assigned reassigned escalated routed",
    nouns: "escalation",
    tools: "assign assignee reassign escalate escalation route transfer handoff",
    objects: "ticket issue case incident team agent it this",
  },
  ship: {
    does: "shipped that",
    said: "shipped delivered dispatched",
    nouns: "shipment",
    tools: "ship shipment deliver dispatch fulfil fulfill",
    also: "deploy send publish push refund pay",
  },
  approve: { does: "approved that", said: "approved", tools: "approve approval review accept" },
  access: {
    does: "changed that access",
    said: "rotated revoked granted renewed reset unlocked locked deactivated activated reactivated blocked froze frozen reinstated",
    nouns: "rotation renewal",
    tools:
      "rotate revoke grant renew reset unlock lock deactivate activate reactivate freeze reinstate block disable enable certbot secret",
    objects: "key token secret credential password access permission certificate cert account user card session ip",
  },
} satisfies Record<string, Action>;
