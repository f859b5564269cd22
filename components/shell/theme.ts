export const THEME_COOKIE = "theme";

export type Theme = "system" | "light" | "dark";

export function readTheme(stored: string | undefined): Theme {
  return stored === "light" || stored === "dark" ? stored : "system";
}

/** The choice is kept in a cookie, so that the server can render the next page in it without a flash. */
export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=31536000; samesite=lax`;
}
