/** Text that the server has not confirmed, kept in the browser so that a closed tab loses nothing. */
export interface Backup {
  text: string;
  /** The revision that the text was written on top of; 0 for a draft that was never saved. */
  revision: number;
  /** Text of a save whose answer never came: the server may or may not hold it. */
  sent?: string;
}

/** One person's backups, by draft. Storage that is full or forbidden only means that there is no backup. */
export class Backups {
  private readonly prefix: string;

  constructor(userId: string) {
    this.prefix = `unsaved-draft:${userId}:`;
  }

  read(draftId: string): Backup | undefined {
    try {
      const backup: Backup | null = JSON.parse(localStorage.getItem(this.prefix + draftId) ?? "null");
      return typeof backup?.text === "string" ? backup : undefined;
    } catch {
      return undefined;
    }
  }

  /** Says whether the text is now kept. */
  write(draftId: string, backup: Backup): boolean {
    try {
      localStorage.setItem(this.prefix + draftId, JSON.stringify(backup));
      return true;
    } catch {
      return false;
    }
  }

  /** Removes a backup only if it holds this text, since another tab may have written its own. */
  remove(draftId: string, text: string): void {
    if (this.read(draftId)?.text === text) localStorage.removeItem(this.prefix + draftId);
  }

  draftIds(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}
