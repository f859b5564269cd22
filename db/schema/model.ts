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
