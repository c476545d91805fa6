import { applicationForm } from '../../support/resumes.ts';
import { plain, type Calls } from '../call.ts';

export const calls: Calls = {
  'GET /admin/tutors': plain,
  'POST /admin/tutors': (s) => ({ body: { name: s.name('Tutor'), languages: ['cantonese'] } }),
  'GET /admin/tutors/{id}': async (s) => ({ path: await s.tutor() }),
  'PATCH /admin/tutors/{id}': async (s) => ({ path: await s.tutor(), body: { maxClasses: 3 } }),
  'POST /admin/tutors/{id}/merge': async (s) => ({
    path: await s.tutor(),
    body: { duplicateId: (await s.tutor()).id },
  }),

  'POST /applications': (s) => ({ body: applicationForm({ email: s.email() }) }),
  'GET /admin/applications': plain,
  'GET /admin/applications/{id}': async (s) => ({ path: await s.application() }),
  'PATCH /admin/applications/{id}': async (s) => ({ path: await s.application(), body: { status: 'reviewing' } }),
  'GET /admin/applications/{id}/resume': async (s) => ({ path: await s.application() }),
};
