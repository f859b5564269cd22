import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./people";

/** A row is deleted when its key is revoked. The audit log keeps its story. */
export const apiKeys = sqliteTable("api_keys", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  keyHash: text("key_hash").notNull().unique(),
  /** The key's last characters, to tell it from others by. */
  ending: text("ending").notNull(),
  ownerId: text("owner_id")
    .notNull()
    .references(() => users.id),
  createdByName: text("created_by_name").notNull(),
  createdAt: text("created_at").notNull(),
});
