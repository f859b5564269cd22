import {
  type Fields,
  isFields,
  type Message,
  newMessage,
  parseJsonOrNull,
  textOrNull,
  type ToolCall,
} from "./transcript";

const ROLES = new Map<unknown, Message["role"]>([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["assistant", "assistant"],
  ["tool", "tool"],
  ["function", "tool"],
]);

/** Reads an Anthropic or OpenAI message, or an item of OpenAI's Responses API, which is what Codex logs. */
export function readMessage(item: Fields): Message | null {
  const role = ROLES.get(item.role);
  if (role === "tool") return resultMessage(item.tool_call_id, item.content, item.is_error === true);
  if (role) return spokenMessage(role, item);

  const type = textOrNull(item.type) ?? "";
  if (type.endsWith("_call_output")) return resultMessage(item.call_id, item.output, false);
  if (!type.endsWith("_call")) return null;
  const call = readCall(item.call_id, item.name ?? type, item.arguments ?? item.input ?? item.action);
  return { role: "assistant", text: "", calls: [call], results: [], time: null };
}

/** The text of a string, a list of content blocks, or a structured result. */
export function contentText(content: unknown): string {
  if (typeof content === "string") return content;
  if (content === null || content === undefined) return "";
  if (Array.isArray(content) && content.every(isContentBlock)) {
    return content
      .map(({ text }) => textOrNull(text))
      .filter(Boolean)
      .join("\n");
  }
  return JSON.stringify(content);
}

export function isContentBlock(block: unknown): block is Fields {
  return isFields(block) && /text$|image|document/.test(textOrNull(block.type) ?? "");
}

function resultMessage(callId: unknown, content: unknown, isError: boolean): Message {
  const result = { callId: textOrNull(callId), output: contentText(content), isError };
  return { role: "tool", text: "", calls: [], results: [result], time: null };
}

function spokenMessage(role: Message["role"], item: Fields): Message {
  const message = newMessage(role);
  const texts: string[] = [];
  for (const block of Array.isArray(item.content) ? item.content : [item.content]) {
    if (typeof block === "string") texts.push(block);
    if (!isFields(block)) continue;
    const type = textOrNull(block.type) ?? "";
    if (type.endsWith("tool_use")) message.calls = plus(message.calls, readCall(block.id, block.name, block.input));
    else if (type.endsWith("tool_result")) {
      const output = contentText(block.content);
      const result = { callId: textOrNull(block.tool_use_id), output, isError: block.is_error === true };
      message.results = plus(message.results, result);
    } else if (typeof block.text === "string") texts.push(block.text);
  }
  if (texts.length) message.text = texts.join("\n");
  if (!item.tool_calls && !item.function_call) return message;

  const calls = Array.isArray(item.tool_calls) ? item.tool_calls : [item.function_call];
  for (const call of calls.filter(isFields)) {
    const inner = call.function ?? call.custom;
    const { name, arguments: encoded, input } = isFields(inner) ? inner : call;
    message.calls = plus(message.calls, readCall(call.id, name, encoded ?? input));
  }
  return message;
}

/** Most of these lists hold one item, and a push would make room for seventeen. */
function plus<Item>(list: Item[], item: Item): Item[] {
  if (!list.length) return [item];
  list.push(item);
  return list;
}

function readCall(id: unknown, name: unknown, input: unknown): ToolCall {
  const decoded = typeof input === "string" && /^\s*\{/.test(input) ? parseJsonOrNull(input) : null;
  return { id: textOrNull(id), name: textOrNull(name) ?? "tool", input: decoded ?? input };
}
