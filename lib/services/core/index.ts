export type { Database } from "@/db/client";
export type { AuditEvent } from "./audit-chain";
export * from "./context";
export * from "./errors";
export * from "./list";
export * from "./permissions";
export * from "./settings-store";
export * from "./transact";
export * from "./verb";
