import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@libsql/client";
import type { Client, InArgs, InStatement, ResultSet, Transaction, TransactionMode } from "@libsql/client";
import { WriteLock } from "./write-lock";

/** SQLite's own wait blocks the event loop, so it is short, and the long wait is made of retries. */
const BUSY_TIMEOUT_MS = 250;
const BUSY_ATTEMPTS = 120;

/**
 * The libSQL file client, made safe for concurrent use. Left bare, it fails all but one of several simultaneous
 * transactions, and after one SQLITE_BUSY it reports the connection's next INSERT as done and loses it
 * (tursodatabase/libsql-client-ts#352). So writes take turns on one connection, which is reopened after every BUSY.
 */
export class FileClient implements Client {
  readonly protocol = "file";
  private readonly reader: Client;
  private readonly writer: Client;
  private readonly lock = new WriteLock();

  constructor(url: string) {
    this.writer = createClient({ url, concurrency: 1, timeout: BUSY_TIMEOUT_MS });
    this.reader = createClient({ url, concurrency: 1, timeout: BUSY_TIMEOUT_MS });
  }

  get closed(): boolean {
    return this.writer.closed;
  }

  execute(statement: InStatement, args?: InArgs): Promise<ResultSet> {
    const bound = typeof statement === "string" ? { sql: statement, args: args ?? [] } : statement;
    if (/^\s*select\b/i.test(bound.sql)) return retryWhileBusy(this.reader, () => this.reader.execute(bound));
    return this.write(() => this.writer.execute(bound));
  }

  batch(statements: (InStatement | [string, InArgs?])[], mode: TransactionMode = "write"): Promise<ResultSet[]> {
    return this.write(() => this.writer.batch(statements, mode));
  }

  migrate(statements: InStatement[]): Promise<ResultSet[]> {
    return this.write(() => this.writer.migrate(statements));
  }

  /** A script cannot be retried halfway, so it runs as one transaction. */
  async executeMultiple(script: string): Promise<void> {
    const transaction = await this.transaction();
    try {
      await transaction.executeMultiple(script);
      await transaction.commit();
    } finally {
      transaction.close();
    }
  }

  async transaction(): Promise<Transaction> {
    const release = await this.lock.acquire();
    try {
      return releasingAtEnd(await retryWhileBusy(this.writer, () => this.writer.transaction("write")), release);
    } catch (error) {
      release();
      throw error;
    }
  }

  sync(): ReturnType<Client["sync"]> {
    return this.write(() => this.writer.sync());
  }

  reconnect(): void {
    this.reader.reconnect();
    this.writer.reconnect();
  }

  close(): void {
    this.reader.close();
    this.writer.close();
  }

  private async write<Result>(run: () => Promise<Result>): Promise<Result> {
    const release = await this.lock.acquire();
    try {
      return await retryWhileBusy(this.writer, run);
    } finally {
      release();
    }
  }
}

async function retryWhileBusy<Result>(client: Client, run: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await run();
    } catch (error) {
      const code = (error as { code?: string }).code ?? "";
      // A retry that reopens the shared reader closes it under any read that was waiting its turn.
      const interrupted = code === "CLIENT_CLOSED" && !client.closed;
      if (code.startsWith("SQLITE_BUSY")) client.reconnect();
      else if (!interrupted) throw error;
      if (attempt === BUSY_ATTEMPTS) throw error;
      await sleep(5 + Math.random() * 20);
    }
  }
}

function releasingAtEnd(transaction: Transaction, release: () => void): Transaction {
  return {
    execute: (statement) => transaction.execute(statement),
    batch: (statements) => transaction.batch(statements),
    executeMultiple: (script) => transaction.executeMultiple(script),
    commit: () => transaction.commit().finally(release),
    rollback: () => transaction.rollback().finally(release),
    close: () => {
      try {
        transaction.close();
      } finally {
        release();
      }
    },
    get closed() {
      return transaction.closed;
    },
  };
}
