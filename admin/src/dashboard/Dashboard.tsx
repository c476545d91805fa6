import type { ReactElement } from 'react';
import { PageHeader } from '../shared/page.tsx';

export default function Dashboard(): ReactElement {
  return <PageHeader title="Admin Dashboard" />;
}
