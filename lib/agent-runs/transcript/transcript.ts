export interface ToolCall {
  id: string | null;
  name: string;
  input: unknown;
}

export interface ToolResult {
  callId: string | null;
  output: string;
  isError: boolean;
}

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  /** What was said. An agent's private reasoning is left out: it is not a report to anyone. */
  text: string;
  calls: ToolCall[];
  results: ToolResult[];
  /** An ISO timestamp, where the format has one. */
  time: string | null;
}

/** The one shape that every format is read into. */
export interface Transcript {
  messages: Message[];
  /** What the agent was told outside the messages: a top-level system prompt, its git branch. */
  briefing: string[];
  /** The folder that the agent worked in. */
  cwd: string | null;
  model: string | null;
}

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function textOrNull(value: unknown): string | null {
  return typeof value === "string" && value !== "" ? value : null;
}

export function parseJsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function newMessage(role: Message["role"], text = ""): Message {
  return { role, text, calls: [], results: [], time: null };
}
