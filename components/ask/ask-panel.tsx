"use client";

import { MessageCircleQuestion } from "lucide-react";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { submitQuestion } from "@/app/(dashboard)/ask/actions";
import { NoModel } from "@/components/generate/no-model";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardFooter } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Skeleton } from "@/components/ui/skeleton";
import { Textarea } from "@/components/ui/textarea";
import { useAction } from "@/components/ui/use-action";
import type { Asked } from "@/lib/generate";
import { AnswerCard } from "./answer-card";
import { FactsCard, RiskCard } from "./briefing-cards";

const EXAMPLES = ["How many customers do we have?", "What is the maximum GDPR fine?", "Is React faster than Vue?"];

export function AskPanel({ connected }: { connected: boolean }): ReactNode {
  const [question, setQuestion] = useState("");
  const [internal, setInternal] = useState(false);
  const [asked, setAsked] = useState<Asked | null>(null);
  const { run, pending, failure } = useAction(submitQuestion, { onSuccess: setAsked, inline: true });

  function ask(text: string): void {
    if (pending) return;
    setQuestion(text);
    setAsked(null);
    run({ question: text, audience: internal ? "internal" : "external" });
  }

  function askOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    ask(question);
  }

  return (
    <>
      <Form onSubmit={() => ask(question)}>
        <Card>
          <CardBody>
            <Field label="Question" error={failure?.message}>
              <Textarea
                rows={2}
                value={question}
                onChange={({ target }) => setQuestion(target.value)}
                onKeyDown={askOnEnter}
              />
            </Field>
          </CardBody>
          <CardFooter>
            <Checkbox
              className="mr-auto"
              label={connected ? "Use internal facts, and send them to the model" : "Use internal facts"}
              checked={internal}
              onChange={({ target }) => setInternal(target.checked)}
            />
            <Button type="submit" variant="primary" loading={pending}>
              Ask
            </Button>
          </CardFooter>
        </Card>
      </Form>
      {!connected && (
        <NoModel>
          Without one there is no answer, but you still see a question's risk and the facts that bear on it.
        </NoModel>
      )}
      <div aria-live="polite" aria-busy={pending}>
        {pending && <Skeleton className="h-48" />}
        {!pending && asked && <Result asked={asked} connected={connected} />}
      </div>
      {!pending && !asked && (
        <EmptyState
          icon={MessageCircleQuestion}
          title="Ask about the company, or the world"
          description="A wrong premise is corrected, and what is not known is said to be not known."
        >
          {EXAMPLES.map((example) => (
            <Button key={example} size="sm" onClick={() => ask(example)}>
              {example}
            </Button>
          ))}
        </EmptyState>
      )}
    </>
  );
}

function Result({ asked, connected }: { asked: Asked; connected: boolean }): ReactNode {
  const { answer, corrections, problem } = asked;
  return (
    <div className="flex flex-col gap-5">
      {corrections.length > 0 && (
        <Banner tone="warn" title="The ground truth contradicts the question">
          {corrections.join(" ")}
        </Banner>
      )}
      {problem && connected && (
        <Banner tone="fail" title="There is no answer">
          {problem}
        </Banner>
      )}
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
        {answer ? <AnswerCard answer={answer} /> : <FactsCard {...asked} />}
        <div className="flex flex-col gap-5">
          <RiskCard {...asked} />
          {answer && <FactsCard {...asked} />}
        </div>
      </div>
    </div>
  );
}
