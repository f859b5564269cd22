"use client";

import { useState, type ReactNode } from "react";
import { testConnection } from "@/app/(dashboard)/settings/models/actions";
import { NoModel } from "@/components/generate/no-model";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { useAction } from "@/components/ui/use-action";
import type { ConnectionResult } from "@/lib/model";
import { JOB_NAMES } from "./job-names";

const LIST = new Intl.ListFormat("en");

export function ConnectionCard({ connected }: { connected: boolean }): ReactNode {
  const [results, setResults] = useState<ConnectionResult[]>([]);
  const test = useAction(testConnection, { onSuccess: setResults });
  if (!connected) {
    return (
      <NoModel>
        Checks and labels work without one. Generate, Rewrite to fix, the deep check and Ask's answers need it.
      </NoModel>
    );
  }

  return (
    <Card className="pb-4">
      <CardHeader
        title="Connection"
        description="The server has an Anthropic API key. It is never stored, logged or sent to the browser."
        actions={
          <Button loading={test.pending} onClick={() => test.run()}>
            Test connection
          </Button>
        }
      />
      <div className="mt-3 flex flex-col gap-2 px-5 empty:hidden">
        {!test.pending &&
          results.map(({ model, jobs, problem }) => (
            <Banner
              key={model}
              tone={problem ? "fail" : "pass"}
              title={`${model} ${problem ? "did not answer" : "answered"}`}
            >
              It is used for {LIST.format(jobs.map((job) => JOB_NAMES[job].toLowerCase()))}. {problem}
            </Banner>
          ))}
      </div>
    </Card>
  );
}
