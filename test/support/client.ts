export const PASSWORD = 'plum blossom teapot 開班';

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, and text otherwise. */
  // oxlint-disable-next-line typescript/no-explicit-any
  body: any;
  bytes: Buffer;
}

/** One person's browser, as the API sees it: paths are below `/api`, and the cookie is kept. */
export class Client {
  cookie = '';
  /** Known once logged in. */
  id = '';
  learnerId = '';
  email = '';
  name = '';
  readonly origin: string;

  constructor(origin: string) {
    this.origin = origin;
  }

  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Answer> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${this.origin}/api${path}`, {
      method,
      redirect: 'manual',
      headers: { cookie: this.cookie, ...(isJson && { 'content-type': 'application/json' }), ...headers },
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    const bytes = Buffer.from(await response.arrayBuffer());
    const hasJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: hasJson ? JSON.parse(String(bytes)) : String(bytes),
    };
  }

  get = (path: string) => this.send('GET', path);
  post = (path: string, body?: unknown) => this.send('POST', path, body);
  put = (path: string, body?: unknown) => this.send('PUT', path, body);
  patch = (path: string, body: unknown) => this.send('PATCH', path, body);
  delete = (path: string) => this.send('DELETE', path);

  async register(fields: { name: string; email: string; [other: string]: unknown }) {
    return this.remember(
      await ok(this.post('/auth/register', { phone: '+852 9123 4567', password: PASSWORD, ...fields })),
    );
  }

  /** A login lasts 30 days, so a test that moves the clock further calls this again. */
  async logIn(email = this.email, password = PASSWORD) {
    return this.remember(await ok(this.post('/auth/login', { email, password })));
  }

  /** Gives the enrollment. */
  join(classId: string, body?: { learnerId?: string; waitlist?: boolean }) {
    return ok(this.post(`/classes/${classId}/enrollments`, body));
  }

  /** Gives the account's enrollments, current ones first. */
  async enrollments() {
    return (await ok(this.get('/me/enrollments'))).items;
  }

  private remember({ id, email, name, learners }: Answer['body']) {
    return Object.assign(this, { id, email, name, learnerId: learners[0].id });
  }
}

/** The body of an answer that must be a success. */
export async function ok(pending: Promise<Answer>) {
  const { status, body } = await pending;
  if (status >= 300) throw new Error(`Expected success, but got ${status}: ${JSON.stringify(body)}`);
  return body;
}
