import { present, type Block, type Letter, type Lines } from './letter.ts';

function oneLine(lines: Lines): string {
  return lines.join(' / ');
}

function linesOf(block: Block): (string | undefined)[] {
  switch (block.type) {
    case 'facts':
      return [block.title, ...block.facts.map(({ label, lines, url }) => `${label}: ${url ?? oneLine(lines)}`)];
    case 'comparison': {
      const [was, now] = block.columns;
      const differences = block.differences.map(
        ({ label, before, after }) => `${label}\n  ${was}: ${oneLine(before)}\n  ${now}: ${oneLine(after)}`,
      );
      return [block.title, ...differences];
    }
    case 'list':
      return [block.title, ...block.items.map((item) => `- ${oneLine(item)}`)];
    case 'links':
      return [block.title, ...block.links.map(({ label, url }) => `${label}: ${url}`)];
    case 'section':
      return [`== ${block.text} ==`];
    case 'button':
      return [`${block.label}: ${block.url}`];
    default:
      return [block.text];
  }
}

export function plainText({ heading, greeting, blocks, footer, contact, unsubscribe }: Letter): string {
  const paragraphs = present([
    heading,
    greeting,
    ...blocks.map((block) => present(linesOf(block)).join('\n')),
    `-- \n${footer}`,
    contact,
    unsubscribe && `${unsubscribe.label}: ${unsubscribe.url}`,
  ]);
  return `${paragraphs.join('\n\n')}\n`;
}
