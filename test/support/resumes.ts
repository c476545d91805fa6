/** The smallest files that are recognised by their content. */
export const PDF = Buffer.from('%PDF-1.4\n1 0 obj << /Type /Catalog >> endobj\ntrailer << /Root 1 0 R >>\n%%EOF\n');

/** The container of old Office files, with one named stream in its directory. */
export function oldOfficeFile(stream: 'WordDocument' | 'Workbook') {
  const bytes = Buffer.alloc(1536);
  Buffer.from('d0cf11e0a1b11ae1', 'hex').copy(bytes);
  bytes.write('Root Entry', 1024, 'utf16le');
  bytes.write(stream, 1024 + 128, 'utf16le');
  return bytes;
}

export const APPLICATION = {
  firstName: 'Sample',
  lastName: 'Applicant',
  email: 'applicant@example.com',
  phoneNumber: '+852 9123 4567',
  subjects: ['Cantonese'],
  teachingExperience: 'Made up for a test.',
  teachingStyle: 'Patient.',
  preferredStudentGroup: ['Adults'],
  familiarCurriculum: ['HSK'],
  availability: ['Monday-7:30 PM', 'Monday-7:00 PM'],
};

export function applicationForm(fields: object = {}, name = 'resume.pdf', resume: Buffer | null = PDF) {
  const form = new FormData();
  form.set('application', JSON.stringify({ ...APPLICATION, ...fields }));
  if (resume) form.set('resume', new Blob([resume]), name);
  return form;
}
