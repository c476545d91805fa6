import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Client, ok } from './client.ts';

const [TOKEN, PHONE_ID, SECRET] = ['sample-token', '100200300', 'sample-secret'];

/** Written out here, so that a change to the product's own list has to be "approved" too. */
const APPROVED = ['hoiban_reminder', 'hoiban_offer', 'hoiban_update', 'hoiban_announcement'];

/** An error code or a bare HTTP status; or it takes the message, and then never answers or cuts the connection. */
export type Behaviour = { code: number } | { status: number } | 'hang' | 'cut' | undefined;

export interface TakenMessage {
  id: string;
  to: string;
  template: string;
  language: string;
  variables: string[];
  /** The template with its variables filled in. */
  text: string;
  callback: string;
}

export function signed(body: unknown) {
  return { 'x-hub-signature-256': `sha256=${createHmac('sha256', SECRET).update(JSON.stringify(body)).digest('hex')}` };
}

export const webhookOf = (value: object) => ({
  object: 'whatsapp_business_account',
  entry: [{ id: '1', changes: [{ field: 'messages', value: { messaging_product: 'whatsapp', ...value } }] }],
});

export const replyFrom = (phone: string, body: string, id = `wamid.${crypto.randomUUID()}`) =>
  webhookOf({
    contacts: [{ wa_id: phone.slice(1), profile: { name: 'Sample Profile' } }],
    messages: [{ id, from: phone.slice(1), timestamp: '1800000000', type: 'text', text: { body } }],
  });

/** The code with which Meta documents that it would refuse this, if it would. */
function faultIn({ messaging_product, to, type, template }, body: string | undefined, variables: string[]) {
  if (messaging_product !== 'whatsapp' || !/^\+?\d{8,15}$/.test(to)) return 131_009;
  if (type !== 'template') return 131_047;
  if (!APPROVED.includes(template.name) || !body) return 132_001;
  if (variables.length !== body.match(/{{\d}}/g).length) return 132_000;
  if (variables.some((text) => !text)) return 131_008;
  if (variables.some((text) => /[\n\t]| {5}/.test(text) || !text.isWellFormed())) return 132_012;
  return fill(body, variables).length > 1024 ? 132_005 : undefined;
}

const fill = (body: string, variables: string[]) => body.replace(/{{(\d)}}/g, (_, number) => variables[number - 1]);

/** Stands in for Meta's Cloud API on loopback. */
export async function startWhatsAppServer() {
  const bodies = new Map<string, string>();
  let school: Client;

  const server = createServer(async (request, response) => {
    const answer = (status: number, body?: object) => void response.writeHead(status).end(JSON.stringify(body));
    const refuse = (code: number) => answer(code === 190 ? 401 : 400, { error: { code, message: 'Refused' } });
    const sent = await json(request).catch(() => undefined);
    if (!sent) return;
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return refuse(190);
    if (request.url !== `/v1/${PHONE_ID}/messages`) return refuse(100);
    const { name: template, language, components } = sent.template;
    const [body, variables] = [
      bodies.get(`${template} ${language.code}`),
      components[0].parameters.map(({ text }) => text),
    ];
    const fault = faultIn(sent, body, variables);
    if (fault) return (meta.faults.push(fault), refuse(fault));

    const behaviour = meta.behave(sent.to);
    meta.requests.push(sent.to);
    if (typeof behaviour === 'object') return 'code' in behaviour ? refuse(behaviour.code) : answer(behaviour.status);
    const id = `wamid.${crypto.randomUUID()}`;
    meta.all.push({
      id,
      to: sent.to,
      template,
      language: language.code,
      variables,
      text: fill(body, variables),
      callback: sent.biz_opaque_callback_data,
    });
    if (behaviour === 'cut') request.socket.destroy();
    else if (behaviour !== 'hang') answer(200, { messaging_product: 'whatsapp', messages: [{ id }] });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const meta = {
    env: {
      WHATSAPP_API_URL: `http://127.0.0.1:${server.address().port}/v1`,
      WHATSAPP_TOKEN: TOKEN,
      WHATSAPP_PHONE_ID: PHONE_ID,
      WHATSAPP_APP_SECRET: SECRET,
      WHATSAPP_VERIFY_TOKEN: 'sample-verify',
    },
    all: [] as TakenMessage[],
    /** The number of every well-formed request, taken or not. */
    requests: [] as string[],
    /** What was refused for its own form. */
    faults: [] as number[],
    behave: (_phone: string): Behaviour => undefined,
    to: (phone: string) => meta.all.filter(({ to }) => to === phone),

    /** Approves the templates that the console shows, by Meta's rules, and learns where to post. */
    async approve(admin: Client) {
      school = new Client(admin.origin);
      for (const { name, languageCode, body } of (await ok(admin.get('/admin/whatsapp'))).templates) {
        const isFit = ['en', 'zh_HK', 'zh_CN'].includes(languageCode) && body.length <= 1024 && !/^{{|}}$/.test(body);
        if (isFit) bodies.set(`${name} ${languageCode}`, body);
      }
    },

    post: (body: object) => ok(school.send('POST', '/webhooks/whatsapp', body, signed(body))),

    receipt: ({ id, to, callback }: TakenMessage, status: string, code?: number) =>
      meta.post(
        webhookOf({
          statuses: [
            {
              id,
              status,
              recipient_id: to.slice(1),
              biz_opaque_callback_data: callback,
              errors: code && [{ code, title: 'Failed' }],
            },
          ],
        }),
      ),

    stop: () => (server.closeAllConnections(), new Promise((resolve) => server.close(resolve))),
  };
  return meta;
}

export type WhatsAppServer = Awaited<ReturnType<typeof startWhatsAppServer>>;
