import type { MailBody } from '../../contract/mail.ts';
import type { Letter } from './letter.ts';
import { plainText } from './plain-text.ts';

let template: Promise<typeof import('./LetterEmail.tsx')> | undefined;

/** React Email takes a second and 40 MB to load, which commands and API replicas rarely need to spend. */
export function loadTemplate(): NonNullable<typeof template> {
  return (template ??= import('./LetterEmail.tsx'));
}

export async function render(letter: Letter): Promise<MailBody> {
  const { html } = await loadTemplate();
  return { subject: letter.subject, html: html(letter), text: plainText(letter) };
}
