import { escapeText } from '../charts/svg.ts';

/** Markup that is safe as it is. Any plain string that goes into it is escaped. */
export interface Markup {
  readonly markup: string;
}
export type Content = string | Markup | false | readonly Content[];

/** A tag for templates. It drops their indentation. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  const write = (content: Content): string => {
    if (typeof content === 'string') return escapeText(content);
    if (content === false) return '';
    return 'markup' in content ? content.markup : content.map(write).join('');
  };
  return { markup: parts.map((part, at) => part.replace(/\n\s*/g, '\n') + write(contents.at(at) ?? '')).join('') };
}
