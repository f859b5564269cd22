import { clsx } from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

interface CheckboxProps extends ComponentProps<"input"> {
  label: ReactNode;
  hint?: ReactNode;
  type?: "checkbox" | "radio";
}

export function Checkbox({ label, hint, className, type = "checkbox", ...props }: CheckboxProps): ReactNode {
  const hintId = useId();
  return (
    <div className={className}>
      <label className={clsx("flex w-fit items-start gap-2.5", props.disabled ? "opacity-60" : "cursor-pointer")}>
        <input
          type={type}
          aria-describedby={hint ? hintId : undefined}
          className="mt-0.5 size-4 shrink-0 accent-accent"
          {...props}
        />
        <span className={clsx(hint && "font-medium")}>{label}</span>
      </label>
      {hint && (
        <p id={hintId} className="mt-0.5 pl-6.5 text-[13px] text-muted-foreground">
          {hint}
        </p>
      )}
    </div>
  );
}
