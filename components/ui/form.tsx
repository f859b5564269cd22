"use client";

import type { ComponentProps, ReactNode } from "react";

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSubmit: (field: (name: string) => string) => void;
}

/** A form that is handled in the browser. It is a POST, so that one sent too early puts nothing in the address. */
export function Form({ onSubmit, ...props }: FormProps): ReactNode {
  return (
    <form
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ""));
      }}
      {...props}
    />
  );
}
