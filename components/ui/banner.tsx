import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { TONE_COLOURS, type Tone } from "./tone";

const ICONS: Partial<Record<Tone, LucideIcon>> = { pass: CircleCheck, fail: CircleAlert, warn: TriangleAlert };

interface BannerProps extends Omit<ComponentProps<"div">, "title"> {
  tone?: Tone;
  title?: ReactNode;
  icon?: LucideIcon;
  actions?: ReactNode;
}

export function Banner({ tone = "info", title, icon, actions, className, children, ...props }: BannerProps): ReactNode {
  const Icon = icon ?? ICONS[tone] ?? Info;
  return (
    <div
      role="status"
      className={clsx(
        "flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg border px-3.5 py-3",
        TONE_COLOURS[tone],
        className,
      )}
      {...props}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Icon className="mt-0.5 size-4 shrink-0" />
        <div className="min-w-0 wrap-anywhere">
          {title && <p className="font-semibold">{title}</p>}
          {children && <div className="text-foreground">{children}</div>}
        </div>
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}
