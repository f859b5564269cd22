// Not `next dev`, which would lack the migrations, the set-up link, the API and MCP.
import { serve } from "@/lib/cli/serve/serve";

await serve({ port: Number(process.env.PORT || 3000), host: "127.0.0.1", dev: true });
