import { Card } from '@mui/material';
import type { ReactElement } from 'react';
import { PageHeader } from '../ui/page.tsx';
import { ClassTypeList } from './ClassTypeList.tsx';
import { t } from './texts.ts';

export default function ClassTypesPage(): ReactElement {
  return (
    <>
      <PageHeader title={t.title} />
      <Card sx={{ maxWidth: 860 }}>
        <ClassTypeList />
      </Card>
    </>
  );
}
