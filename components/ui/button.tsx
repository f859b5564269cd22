import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import { Slot } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "bg-primary text-primary-foreground hover:bg-primary/85",
  secondary: "border border-border-strong bg-surface text-foreground shadow-xs hover:bg-muted",
  ghost: "text-muted-foreground hover:bg-muted hover:text-foreground",
  danger: "border border-fail/30 bg-fail-soft text-fail hover:border-fail",
};

const SIZES = { sm: "h-7 gap-1.5 px-2.5 text-[13px]", md: "h-9 gap-2 px-3.5 text-sm", icon: "size-8" };

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: keyof typeof VARIANTS;
  /** An `icon` button needs an `aria-label`. */
  size?: keyof typeof SIZES;
  /** Shows a spinner, and refuses a second press. */
  loading?: boolean;
  /** Styles its one child, such as a link, as a button. */
  asChild?: boolean;
}

export function Button({
  variant = "secondary",
  size = "md",
  loading = false,
  asChild = false,
  className,
  children,
  disabled,
  ...props
}: ButtonProps): ReactNode {
  const classes = clsx(
    "inline-flex shrink-0 items-center justify-center rounded-md font-medium whitespace-nowrap",
    "disabled:pointer-events-none disabled:opacity-50 [&_svg]:size-4 [&_svg]:shrink-0",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
  if (asChild) {
    return (
      <Slot.Root className={classes} {...props}>
        {children}
      </Slot.Root>
    );
  }
  return (
    <button
      type="button"
      className={classes}
      disabled={disabled || loading}
      aria-busy={loading || undefined}
      {...props}
    >
      {loading && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}
