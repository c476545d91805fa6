import { workbook } from '../../support/spreadsheets.ts';
import { plain, type Calls } from '../call.ts';

export const calls: Calls = {
  'POST /admin/imports': (s) => {
    const body = new FormData();
    const rows = [
      ['Name', 'Email'],
      [s.name('Student'), s.email()],
    ];
    body.set('file', new Blob([workbook({ rows })]), 'students.xlsx');
    return { body };
  },
  'GET /admin/imports/overview': plain,
  'GET /admin/imports/progress/{id}': () => ({ path: { id: crypto.randomUUID() } }),
  'GET /admin/imports/template.csv': plain,
  'GET /admin/students.csv': plain,
  'GET /admin/classes.csv': plain,
  'GET /admin/classes/{id}/members.csv': async (s) => ({ path: { id: (await s.seat()).classId } }),
};
