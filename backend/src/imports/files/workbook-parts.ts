import { SaxesParser } from 'saxes';
import { fromBuffer, type Entry, type ZipFile } from 'yauzl';
import { promisify } from 'node:util';
import type { Readable } from 'node:stream';
import { once } from 'node:events';
import { FileRefusal, damaged } from './sheet.ts';

/** 20,000 rows of 20 columns unpack to about half of this. */
const MOST_UNPACKED_MB = 50;
const MOST_PARTS = 2000;
const MOST_NESTING = 50;
/** Longer than any cell of Excel's, however it is escaped. */
const LONGEST_TOKEN = 1024 * 1024;

export interface XmlListener {
  open?(name: string, attributes: Record<string, string>): void;
  /** `text` is what the element held after its last child. */
  close?(name: string, text: string): void;
}

export function tooLarge(): FileRefusal {
  return new FileRefusal(
    'workbook_too_large',
    `The workbook is too large once unpacked (the limit is ${MOST_UNPACKED_MB} MB). Save the one sheet as CSV UTF-8 and import that.`,
  );
}

export function brokenWorkbook(): FileRefusal {
  return damaged('The workbook is damaged. Open it in Excel and save it again as .xlsx.');
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The XML files inside a workbook. They are streamed, and one that outgrows its declared size is an error. */
export class WorkbookParts {
  private readonly entries = new Map<string, Entry>();
  private readonly zip: ZipFile;
  private bytesRead = 0;

  private constructor(zip: ZipFile) {
    this.zip = zip;
  }

  static async open(bytes: Buffer): Promise<WorkbookParts> {
    const zip = await promisify<Buffer, ZipFile>(fromBuffer)(bytes);
    if (zip.entryCount > MOST_PARTS) throw tooLarge();
    const parts = new WorkbookParts(zip);
    let unpacked = 0;
    zip.on('entry', (entry: Entry) => {
      parts.entries.set(entry.fileName.toLowerCase(), entry);
      unpacked += entry.uncompressedSize;
    });
    await once(zip, 'end');
    if (unpacked > MOST_UNPACKED_MB * 2 ** 20) throw tooLarge();
    return parts;
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  async read(path: string, listener: XmlListener): Promise<void> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw brokenWorkbook();
    // Many sheets can name one part.
    if ((this.bytesRead += entry.uncompressedSize) > MOST_UNPACKED_MB * 2 ** 20) throw tooLarge();
    const parser = new SaxesParser({ position: false, xmlns: false });
    let text = '';
    let depth = 0;
    let sinceLastTag = 0;
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > MOST_NESTING) throw brokenWorkbook();
      text = '';
      sinceLastTag = 0;
      listener.open?.(localName(name), attributes);
    });
    parser.on('text', (more) => (text += more));
    parser.on('cdata', (more) => (text += more));
    parser.on('closetag', ({ name }) => {
      depth--;
      listener.close?.(localName(name), text);
    });
    const stream = await promisify<Entry, Readable>(this.zip.openReadStream.bind(this.zip))(entry);
    const decoder = new TextDecoder();
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if ((sinceLastTag += chunk.length) > LONGEST_TOKEN) throw brokenWorkbook();
      parser.write(decoder.decode(chunk, { stream: true }));
    }
    parser.close();
  }
}
