import { afterAll, beforeAll } from 'vitest';
import { type PageOptions, useBrowser } from '../../support/browser.ts';
import { type Client, ok } from '../../support/client.ts';
import { type School, type SchoolOptions, startSchool } from '../../support/school.ts';
import { Site } from './pages.ts';

/** One school and one browser for a file. `school` is filled in before the first test. */
export function setUpSite(options?: SchoolOptions) {
  const school = {} as School;
  beforeAll(async () => void Object.assign(school, await startSchool(options)));
  afterAll(() => school.stop());
  const openPage = useBrowser();
  let courses = 0;

  return {
    school,
    visit: async (pageOptions?: PageOptions) => new Site(await openPage(school, pageOptions)),

    /** A class type of its own keeps a test's classes and waiting learners apart from the others'. */
    addCourse: (fields: Record<string, unknown> = {}) =>
      ok(
        school.admin.post('/admin/class-types', {
          name: `Sample Course ${++courses}`,
          language: 'mandarin',
          ...fields,
        }),
      ),

    waitFor: (student: Client, classTypeId: string, availabilities: string[]) =>
      ok(student.post('/availability', { classTypeId, availabilities, goal: 'hsk', goalLevel: '3' })),

    /** The path of the newest mailed link to this page. */
    async mailedLink(address: string, path: string) {
      await school.settle();
      const mails = school.mailbox.to(address).map(({ text }) => text);
      return mails
        .join('\n')
        .match(new RegExp(`${path}\\?token=[\\w.~%-]+`, 'g'))!
        .at(-1)!;
    },
  };
}
