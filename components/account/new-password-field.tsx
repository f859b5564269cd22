"use client";

import { Eye, EyeOff } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { SHORTEST_PASSWORD } from "@/lib/services/people/password-length";

export function NewPasswordField({ label = "Password", error }: { label?: string; error?: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field label={label} hint={`At least ${SHORTEST_PASSWORD} characters.`} error={error}>
      <div className="relative">
        <Input
          name="password"
          type={shown ? "text" : "password"}
          autoComplete="new-password"
          minLength={SHORTEST_PASSWORD}
          required
          className="pr-10"
        />
        <Button
          variant="ghost"
          size="icon"
          aria-label="Show what I type"
          aria-pressed={shown}
          onClick={() => setShown(!shown)}
          className="absolute top-0.5 right-0.5"
        >
          {shown ? <EyeOff /> : <Eye />}
        </Button>
      </div>
    </Field>
  );
}
