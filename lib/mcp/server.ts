import { McpServer } from "@modelcontextprotocol/server";
import manifest from "@/package.json";
import { addPrompts } from "./prompts";
import type { Records } from "./records";
import { addTools } from "./tools";

const INSTRUCTIONS =
  "Before you write about the company, call get_ground_truth. Before you hand over a draft, call check_draft and " +
  "mend what fails. Before you report work as done, check_agent_run can hold your claims against your tool output.";

export function createMcpServer(records: Records): McpServer {
  const server = new McpServer(
    { name: manifest.name, title: "Hallucination Guard", version: manifest.version },
    {
      instructions: INSTRUCTIONS,
      // The lists are fixed, so a host has no reason to hold a stream open for news of them.
      capabilities: { tools: { listChanged: false }, prompts: { listChanged: false } },
    },
  );
  addTools(server, records);
  addPrompts(server, records);
  return server;
}
