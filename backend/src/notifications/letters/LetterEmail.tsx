import { Body, Button, Container, Head, Heading, Html, Link, Text } from '@react-email/components';
import { createContext, Fragment, use, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { JADE } from '../../contract/palette.ts';
import type { Block, Letter, Lines } from './letter.ts';
import { FONTS, STYLES } from './styles.ts';

const Colour = createContext(JADE.main);

/** Keeps line breaks, and keeps "7:00 PM" and 星期二 on one line. */
function words(text: string): ReactNode {
  return text.split(/(\n|\d+:\d\d [AP]M|星期.)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part === '\n' ? (
      <br key={index} />
    ) : (
      <span key={index} style={STYLES.unbroken}>
        {part}
      </span>
    );
  });
}

function Value({ lines: [value = '', ...qualifiers], url }: { lines: Lines; url?: string }): ReactNode {
  return (
    <>
      {url ? (
        <Link href={url} style={{ ...STYLES.link, color: use(Colour) }}>
          {value}
        </Link>
      ) : (
        words(value)
      )}
      {qualifiers.map((line, index) => (
        <div key={index} style={STYLES.small}>
          {words(line)}
        </div>
      ))}
    </>
  );
}

function Table({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <>
      {title && <h2 style={STYLES.title}>{title}</h2>}
      <table width="100%" style={STYLES.table}>
        <tbody>{children}</tbody>
      </table>
    </>
  );
}

function Comparison({ title, columns, differences }: Extract<Block, { type: 'comparison' }>): ReactNode {
  return (
    <Table title={title}>
      <tr>
        {columns.map((column) => (
          <th key={column} scope="col" style={STYLES.column}>
            {column}
          </th>
        ))}
      </tr>
      {differences.map(({ label, before, after }, index) => (
        <Fragment key={index}>
          <tr>
            <th colSpan={2} style={STYLES.difference}>
              {label}
            </th>
          </tr>
          <tr>
            <td style={STYLES.before}>
              <Value lines={before} />
            </td>
            <td style={STYLES.after}>
              <Value lines={after} />
            </td>
          </tr>
        </Fragment>
      ))}
    </Table>
  );
}

function BlockView({ block }: { block: Block }): ReactNode {
  const color = use(Colour);
  switch (block.type) {
    case 'facts':
      return (
        <Table title={block.title}>
          {block.facts.map(({ label, lines, url }, index) => (
            <tr key={index}>
              <th scope="row" style={STYLES.label}>
                {label}
              </th>
              <td style={STYLES.value}>
                <Value lines={lines} url={url} />
              </td>
            </tr>
          ))}
        </Table>
      );
    case 'comparison':
      return <Comparison {...block} />;
    case 'list':
      return (
        <Table title={block.title}>
          {block.items.map((lines, index) => (
            <tr key={index}>
              <td style={STYLES.value}>
                <Value lines={lines} />
              </td>
            </tr>
          ))}
        </Table>
      );
    case 'links':
      return (
        <>
          <h2 style={STYLES.title}>{block.title}</h2>
          <Text style={STYLES.text}>
            {block.links.map(({ label, url }) => (
              <Link key={url} href={url} style={{ ...STYLES.linkInRow, color }}>
                {label}
              </Link>
            ))}
          </Text>
        </>
      );
    case 'section':
      return <h2 style={{ ...STYLES.section, borderColor: color }}>{words(block.text)}</h2>;
    case 'button':
      return (
        <div style={STYLES.action}>
          <Button href={block.url} style={{ ...STYLES.button, backgroundColor: color }}>
            {block.label}
          </Button>
        </div>
      );
    default:
      return <Text style={STYLES[block.type]}>{words(block.text)}</Text>;
  }
}

function LetterEmail(letter: Letter): ReactNode {
  const { locale, brand, logoUrl, subject, heading, greeting, blocks, footer, contact, unsubscribe } = letter;
  const color = use(Colour);
  return (
    <Html lang={locale}>
      <Head>
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{subject}</title>
      </Head>
      <Body style={STYLES.body}>
        <Container style={{ ...STYLES.page, fontFamily: FONTS[locale] }}>
          <div style={STYLES.margin}>
            <Text style={{ ...STYLES.brand, color }}>
              {logoUrl && <img src={logoUrl} alt="" width={40} height={40} loading="lazy" style={STYLES.logo} />}
              {brand}
            </Text>
            <div style={STYLES.card}>
              <Heading style={STYLES.heading}>{heading}</Heading>
              {greeting && <Text style={STYLES.text}>{greeting}</Text>}
              {blocks.map((block, index) => (
                <BlockView key={index} block={block} />
              ))}
            </div>
            <Text style={STYLES.footer}>
              {footer}{' '}
              {unsubscribe && (
                <Link href={unsubscribe.url} style={{ ...STYLES.link, color }}>
                  {unsubscribe.label}
                </Link>
              )}
            </Text>
            {contact && <Text style={STYLES.footer}>{contact}</Text>}
          </div>
        </Container>
      </Body>
    </Html>
  );
}

/** Nothing in a letter suspends, so React's plain renderer will do; it is several times faster than the streaming one. */
export function html(letter: Letter): string {
  const page = (
    <Colour value={letter.colour ?? JADE.main}>
      <LetterEmail {...letter} />
    </Colour>
  );
  return `<!DOCTYPE html>${renderToStaticMarkup(page)}`;
}
