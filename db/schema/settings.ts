import { sqliteTable, text } from "drizzle-orm/sqlite-core";

/** One row per group of settings. */
export const settings = sqliteTable("settings", {
  key: text("key").primaryKey(),
  value: text("value", { mode: "json" }).$type<object>().notNull(),
});
