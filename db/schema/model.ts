import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Tokens used, added up by day. It holds no text and no person, so Ask leaves no trace of a question here. */
export const modelUsage = sqliteTable(
  "model_usage",
  {
    day: text("day").notNull(),
    model: text("model").notNull(),
    job: text("job", { enum: ["writing", "checking", "audit"] }).notNull(),
    calls: integer("calls").notNull(),
    input: integer("input_tokens").notNull(),
    output: integer("output_tokens").notNull(),
    cacheRead: integer("cache_read_tokens").notNull(),
    cacheWrite: integer("cache_write_tokens").notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.model, table.job] })],
);

/** The deep check's reading of a text. Every later check of that text weighs it again, without calling the model. */
export const modelReadings = sqliteTable(
  "model_readings",
  {
    textHash: text("text_hash").notNull(),
    /** A reading for a confidential audience may speak of internal values. */
    audience: text("audience").notNull(),
    /** The state of the ground truth that the model saw. */
    truthRevision: text("truth_revision").notNull(),
    reading: text("reading", { mode: "json" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.textHash, table.audience] })],
);

/** Texts that a model wrote. They are held to a stricter rule on links than a person's. */
export const generatedTexts = sqliteTable("generated_texts", {
  textHash: text("text_hash").primaryKey(),
  /** The brief, or the draft that was rewritten: where its links may come from. */
  brief: text("brief").notNull(),
  regenerationCount: integer("regeneration_count").notNull(),
});
