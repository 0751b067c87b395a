export type Theme = 'light' | 'dark';

const systemTheme = (): Theme => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

export function currentTheme(): Theme {
  const chosen = document.documentElement.dataset.theme;
  return chosen === 'light' || chosen === 'dark' ? chosen : systemTheme();
}

/** Choosing the system's own theme goes back to following the system. app.html applies a stored choice. */
export function chooseTheme(theme: Theme): void {
  const { dataset } = document.documentElement;
  if (theme === systemTheme()) delete dataset.theme;
  else dataset.theme = theme;
  try {
    localStorage.setItem('theme', dataset.theme ?? '');
  } catch {
    // With storage turned off, the choice lasts until the page is closed.
  }
}
