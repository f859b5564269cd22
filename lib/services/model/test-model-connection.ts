import { z } from "zod";
import { testConnection } from "@/lib/model";
import { defineVerb } from "../core";
import { withModel } from "./with-model";

export const testModelConnection = defineVerb({
  permission: "settings.write",
  input: z.void(),
  run: (context) => withModel(context, testConnection),
});
